import { rpg } from '@sims/rpg-party';
import { expect, it } from 'vitest';
import {
  actionsOn,
  button,
  describeInBrowser,
  download,
  eventually,
  stat,
  upload,
  pressLong,
} from './browser';

const GAME = '#/halloween?seed=7&actions=east,south';
const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser('links, files and the form', (site) => {
  it('puts a fresh seed in the address', async () => {
    const page = await site.open('#/');
    await page.getByRole('link', { name: 'Adventure', exact: true }).first().click();
    const seed = await page.locator('.seed').textContent();
    expect(page.url()).toMatch(new RegExp(`#/rpg\\?rules=1&seed=${seed}$`));
  });

  it('shares the position, while the address repeats the run from its start', async () => {
    const page = await site.open('#/rpg?seed=a%26b&hours=5');
    await pressLong(page, 'One hour');
    await button(page, 'Share').click();
    const shared = await site.open(await page.getByLabel('Link to this position').inputValue());
    const save = await download(page);
    expect(await download(shared)).toBe(save);
    expect(JSON.parse(await download(await site.open(page.url())))).toEqual({
      ...JSON.parse(save),
      actions: [],
    });
  });

  it('takes a shared link away once the game has moved on', async () => {
    const page = await site.open(GAME);
    await button(page, 'Share').click();
    await page.getByText('It holds 2 actions.').waitFor();
    await button(page, 'Undo').click();
    expect(await page.locator('.sharing').textContent()).not.toContain('It holds');
    expect(await page.getByLabel('Link to this position').count()).toBe(0);
  });

  it.each([
    ['halloween', /^1\. /],
    ['maze', /^(Up|Down|Left|Right)/],
    ['rpg', 'Step'],
    ['zombie', 'Step'],
  ])('keeps a game of %s through a reload', async (id, name) => {
    const page = await site.open(`#/${id}?seed=7`);
    await button(page, name).first().click();
    const actions = await actionsOn(page);
    expect(actions).toHaveLength(1);
    await page.reload();
    expect(await actionsOn(page)).toEqual(actions);
  });

  it("keeps a fork's dice through a save, a reload and a shared link", async () => {
    const save = rpg.create({ seed: 1 }).play(undefined, { maxSteps: 3 }).fork({ dice: '007' }).play().save();
    const page = await site.open('#/rpg?seed=2');
    await upload(page, JSON.stringify(save));
    await page.waitForURL(/diceChanges/);
    await page.reload();
    await button(page, 'Share').click();
    const shared = await site.open(await page.getByLabel('Link to this position').inputValue());
    expect(JSON.parse(await download(shared))).toEqual(save);
  });

  it.each([
    ['#/mase', /no page "mase".*maze/],
    ['#/zombie?seed=1&humans=-1', /humans/],
    ['#/zombie?seed=1&humnas=1', /humnas.*humans/],
    ['#/zombie?seed=1&actions=next*31', /Action 31/],
    ['#/maze?seed=1&actions=fly', /Action 1, "fly"/],
    ['#/maze?rules=99', /version "99"/],
    ['#/zombie?rules=1&link=2&seed=1&actions=next%2A1', /cut short/],
  ])('explains the link %s, and keeps the game', async (link, message) => {
    const page = await site.open(GAME);
    const address = page.url();
    await page.evaluate((hash) => (location.hash = hash), link);
    expect(await page.getByRole('alert').textContent()).toMatch(message);
    expect(await actionsOn(page)).toEqual(['east', 'south']);
    expect(page.url()).toBe(address);
  });

  it('explains a bad file, and keeps the game', async () => {
    const page = await site.open(GAME);
    const save = JSON.parse(await download(page));
    for (const [contents, message] of [
      ['', /empty/],
      [JSON.stringify(save).slice(0, 50), /JSON/],
      [JSON.stringify({ ...save, formatVersion: 99 }), /99/],
      [JSON.stringify({ ...save, actions: ['north'] }), /Action 1/],
    ]) {
      await upload(page, contents);
      await eventually(() => page.getByRole('alert').textContent()).toMatch(message);
      await button(page, 'Dismiss').click();
    }
    expect(await actionsOn(page)).toEqual(['east', 'south']);
  });

  it('opens a save as Notepad writes it, and says so in view', async () => {
    const save = await download(await site.open(GAME));
    const page = await site.open('#/halloween?seed=1');
    await upload(page, Buffer.from(`\uFEFF${save.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await eventually(() => stat(page, 'Turn')).toBe('2');
    const sign = await page.getByText('Opened game.json, with 2 actions.').boundingBox();
    expect(sign.y).toBeGreaterThanOrEqual(0);
    expect(sign.y + sign.height).toBeLessThan(page.viewportSize().height);
  });

  it('puts each error beside its field, and then starts the run and shows its command', async () => {
    const page = await site.open('#/zombie?seed=7');
    await page.locator('#param-humans').fill('many');
    await page.locator('#param-width').fill('0');
    await button(page, 'Start with these').click();
    expect(await page.locator('#param-humans + .error').textContent()).toMatch(/humans.*many/);
    expect(await page.locator('#param-width + .error').textContent()).toMatch(/width/);

    await page.locator('#param-humans').fill('50');
    await page.locator('#param-width').fill('40');
    await button(page, 'Start with these').click();
    await eventually(() => stat(page, 'Humans')).toBe('50');
    expect(page.url()).toMatch(/seed=7&humans=50$/);
    const [program, ...args] = (await page.locator('.command').textContent()).split(' ');
    expect(program).toBe('sims');
    const { seed, params } = JSON.parse(await download(page));
    expect(JSON.parse(site.sims([...args, '--json']))).toMatchObject({ seed, params });
  });

  it('keeps a name and a description as text', async () => {
    const markup = encodeURIComponent(MARKUP);
    const maze = await site.open(`#/maze?seed=${markup}&heroName=${markup}`);
    const described = Object.keys(rpg.params.defaults.bestiary).map(
      (kind) => `bestiary.${kind}.description=${markup}`,
    );
    const adventure = await site.open(`#/rpg?seed=7&${described.join('&')}`);
    await pressLong(adventure, 'To the end');
    for (const page of [maze, adventure]) {
      expect(await page.locator('.stage').textContent()).toContain(MARKUP);
      expect(await page.locator('img[src=x]').count()).toBe(0);
    }
  });
});
