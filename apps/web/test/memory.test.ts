import { Rng } from '@sims/core';
import { halloween, solve } from '@sims/halloween';
import { linkTo, parseLink } from '@sims/playground';
import { maze } from '@sims/rpsls-maze';
import { expect, it } from 'vitest';
import { button, closing, describeInBrowser, download, eventually, openTab, stat, upload } from './browser';

const GAME = '#/halloween?seed=7';
const turn = (page) => eventually(() => stat(page, 'Turn'));
const homeOf = (page) => page.url().replace(/#.*/, '');
const linkOn = (page) => parseLink(new URL(page.url()).hash, [halloween, maze]);

async function walk(page, ...ways) {
  await page.locator('h1').focus();
  for (const way of ways) await page.keyboard.press(`Arrow${way}`);
}

/** Takes the last action of a game by hand. */
async function finish(page, game) {
  await page.goto(homeOf(page) + linkTo(halloween, game, game.history.slice(0, -1)));
  await turn(page).toBe(String(game.view().turns - 1));
  await button(page, new RegExp(`^${game.history.at(-1).split(' ')[1]}\\. `)).click();
  await closing(page).waitFor();
}

describeInBrowser('what the page remembers', (site) => {
  it.each([
    ['Restart', (page) => button(page, 'Restart').click()],
    ['Enter in the form', (page) => page.locator('#seed').press('Enter')],
    ['a save', (page, fresh) => upload(page, fresh)],
    ['a link', (page) => page.goto(`${homeOf(page)}${GAME}&actions=`)],
  ])('brings a game back after %s with its seed, by Back or by one click', async (_, replace) => {
    const page = await site.open(GAME);
    const fresh = await download(page);
    await walk(page, 'Right', 'Down');
    await replace(page, fresh);
    await turn(page).toBe('0');
    await page.goBack();
    await turn(page).toBe('2');
    await page.goForward();
    await turn(page).toBe('0');
    await page.reload();
    await turn(page).toBe('0');
    await button(page, 'Previous game').click();
    await turn(page).toBe('2');
  });

  it('offers to go on after the tab was closed, and keeps two tabs apart', async () => {
    const first = await site.open(GAME);
    const [context, home] = [first.context(), homeOf(first)];
    await walk(first, 'Right', 'Down');
    await first.close();
    const second = await openTab(context, home);
    await button(second, 'Go on with Halloween, after 2 actions').click();
    await turn(second).toBe('2');

    const third = await openTab(context, second.url());
    await walk(second, 'Up');
    await walk(third, 'Down', 'Left');
    for (const [page, turns] of [
      [second, '3'],
      [third, '4'],
    ]) {
      await page.reload();
      await turn(page).toBe(turns);
    }
  });

  it('keeps the last 20 games that were played, and replays a heavy run only when asked', async () => {
    const page = await site.open('#/zombie?seed=1&humans=4000&width=999&height=999&actions=next');
    await page.evaluate(async () => {
      for (let seed = 1; seed <= 30; seed++) {
        location.hash = `#/maze?seed=${seed}&size=3&start=[0,1]${seed <= 22 ? '&actions=down' : ''}`;
        while (!location.hash.includes('rules')) await new Promise((resolve) => setTimeout(resolve));
      }
    });
    const kept = await page.evaluate('Object.values(localStorage).map((text) => JSON.parse(text))');
    const played = kept.filter(({ model, count }) => model === 'maze' && count > 0);
    expect(
      played.map(({ link }) => Number(/seed=(\d+)/.exec(link)[1])).sort((one, other) => one - other),
    ).toEqual(Array.from({ length: 20 }, (_, index) => index + 3));

    const other = await openTab(page.context(), `${homeOf(page)}#/zombie`);
    expect(await stat(other, 'Humans')).toBe('30');
    await button(other, 'Previous game').click();
    await eventually(() => stat(other, 'Timestep')).toBe('1 of 30');
  });

  it('keeps the best result at a level, but none from a link or from the solver', async () => {
    const start = halloween.create({ seed: 1, preset: 'easy' });
    const { plan, turns } = solve(start.view());
    const [quick, slow, slower] = [0, 1, 2].map((strolls) =>
      start.fork().play(() => [...Array(strolls).fill(['east', 'west']).flat(), ...plan]),
    );
    const easy = (page) => page.getByRole('link', { name: /^Easy/ }).first().textContent();
    const page = await site.open(linkTo(halloween, quick, quick.history));
    for (const name of ['Undo', 'Show me']) await button(page, name).click();
    await closing(page).waitFor();
    expect(await easy(page)).toBe('Easy ');

    for (const game of [slower, slow, slower]) await finish(page, game);
    expect(await closing(page).textContent()).toContain('You were 4 over.');
    expect(await page.locator('.best').textContent()).toBe(`Your best at easy: ${turns + 2} turns.`);
    expect(await easy(await openTab(page.context(), homeOf(page)))).toBe(`Easy Best: ${turns + 2} turns`);
    await button(page, 'Try normal').click();
    await page.locator('.levels [aria-current=true]', { hasText: 'Normal' }).waitFor();
  });

  it.each([
    ['refused', `Object.defineProperty(globalThis, 'localStorage', { get() { throw new Error('No.'); } })`],
    ['full', `Storage.prototype.setItem = () => { throw new Error('Full.'); }`],
    [
      'spoilt',
      `if (location.host) for (const key of Object.keys(localStorage)) localStorage[key] = '{"id": 7'`,
    ],
  ])('still plays when storage is %s', async (state, script) => {
    const page = await site.open(GAME, { prepare: (context) => context.addInitScript(script) });
    await walk(page, 'Right', 'Down');
    for (const [name, turns] of [
      ['Restart', '0'],
      ['Previous game', '2'],
    ]) {
      await button(page, name).click();
      await turn(page).toBe(turns);
    }
    await page.reload();
    await turn(page).toBe(state === 'spoilt' ? '0' : '2');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it("begins at easy, offers each level on the home page, and keeps the hero's name between levels", async () => {
    const page = await site.open('#/maze');
    const levelOf = (model, name, own) => model.params.resolve(model.presets[name].params, own);
    expect(linkOn(page).params).toEqual(levelOf(maze, 'easy'));
    await page.locator('#param-heroName').fill('Ada');
    await page.keyboard.press('Enter');
    await page.getByText('Which way, Ada?').waitFor();
    await page.getByRole('link', { name: 'Hard' }).click();
    await page.waitForURL(/seed=.*size=11/);
    expect(linkOn(page).params).toEqual(levelOf(maze, 'hard', { heroName: 'Ada' }));

    await page.getByRole('link', { name: 'Sims' }).click();
    await page.locator('.gallery').getByRole('link', { name: 'Normal' }).first().click();
    await page.waitForURL(/halloween.*seed=/);
    expect(linkOn(page).params).toEqual(levelOf(halloween, 'normal'));
  });

  it('deals a level of Halloween that can be won, and leaves any other game to chance', async () => {
    const seedAt = (count) => new Rng(`${count},0,0,0`).seed().slice(0, 8);
    const verdict = (seed) => solve(halloween.create({ seed, preset: 'hard' }).view()).verdict;
    let unlucky = 0;
    while (verdict(seedAt(unlucky)) !== 'unwinnable') unlucky++;
    // On each thread, the first fresh seed is then one that cannot be won.
    const dice = `{ let count = ${unlucky}; crypto.getRandomValues = () => [count++, 0, 0, 0]; }`;
    const prepare = async (context) => {
      await context.addInitScript(dice);
      await context.route(/\/worker-/, async (route) =>
        route.fulfill({ contentType: 'text/javascript', body: dice + (await (await route.fetch()).text()) }),
      );
    };
    const page = await site.open('#/halloween?rows=1', { prepare });
    expect(linkOn(page).seed).toBe(seedAt(unlucky));
    await page.getByRole('link', { name: 'Hard' }).click();
    await page.locator('.levels [aria-current=true]').waitFor();
    const seed = await page.locator('.seed').textContent();
    let lucky = unlucky;
    while (verdict(seedAt(lucky)) !== 'winnable') lucky++;
    expect(seed).toBe(seedAt(lucky));
  });
});
