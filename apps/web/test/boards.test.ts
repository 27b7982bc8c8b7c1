import { halloween } from '@sims/halloween';
import { linkTo } from '@sims/playground';
import { quest, rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { gesturesText } from '@sims/rpsls-maze/internal';
import { expect, it } from 'vitest';
import { actionsOn, button, closing, eventually, pressLong, stat, useChromium } from './browser';
import { itForRelease } from './tier';

const { site, describeInBrowser } = useChromium();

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

/** Whether the game is kept as one that cannot be a best. */
const wasShownOn = (page) => page.evaluate('JSON.parse(Object.values(localStorage)[0]).wasShown');
const news = (page) => page.getByLabel('The last move').textContent();

describeInBrowser('the boards', () => {
  it('show what each candy would do, and take a series of throws or a walk back by one Undo', async () => {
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

    for (const name of ['Throw slot 1 until clear', /^Home 1,3/]) await button(page, name).click();
    const clearing = ['attack 2', ...Array(5).fill('attack 1')];
    expect(await actionsOn(page)).toEqual([...clearing, 'east', 'east']);
    await button(page, 'Undo').click();
    expect(await actionsOn(page)).toEqual(clearing);
    expect(await button(page, /^1\. /).isDisabled()).toBe(true);
    await button(page, 'Undo').click();
    expect(await actionsOn(page)).toEqual(['attack 2']);
  });

  itForRelease('stop throwing before a turn that would kill, and mark it', async () => {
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

  itForRelease('warn of a rest that would kill, and offer just enough rest in a haven', async () => {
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

  itForRelease.each([{}, PHONE])(
    'keep their controls in place while hints are followed, on %j',
    async (screen) => {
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
    },
  );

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

const tile = (page, name) => page.locator('.side button', { has: page.locator(`b:has-text("${name}")`) });

describeInBrowser('the adventure and the quest', () => {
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

  itForRelease('casts on the tapped targets, and marks those of a hint', async () => {
    const game = quest.create({ seed: 3 });
    while (game.view().turn?.actor !== 3) game.step(game.actions()[0]);
    const page = await site.open(linkTo(quest, game, game.history));
    const { action } = quest.show.hint(game);
    await button(page, 'Hint').click();
    expect(await wasShownOn(page)).toBe(true);
    const hinted = await page.locator('.side .hinted').all();
    for (const target of hinted.slice(1)) await target.click();
    expect(await button(page, /^Cast/).textContent()).toBe('Cast (3 of 4 picked)');
    await hinted[0].click();
    expect((await actionsOn(page)).at(-1)).toBe(action);
  });

  itForRelease('casts a spell that covers every target only when told to', async () => {
    const game = quest.create({ seed: 3, params: { encounter: { goblin: 1, troll: 1, wyvern: 1 } } });
    const coversAll = ({ obstacle, targets, mostTargets }) =>
      !obstacle && targets.length === 3 && mostTargets >= 3;
    while (!game.view().turn?.spells.some(coversAll)) game.step(game.actions()[0]);
    const spell = game.view().turn.spells.find(coversAll);
    const page = await site.open(linkTo(quest, game, game.history));
    const pictures = await page.getByLabel('The monsters').locator('.emoji').allTextContents();
    expect(pictures.sort()).toEqual(['👺', '👹', '🐉'].sort());
    await button(page, spell.name).click();
    await tile(page, 'Troll').click();
    expect(await actionsOn(page)).toEqual(game.history);
    await button(page, 'Cast on all 3').click();
    expect((await actionsOn(page)).at(-1)).toMatch(/^cast \w+ \d+ \d+ \d+$/);
  });

  itForRelease('begins the quest with its short level, and says which are long or hard', async () => {
    const page = await site.open('#/quest');
    expect(await stat(page, 'Hour')).toBe('0 of 8');
    expect(await page.getByRole('link', { name: /^Classic/ }).textContent()).toBe('Classic long, easy');
  });

  itForRelease(
    'tells the highlights that the library tells, from the start, whenever they are chosen',
    async () => {
      const page = await site.open('#/rpg?seed=4&hours=8');
      await pressLong(page, 'One hour');
      await button(page, 'Highlights').click();
      await pressLong(page, 'To the end');
      const run = rpg.create({ seed: 4, params: { hours: 8 } });
      const [teller, passages] = [rpg.show.highlights(run), []];
      run.onAny((event) => passages.push(...teller.hear(event).map(({ text }) => text)));
      run.play();
      expect(await page.locator('.story p').allTextContents()).toEqual(passages);
    },
  );
});

async function tabTo(page, selector) {
  for (let presses = 0; presses < 50; presses++) {
    await page.keyboard.press('Tab');
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  throw new Error(`Tab never reaches ${selector}.`);
}

describeInBrowser('the keyboard', () => {
  itForRelease('plays Halloween by keyboard, and says each turn aloud', async () => {
    const page = await site.open('#/halloween?seed=7&player.health.min=1000&player.health.max=1000');
    await tabTo(page, '.home-tile');
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await tabTo(page, '.weapon');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator('.unseen[role=status]').textContent()).toMatch(/Kiss/);
    expect(await actionsOn(page)).toEqual(['east', 'south', 'attack 1']);
  });

  it('throws slots 1 to 10 by their digits, until clear with Shift, undoes with U, and leaves a field its keys', async () => {
    const page = await site.open('#/halloween?seed=7&player.health.min=9000&player.health.max=9000');
    for (const key of ['4', '0', 'Shift+Digit1', 'u', '1']) await page.keyboard.press(key);
    await page.getByRole('spinbutton').press('2');
    await page.locator('#param-rows').press('ArrowRight');
    expect(await actionsOn(page)).toEqual(['attack 4', 'attack 10', 'attack 1']);
  });

  itForRelease('keeps the candy in a home that is clear', async () => {
    const page = await site.open(`${STREET}&actions=east`);
    await page.keyboard.press('2');
    await eventually(() => news(page)).toBe('There is no monster here.');
    expect(await actionsOn(page)).toEqual(['east']);
  });

  itForRelease('walks on after a click on the news, the log or a speed, and after a rest', async () => {
    const page = await site.open(`${STREET}&actions=east`);
    await page.getByRole('spinbutton').fill('2');
    for (const key of ['Enter', 'ArrowLeft']) await page.keyboard.press(key);
    await page.getByLabel('The last move').click();
    await page.keyboard.press('ArrowRight');
    await page.getByLabel('Turns', { exact: true }).click();
    await page.keyboard.press('ArrowRight');
    await page.getByLabel('Speed').dispatchEvent('pointerdown');
    await page.getByLabel('Speed').focus();
    await page.getByLabel('Speed').selectOption('10');
    await page.keyboard.press('ArrowLeft');
    // Whoever has come by the keyboard means to scroll.
    await page.getByLabel('The last move').focus();
    await page.keyboard.press('ArrowLeft');
    expect(await actionsOn(page)).toEqual(['east', 'rest 2', 'west', 'east', 'east', 'west']);
  });

  itForRelease('throws once for a key or an Enter that is held down', async () => {
    const page = await site.open('#/maze?seed=7&actions=down&roundDamage=1');
    const hold = async (key) => {
      for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    };
    await hold('1');
    await button(page, /^Paper/).focus();
    await hold('Enter');
    expect(await actionsOn(page)).toEqual(['down', 'rock', 'paper']);
    expect(await stat(page, 'Duels')).toBe('1');
  });

  itForRelease('plays the maze to its end by Tab and Enter, without losing the focus', async () => {
    const page = await site.open('#/maze?seed=7');
    await tabTo(page, 'button:has-text("Show the odds")');
    await page.keyboard.press('Space');
    expect(await wasShownOn(page)).toBe(true);
    const next = page.locator('.choice.hinted').or(closing(page));
    for (await next.waitFor(); !(await closing(page).isVisible()); await next.waitFor()) {
      await tabTo(page, '.choice.hinted');
      await page.keyboard.press('Enter');
      await page.locator('.stage:focus-within').waitFor();
      await button(page, 'Show the odds').focus();
    }
    expect((await actionsOn(page)).length).toBeGreaterThan(2);
  });
});
