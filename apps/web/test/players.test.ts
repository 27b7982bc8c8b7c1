import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { actionsOn, button, closing, eventually, openTab, stat, useChromium } from './browser';
import { itForRelease } from './tier';
import { violationsOn } from './violations';

const { site, describeInBrowser } = useChromium();

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const position = (page) => page.getByLabel('The position').textContent();
const side = (page, player) => page.getByLabel(`${player} is played by`);
const turnOf = (page, player) => page.getByRole('heading', { name: `Your move, ${player}` }).waitFor();
const CARDS = '#/high-card?link=2&seed=1&link.players=&end';
const [ANN, BOB] = ['[26,12,33]', '[23,38,34]'];

describeInBrowser('a game with players', () => {
  let home;
  beforeAll(async () => {
    const source = (name) => read(`packages/core/test/${name}.ts`).replace("'../src'", "'@sims/core'");
    site.write('noughts.mjs', `${source('noughts')}\nexport default noughts;`);
    site.write('cards.mjs', `${source('high-card')}\nexport default highCard();`);
    site.sims(['web', 'noughts.mjs', '--build', 'noughts', '--policy', 'o=search']);
    home = await site.host('noughts');
  });

  it('answers by the policy that was named, undoes both moves, and keeps the sides', async () => {
    const page = await site.open(home);
    await button(page, '0').dblclick();
    // The centre is the one answer to a corner that does not lose.
    await eventually(() => position(page)).toContain('x...o....');
    await button(page, 'Undo').click();
    await eventually(() => stat(page, 'Step')).toBe('0');

    await button(page, '0').click();
    await eventually(() => stat(page, 'Step')).toBe('2');
    await side(page, 'o').selectOption('a person');
    await eventually(() => page.url()).toContain('link.players=&');
    await button(page, '1').click();
    await turnOf(page, 'o');
    await page.reload();
    await turnOf(page, 'o');
    expect(await actionsOn(page)).toEqual(['0', '4', '1']);
  });

  itForRelease('keeps the sides through a restart, and lets policies alone wait for Play', async () => {
    const page = await site.open(home);
    await side(page, 'x').selectOption('random');
    await button(page, 'Step').waitFor();
    const first = page.url();
    await button(page, 'New seed').click();
    await eventually(() => page.url()).not.toBe(first);
    await button(page, 'Step').click();
    await eventually(() => stat(page, 'Step')).toBe('1');
    expect(await page.locator('.command').first().textContent()).toMatch(
      /--policy o=search --policy x=random$/,
    );
    await button(page, 'Play').click();
    expect(await closing(page).textContent()).toMatch(/winner +(o|nobody)/);

    await button(page, 'New seed').click();
    await eventually(() => stat(page, 'Step')).toBe('0');
    expect(await side(await openTab(page.context(), home), 'x').inputValue()).toBe('');
  });

  itForRelease('opens a link of release 2.0, and refuses an unknown policy', async () => {
    const page = await site.open(home + read('release/frozen/2.0/players-link.txt').trim());
    await turnOf(page, 'o');
    expect(await position(page)).toContain('x...o...x');
    expect([await side(page, 'x').inputValue(), await side(page, 'o').inputValue()]).toEqual(['random', '']);
    await page.goto(`${home}#/noughts?link=2&link.players=o:serch&end`);
    expect(await page.getByRole('alert').textContent()).toContain('There is no policy "serch"');
    expect(() => site.sims(['web', 'noughts.mjs', '--policy', 'o=mine.ts'])).toThrow(/only the model's own/);
  });

  itForRelease("covers a hand between people, and never shows a policy's", async () => {
    site.sims(['web', 'cards.mjs', '--build', 'cards']);
    const page = await site.open((await site.host('cards')) + CARDS);
    const hands = async () => (await page.content()).match(/(?<=hand +)\[[\d,]*\]/g) ?? [];
    await button(page, 'Show what ann sees').waitFor();
    expect(await hands()).toEqual([]);
    expect(await violationsOn(page)).toEqual([]);
    await button(page, 'Show what ann sees').click();
    await eventually(hands).toEqual([ANN]);
    await button(page, '26').click();
    await button(page, 'Show what bob sees').waitFor();
    expect([await hands(), await button(page, '23').count()]).toEqual([[], 0]);
    await button(page, 'Show what bob sees').click();
    await eventually(hands).toEqual([BOB]);

    await side(page, 'ann').selectOption('search');
    await eventually(() => page.url()).toContain('ann');
    await page.evaluate(() => {
      const note = () =>
        globalThis.shown.add(document.querySelector('pre')?.textContent.split('\n')[0].split(' ').at(-1));
      globalThis.shown = new Set();
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    for (const card of ['23', '38', '34']) await button(page, card).click();
    await closing(page).waitFor();
    const shown = await page.evaluate(() => [...globalThis.shown]);
    expect(shown.filter((hand) => hand !== BOB)).toEqual(['[38,34]', '[34]', '[]']);
  });

  itForRelease("gives a board of one's own the view of the person at the screen", async () => {
    site.write(
      'index.html',
      '<link rel="icon" href="data:,"><body><script type="module" src="./board.mjs"></script>',
    );
    site.write(
      'board.mjs',
      `import { mountPlayground } from '@sims/playground';
      import { h } from 'preact';
      import cards from './cards.mjs';
      const stage = ({ game, move }) =>
        h('button', { id: 'hand', onClick: () => move(game.actions().slice(0, 1)) }, JSON.stringify(game.view().hand));
      mountPlayground(document.body, [cards], { boards: [{ family: 'high-card', stage }], ownsPage: true });`,
    );
    await build({ configFile: false, root: site.path(''), base: './', logLevel: 'error' });
    const page = await site.open((await site.host('dist')) + CARDS);
    await button(page, 'Show what ann sees').click();
    await button(page, ANN).click();
    await button(page, 'Show what bob sees').waitFor();
    expect(await page.locator('#hand').count()).toBe(0);
    await side(page, 'bob').selectOption('random');
    await page.getByRole('button', { name: '[12,33]' }).waitFor();
    await eventually(async () => (await actionsOn(page)).length).toBe(2);
  });
});
