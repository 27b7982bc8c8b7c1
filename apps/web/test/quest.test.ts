import { linkTo } from '@sims/playground';
import { quest, rpg } from '@sims/rpg-party';
import { expect, it } from 'vitest';
import { actionsOn, button, closing, describeInBrowser, stat, pressLong } from './browser';

const tile = (page, name) => page.locator('.side button', { has: page.locator(`b:has-text("${name}")`) });

describeInBrowser('the adventure and the quest', (site) => {
  it('plays a quest by taps, and shows whose turn it is and who has closed on whom', async () => {
    const page = await site.open('#/quest?seed=3&hours=2');
    await button(page, /March/).click();
    expect(await page.locator('.side [aria-current=true] b').first().textContent()).toContain('Orla');
    expect(await tile(page, 'Wolf 1').textContent()).toContain('65%, 10-20');
    await tile(page, 'Warlock 1').click();
    await tile(page, 'Warlock 2').click();
    expect(await tile(page, 'Kestrel').textContent()).toContain('on Warlock 2');
    expect(await tile(page, 'Warlock 2').textContent()).toContain('held by Kestrel');
    await button(page, 'Close').click();
    await tile(page, 'Wolf 4').click();
    expect(await actionsOn(page)).toEqual(['next', 'next', 'shoot 8', 'close 9', 'close 13']);

    await pressLong(page, 'Auto round');
    expect(await stat(page, 'Round')).toBe('2');
    await pressLong(page, 'Auto battle');
    await closing(page).waitFor();
  });

  it('casts on the tapped targets, and marks those of a hint', async () => {
    const game = quest.create({ seed: 3 });
    while (game.view().turn?.actor !== 3) game.step(game.actions()[0]);
    const page = await site.open(linkTo(quest, game, game.history));
    const { action } = quest.show.hint(game);
    await button(page, 'Hint').click();
    const hinted = await page.locator('.side .hinted').all();
    for (const target of hinted.slice(1)) await target.click();
    expect(await button(page, /^Cast/).textContent()).toBe('Cast (3 of 4 picked)');
    await hinted[0].click();
    expect((await actionsOn(page)).at(-1)).toBe(action);
  });

  it('tells the highlights that the library tells, from the start, whenever they are chosen', async () => {
    const page = await site.open('#/rpg?seed=4&hours=8');
    await pressLong(page, 'One hour');
    await button(page, 'Highlights').click();
    await pressLong(page, 'To the end');
    const run = rpg.create({ seed: 4, params: { hours: 8 } });
    const [teller, passages] = [rpg.show.highlights(run), []];
    run.onAny((event) => passages.push(...teller.hear(event).map(({ text }) => text)));
    run.play();
    expect(await page.locator('.story p').allTextContents()).toEqual(passages);
  });
});
