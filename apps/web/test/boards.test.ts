import { halloween } from '@sims/halloween';
import { linkTo } from '@sims/playground';
import { gesturesText, maze } from '@sims/rpsls-maze';
import { expect, it } from 'vitest';
import { actionsOn, button, closing, describeInBrowser, eventually, stat } from './browser';

const scenario = {
  player: { health: 100, attack: 10, weapons: [{ kind: 'NerdBombs', modifier: 4 }] },
  homes: [
    [
      { kind: 'Ghoul', health: 60, attack: 14 },
      { kind: 'Zombie', health: 90, attack: 5 },
      { kind: 'Person' },
    ],
    [{ kind: 'Person' }, { kind: 'Person' }],
    [{ kind: 'Werewolf', health: 200, attack: 30 }],
  ],
};
const STREET = linkTo(halloween, { seed: '1', params: { rows: 1, columns: 3, maxHealth: 120, scenario } });
const PHONE = { viewport: { width: 390, height: 720 } };

const news = (page) => page.getByLabel('The last move').textContent();

describeInBrowser('the boards', (site) => {
  it("show what each candy would do to each monster, with the player's attack and cap", async () => {
    const page = await site.open(STREET);
    expect([await stat(page, 'Health'), await stat(page, 'Attack')]).toEqual(['100/120', '10']);
    const bombs = button(
      page,
      '2. NerdBombs, 1 use. 200 damage to the Ghoul, which turns. 40 damage to the Zombie. Leaves you 97 health.',
    );
    expect(await bombs.locator('.hits > *, .after').allTextContents()).toEqual(['✓ 200', '40', '97']);
    await bombs.click();
    expect(await stat(page, 'Health')).toBe('97/120');
    expect(await page.locator('.targets .hits b').allTextContents()).toEqual(['50']);
  });

  it('throw until clear and walk to a home, each taken back by one Undo', async () => {
    const page = await site.open(STREET);
    for (const name of [/^2\. /, 'Throw slot 1 until clear', /^Home 1,3/]) await button(page, name).click();
    const clearing = ['attack 2', ...Array(5).fill('attack 1')];
    expect(await actionsOn(page)).toEqual([...clearing, 'east', 'east']);
    await button(page, 'Undo').click();
    expect(await actionsOn(page)).toEqual(clearing);
    expect(await button(page, /^1\. /).isDisabled()).toBe(true);
    await button(page, 'Undo').click();
    expect(await actionsOn(page)).toEqual(['attack 2']);
  });

  it('stop throwing before a turn that would kill, and mark it', async () => {
    const page = await site.open(`${STREET}&actions=east,east`);
    await button(page, 'Throw slot 1 until clear').click();
    expect([await stat(page, 'Health'), await news(page)]).toEqual([
      '10/120',
      expect.stringMatching(/would kill you/),
    ]);
    expect(
      await button(page, /^1\. .*It would kill you/)
        .locator('.after')
        .textContent(),
    ).toBe('💀');
  });

  it('warn of a rest that would kill, and offer just enough rest in a haven', async () => {
    const page = await site.open(STREET);
    await button(page, 'Rest here').click();
    expect([await stat(page, 'Turn'), await news(page)]).toEqual([
      '0',
      expect.stringMatching(/kill you in 6 turns/),
    ]);
    await button(page, 'Do it').click();
    expect(await closing(page).textContent()).toMatch(/^Lost after 6 turns/);

    for (const name of ['Undo', /^1\. /, /^Home 1,2/, 'Rest here']) await button(page, name).click();
    expect(await actionsOn(page)).toEqual(['attack 1', 'east', 'rest 19']);
    expect(await stat(page, 'Health')).toBe('120/120');
  });

  it.each([{}, PHONE])('keep their controls in place while hints are followed, on %j', async (screen) => {
    const game = halloween.create({ seed: 2, preset: 'normal' });
    const page = await site.open(linkTo(halloween, game), screen);
    const places = () =>
      page.$$eval('.tools button, .home-tile, .slot, .rest', (all) =>
        all.map((one) => one.getBoundingClientRect()).map(({ x, y }) => [x, y + globalThis.scrollY]),
      );
    const first = await places();
    for (let hints = 0; hints < 8; hints++) {
      await button(page, 'Hint').click();
      await page.getByText(/^Try "/).waitFor();
      expect(await places()).toEqual(first);
      await button(page, 'Do it').click();
      expect(await places()).toEqual(first);
    }
    expect(await actionsOn(page)).toHaveLength(8);
  });

  it("keep a duel's last round on show, with both gestures and the health gained", async () => {
    const layout = ['CCC', 'CXC', 'CCC'];
    const game = maze.create({ seed: 1, params: { size: 3, layout, start: [0, 1], heroHealth: 1000 } });
    game.step('down');
    while (game.view().duel) game.step('lizard');
    const page = await site.open(linkTo(maze, game, game.history.slice(0, -1)));
    for (const line of gesturesText()) {
      const [winner, ...losers] = line.match(/[A-Z]\w+/g);
      const label = await button(page, new RegExp(`^${winner} beats`)).textContent();
      for (const loser of losers) expect(label).toContain(loser.toLowerCase());
    }
    await button(page, /^Lizard/).click();
    await eventually(() => page.locator('.duel').textContent()).toMatch(
      /🦎win[✋🖖].*Curie0Vaporized: \+10 health/u,
    );
  });
});
