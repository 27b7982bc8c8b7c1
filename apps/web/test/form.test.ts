import { expect, it } from 'vitest';
import { button, describeInBrowser, download, eventually, stat, pressLong } from './browser';

const unfold = (page, title) => page.locator('summary').getByText(title, { exact: true }).first().click();

async function submit(page) {
  const address = page.url();
  await button(page, 'Start with these').click();
  await page.waitForURL((url) => url.href !== address);
  return JSON.parse(await download(page)).params;
}

describeInBrowser('the form', (site) => {
  it('keeps what was typed through New seed, and says what is wrong with it', async () => {
    const page = await site.open('#/zombie?seed=7');
    await page.locator('#param-humans').fill('many');
    await button(page, 'New seed').click();
    expect(await page.locator('#param-humans + .error').textContent()).toMatch(/many/);
    await page.locator('#param-humans').fill('50');
    await button(page, 'New seed').click();
    await eventually(() => stat(page, 'Humans')).toBe('50');
    expect(await page.locator('#param-humans').inputValue()).toBe('50');
    expect(await page.locator('.seed').textContent()).not.toBe('7');
  });

  it('copies a monster as it stands in the form, takes its name in an encounter, and removes both', async () => {
    const page = await site.open('#/rpg?seed=1&encounterChance=95');
    for (const title of ['Bestiary', 'Troll']) await unfold(page, title);
    await page.locator('[name="bestiary.troll.threat"]').fill('7');
    await page.getByLabel('A copy of').selectOption('troll');
    await page.getByLabel('Name of a new kind').fill('Cave Bear');
    await button(page, 'Add').click();
    const encounter = page.locator('#param-encounter');
    await encounter.fill('{"Cave Bear": 2, Wolf: 1}');
    const { bestiary } = await submit(page);
    expect(bestiary.caveBear).toEqual({ ...bestiary.troll, threat: 7 });
    await pressLong(page, 'One hour');
    expect(await page.getByLabel('Hour by hour').textContent()).toContain('2 Cave Bears');

    await button(page, 'Remove Cave bear').click();
    await page.getByText(/names no monster: "caveBear"/).waitFor();
    await encounter.fill('{wolf: 1}');
    await button(page, 'Remove Cave bear').click();
    const fewer = await submit(page);
    expect([fewer.encounter, fewer.bestiary.caveBear]).toEqual([{ wolf: 1 }, undefined]);
    await encounter.fill('');
    expect((await submit(page)).encounter).toBe(null);
  });
});
