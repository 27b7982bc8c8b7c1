import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { actionsOn, button, download, eventually, pressLong, stat, useChromium } from './browser';
import { itForRelease } from './tier';
import { violationsOn } from './violations';

const { site, describeInBrowser } = useChromium();

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const form = (page) => page.getByRole('form', { name: 'Change the world' });
const title = (page, text) => form(page).locator('summary').getByText(text, { exact: true }).first();
const part = (page, name) => page.locator(`[data-name="${name}"]`);
const field = (page, name) => page.locator(`[name="${name}"]`);
const slider = (page, name) => part(page, name).getByRole('slider');
const help = (page, name) => part(page, name).locator('> small').textContent();
const focused = (page) => page.evaluate('document.activeElement.id || document.activeElement.textContent');
const paramsOn = async (page) => JSON.parse(await download(page)).params;

async function submit(page) {
  const address = page.url();
  await button(page, 'Start with these').click();
  await page.waitForURL((url) => url.href !== address);
  return paramsOn(page);
}

/** Gives a function from shares of an element's width and height to a place on the screen. */
async function placesOn(element) {
  await element.evaluate((one) => one.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await element.boundingBox();
  return (across, down) => ({ x: x + across * width, y: y + down * height });
}

async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch('touchMove', { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
  await touch('touchEnd');
}

describeInBrowser('the form', () => {
  it('takes a wall and a vaccine by touch alone, on a phone', async () => {
    const page = await site.open('#/zombie?seed=7', PHONE);
    await page.locator('#seed').fill('mine');
    await page.locator('.pens select').selectOption('walls');
    const onMap = await placesOn(page.locator('.sketch'));
    await swipe(page, onMap(0.2, 0.2), onMap(0.2, 0.2));
    await swipe(page, onMap(0.51, -0.03), onMap(0.51, 1.03));
    await button(page, /^Erase/).waitFor();

    await title(page, 'Interventions').tap();
    await page.getByLabel('Name of a new one in Interventions').fill('Vaccine');
    await button(page, 'Add to Interventions').tap();
    await field(page, 'interventions.vaccine.at').fill('10');
    await page.getByLabel('What to add to Set').selectOption('immunity');
    await button(page, 'Add to Set').tap();
    expect(await field(page, 'interventions.vaccine.set.immunity').getAttribute('inputmode')).toBe('decimal');
    const onSlider = await placesOn(slider(page, 'interventions.vaccine.set.immunity'));
    await swipe(page, onSlider(0.03, 0.5), onSlider(1, 0.5));
    await page.waitForURL(/immunity=1&/);
    // A finger that scrolls the page from a slider leaves it where it is.
    await swipe(page, onSlider(0.5, 0.5), onSlider(0.5, 6));
    expect(await field(page, 'interventions.vaccine.set.immunity').inputValue()).toBe('1');
    expect(await slider(page, 'interventions.vaccine.set.immunity').inputValue()).toBe('1');

    const { seed, params } = JSON.parse(await download(page));
    expect([seed, params.walls, params.interventions]).toEqual([
      'mine',
      { 'drawn-1': { x: 20, y: 0, width: 1, height: 40 } },
      { vaccine: { at: 10, set: { immunity: 1 } } },
    ]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });

  itForRelease(
    'puts each error beside its field, and then starts the run and shows its command',
    async () => {
      const page = await site.open('#/zombie?seed=7');
      await field(page, 'humans').fill('many');
      await field(page, 'width').fill('0');
      await button(page, 'New seed').click();
      expect(await help(page, 'humans')).toMatch(/^Humans.*many/);
      expect(await help(page, 'width')).toMatch(/^Width must/);
      expect(await focused(page)).toBe('param-humans');

      await field(page, 'humans').fill('50');
      await field(page, 'width').fill('40');
      await button(page, 'Start with these').click();
      await eventually(() => stat(page, 'Humans')).toBe('50');
      expect(page.url()).toMatch(/seed=7&humans=50&end$/);
      const [program, ...args] = (await page.locator('.sharing .command').textContent()).split(' ');
      expect(program).toBe('sims');
      const { seed, params } = JSON.parse(await download(page));
      expect(JSON.parse(site.sims([...args, '--json']))).toMatchObject({ seed, params });

      await field(page, 'humans').fill('60');
      await button(page, 'New seed').click();
      await eventually(() => stat(page, 'Humans')).toBe('60');
      expect(await page.locator('.seed').textContent()).not.toBe('7');
    },
  );

  itForRelease('follows a slider with the same seed, and keeps the focus and the game before', async () => {
    const page = await site.open('#/maze?seed=7&actions=down');
    const entries = await page.evaluate('history.length');
    await slider(page, 'heroHealth').focus();
    const health = Number(await field(page, 'heroHealth').inputValue());
    const step = Number(await slider(page, 'heroHealth').getAttribute('step'));
    for (let press = 0; press < 30; press++) await page.keyboard.press('ArrowRight');
    await page.waitForURL(new RegExp(`seed=7&heroHealth=${(Math.round(health / step) + 30) * step}&`));
    expect(await focused(page)).toBe('slider-heroHealth');
    await slider(page, 'size').press('ArrowRight');
    await page.waitForURL(/size=9/);
    expect(await page.evaluate('history.length')).toBe(entries + 1);
    expect(await actionsOn(page)).toEqual([]);

    await page.goBack();
    await eventually(() => field(page, 'size').inputValue()).toBe('7');
    expect(await actionsOn(page)).toEqual(['down']);
  });

  itForRelease(
    'erases a wall that no longer fits, and takes walls and interventions as text too',
    async () => {
      const page = await site.open('#/zombie?seed=7&walls.old={x: 30, y: 0, width: 1, height: 9}');
      const chart = async () =>
        decodeURIComponent(await page.getByAltText(/^A line each/).getAttribute('src'));
      await field(page, 'width').fill('25');
      await button(page, /^Erase/).press('Enter');
      await page.waitForURL(/seed=7&width=25&end/);
      await eventually(() => page.locator('.pens select:focus').count()).toBe(1);

      await title(page, 'Interventions').click();
      const texts = {
        Walls: 'fence: { x: 20, y: 0, width: 1, height: 40, until: 15 }',
        Interventions: 'z: { at: 9, set: { help: 1 } }\na: { at: 9, set: {} }',
      };
      await title(page, 'Walls').click();
      for (const [label, text] of Object.entries(texts)) {
        await button(page, `Edit ${label} as text`).click();
        await page.getByRole('textbox', { name: `${label} as text` }).fill(text);
      }
      await button(page, 'Edit Walls as fields').click();
      await title(page, 'Fence').click();
      expect(await field(page, 'walls.fence.until').inputValue()).toBe('15');
      await button(page, 'Start with these').click();
      await eventually(chart).toContain('fence falls');
      await page.reload();
      await eventually(chart).toContain('z begins, a begins');
    },
  );

  itForRelease(
    'copies a monster, puts it in an encounter against a chosen party, and removes both',
    async () => {
      const page = await site.open('#/rpg?seed=1&encounterChance=95');
      for (const text of ['Party', 'Encounter', 'Bestiary', 'Wolf']) await title(page, text).click();
      await field(page, 'bestiary.wolf.threat').fill('7');
      await page.getByLabel('A copy of').selectOption('wolf');
      await button(page, 'Add to Bestiary').click();
      await page.getByText('Give it a name first.').waitFor();
      await page.getByLabel('Name of a new one in Bestiary').fill('Giant Rat');
      await page.keyboard.press('Enter');
      await eventually(() => focused(page)).toBe('param-bestiary.giantRat.description');

      await page.getByLabel('Set encounter').check();
      await page.getByLabel('What to add to Encounter').selectOption('giantRat');
      await button(page, 'Add to Encounter').click();
      await field(page, 'encounter.giantRat').fill('3');
      await page.getByLabel('Set party').check();
      for (const [index, type] of ['rogue', 'defensiveMage'].entries()) {
        await button(page, 'Add to Party').click();
        await field(page, `party.${index + 1}`).selectOption(type);
      }
      await button(page, 'Remove Party 1').click();
      expect(await focused(page)).toBe('Add to Party');
      expect(await violationsOn(page)).toEqual([]);
      await button(page, /^Stroll/).click();
      const { bestiary, party, hours } = await submit(page);
      expect([party, hours]).toEqual([['rogue', 'defensiveMage'], 8]);
      expect(bestiary.giantRat).toEqual({ ...bestiary.wolf, threat: 7, plural: undefined });
      await pressLong(page, 'To the end');
      expect(await page.getByLabel('Hour by hour').textContent()).toContain('3 Giant Rats');

      await button(page, 'Remove Giant rat').last().click();
      await button(page, 'Start with these').click();
      expect(await help(page, 'encounter.giantRat')).toMatch(/^Giant rat names no monster/);
      await page.getByLabel('Set encounter').uncheck();
      const fewer = await submit(page);
      expect([fewer.encounter, fewer.bestiary.giantRat]).toEqual([null, undefined]);
    },
  );

  itForRelease("gives a user's model sliders, and controls for its tables and lists", async () => {
    site.write('farm.ts', readFileSync(new URL('models/farm.ts', import.meta.url)));
    site.sims(['web', 'farm.ts', '--build', 'farm']);
    const page = await site.open(`${await site.host('farm')}#/farm?seed=1`, PHONE);
    await slider(page, 'acres').tap();
    await page.waitForURL(/acres=50&/);
    await slider(page, 'acres').press('End');
    await page.waitForURL(/acres=100&/);

    for (const text of ['Crops', 'Plan']) await title(page, text).tap();
    await page.getByLabel('Name of a new one in Crops').fill("Dr. O'Brien");
    await button(page, 'Add to Crops').tap();
    await button(page, 'Change the sign of Price').tap();
    await button(page, 'Add to Plan').tap();
    await title(page, 'Rain').tap();
    await button(page, 'Add to Rain').tap();
    await field(page, 'plan.0.rain.0').fill('12');
    expect(await violationsOn(page)).toEqual([]);
    expect(await submit(page)).toEqual({
      acres: 100,
      crops: { drOBrien: { price: -1 } },
      plan: [{ crop: 'drOBrien', rain: [12] }],
    });
  });
});
