import { Rng } from '@sims/core';
import { halloween, solve } from '@sims/halloween';
import { linkTo, parseLink } from '@sims/playground';
import { rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  actionsOn,
  button,
  closing,
  download,
  eventually,
  openTab,
  pressLong,
  stat,
  upload,
  useChromium,
} from './browser';
import { byTier, itForRelease } from './tier';

const { site, describeInBrowser } = useChromium();

const GAME = '#/halloween?seed=7&actions=east,south';
const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser('links and files', () => {
  itForRelease('puts a fresh seed in the address', async () => {
    const page = await site.open('#/');
    await page.getByRole('link', { name: 'Adventure', exact: true }).first().click();
    const seed = await page.locator('.seed').textContent();
    expect(page.url()).toMatch(new RegExp(`#/rpg\\?link=2&rules=1&seed=${seed}&end$`));
  });

  it('shares the position, while the address repeats the run from its start', async () => {
    const page = await site.open('#/rpg?seed=a%26b&hours=5');
    await pressLong(page, 'One hour');
    await button(page, 'Share').click();
    const shared = await site.open(await page.getByLabel('Link to this position').inputValue());
    const save = await download(page);
    expect(await download(shared)).toBe(save);
    const link = parseLink(new URL(page.url()).hash, [rpg]);
    expect(rpg.create({ seed: link.seed, params: link.params }).save()).toEqual({
      ...JSON.parse(save),
      actions: [],
      fingerprint: expect.any(String),
    });
    expect(link.actions).toBeUndefined();
  });

  itForRelease('leaves a shared link on show while its game goes on, but not beside another', async () => {
    const page = await site.open(GAME);
    const field = page.getByLabel('Link to this position');
    await button(page, 'Share').click();
    const link = await field.inputValue();
    await button(page, 'Undo').click();
    await turn(page).toBe('1');
    expect(await field.inputValue()).toBe(link);
    expect(await page.locator('.sharing').textContent()).toContain('after 2 actions');
    await button(page, 'New seed').click();
    await field.waitFor({ state: 'detached' });
  });

  itForRelease.each([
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

  itForRelease("keeps a fork's dice through a save, a reload and a shared link", async () => {
    const save = rpg.create({ seed: 1 }).play(undefined, { maxSteps: 3 }).fork({ dice: '007' }).play().save();
    const page = await site.open('#/rpg?seed=2');
    await upload(page, JSON.stringify(save));
    await page.waitForURL(/diceChanges/);
    await page.reload();
    await button(page, 'Share').click();
    const shared = await site.open(await page.getByLabel('Link to this position').inputValue());
    expect(JSON.parse(await download(shared))).toEqual(save);
  });

  it('explains a bad link, and keeps the game', async () => {
    const page = await site.open(GAME);
    const address = page.url();
    for (const [link, message] of [
      ['#/mase', /no page "mase".*maze/],
      ['#/zombie?seed=1&humans=-1', /humans/],
      ['#/zombie?seed=1&humnas=1', /humnas.*humans/],
      ['#/zombie?seed=1&actions=next*31', /Action 31/],
      ['#/maze?seed=1&actions=fly', /Action 1, "fly"/],
      ['#/maze?rules=99', /version "99"/],
      ['#/zombie?rules=1&link=2&seed=1&actions=next%2A1', /cut short/],
    ]) {
      await page.evaluate((hash) => location.assign(hash), link);
      await eventually(() => page.getByRole('alert').textContent()).toMatch(message);
      await page.waitForURL(address);
    }
    expect(await actionsOn(page)).toEqual(['east', 'south']);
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

  itForRelease('opens a save as Notepad writes it, and says so in view', async () => {
    const save = await download(await site.open(GAME));
    const page = await site.open('#/halloween?seed=1');
    await upload(page, Buffer.from(`\uFEFF${save.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await eventually(() => stat(page, 'Turn')).toBe('2');
    const sign = await page.getByText('Opened game.json, with 2 actions.').boundingBox();
    expect(sign.y).toBeGreaterThanOrEqual(0);
    expect(sign.y + sign.height).toBeLessThan(page.viewportSize().height);
  });

  it('keeps a name and a description as text', async () => {
    const markup = encodeURIComponent(MARKUP);
    const page = await site.open(`#/maze?seed=${markup}&heroName=${markup}`);
    const expectText = async () => {
      expect(await page.locator('.stage').textContent()).toContain(MARKUP);
      expect(await page.locator('img[src=x]').count()).toBe(0);
    };
    await expectText();
    const described = Object.keys(rpg.params.defaults.bestiary).map(
      (kind) => `bestiary.${kind}.description=${markup}`,
    );
    await page.goto(`${homeOf(page)}#/rpg?seed=7&${described.join('&')}`);
    await pressLong(page, 'To the end');
    await expectText();
  });
});

const NEW_GAME = '#/halloween?seed=7';
const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../../../release/frozen/${name}`, import.meta.url), 'utf8'));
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
  await throwLast(page, game);
}

async function throwLast(page, game) {
  await button(page, new RegExp(`^${game.history.at(-1).split(' ')[1]}\\. `)).click();
  await closing(page).waitFor();
}

describeInBrowser('what the page remembers', () => {
  it.each(
    byTier([
      ['Restart', (page) => button(page, 'Restart').click()],
      ['Enter in the form', (page) => page.locator('#seed').press('Enter')],
      ['a save', (page, fresh) => upload(page, fresh)],
      ['a link', (page) => page.goto(`${homeOf(page)}${NEW_GAME}&actions=`)],
    ]),
  )('brings a game back after %s with its seed, by Back or by one click', async (_, replace) => {
    const page = await site.open(NEW_GAME);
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

  itForRelease('offers to go on after the tab was closed, and keeps two tabs apart', async () => {
    const first = await site.open(NEW_GAME);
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

  itForRelease('lists every unfinished game, and discards one only when told to', async () => {
    const page = await site.open('#/');
    await page.evaluate(async () => {
      for (let seed = 1; seed <= 27; seed++) {
        location.hash = `#/maze?seed=${seed}&size=3&start=[0,1]${seed <= 22 ? '&actions=down' : ''}`;
        while (!location.hash.includes('rules')) await new Promise((resolve) => setTimeout(resolve));
      }
    });
    expect(await page.evaluate('localStorage.length')).toBe(22 + 3);
    const other = await openTab(page.context(), homeOf(page));
    await other.getByText('Unfinished games (22)').click();
    await button(other, /^Maze, seed 1, after 1 action/).click();
    await eventually(() => other.locator('.seed').textContent()).toBe('1');
    expect(await actionsOn(other)).toEqual(['down']);

    await other.getByText('Unfinished games (21)').click();
    for (const answer of ['dismiss', 'accept']) {
      other.once('dialog', (dialog) => dialog[answer]());
      await button(other, 'Discard').first().click();
    }
    await other.getByText('Unfinished games (20)').waitFor();
  });

  itForRelease('replays a heavy run only when asked', async () => {
    const page = await site.open('#/zombie?seed=1&humans=4000&width=999&height=999&actions=next');
    const other = await openTab(page.context(), `${homeOf(page)}#/zombie`);
    expect(await stat(other, 'Humans')).toBe('30');
    await button(other, 'Previous game').click();
    await eventually(() => stat(other, 'Timestep')).toBe('1 of 30');
  });

  itForRelease(
    'keeps the best result at a level, against par, but none from a link or with help',
    async () => {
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

      await page.goto(homeOf(page) + linkTo(halloween, quick, quick.history.slice(0, -1)));
      await turn(page).toBe(String(turns - 1));
      await button(page, 'Hint').click();
      await page.getByText(/^Try "/).waitFor();
      await page.reload();
      await throwLast(page, quick);
      await page.getByText('You had help').waitFor();
      expect(await easy(page)).toBe('Easy ');

      for (const game of [slower, slow, slower]) await finish(page, game);
      expect(await closing(page).textContent()).toContain('You were 4 over.');
      expect(await page.locator('.best').textContent()).toBe('Your best at easy: 2 over par.');
      expect(await easy(await openTab(page.context(), homeOf(page)))).toBe('Easy Best: 2 over par');

      // More turns, on a seed that needs them.
      const longer = halloween.create({ seed: 2, preset: 'easy' }).play('best');
      expect(longer.view().turns).toBeGreaterThan(turns + 2);
      await finish(page, longer);
      await page.getByText('That is your best at easy: par.').waitFor();
      await button(page, 'Try normal').click();
      await page.locator('.levels [aria-current=true]', { hasText: 'Normal' }).waitFor();
    },
  );

  it('opens the games and the best result that release 1.1 kept', async () => {
    const storage = frozen('1.1/local-storage.json');
    const expected = frozen('1.1/expected/kept-games.json');
    const prepare = (context) =>
      context.addInitScript((items) => location.host && Object.assign(localStorage, items), storage);
    const page = await site.open('#/', { prepare });
    await page.getByRole('link', { name: 'Easy Best: 9 turns' }).waitFor();
    const expectGame = async ({ seed, actions, figures }) => {
      await eventually(() => page.locator('.stats dd').allTextContents()).toEqual(figures);
      expect(JSON.parse(await download(page))).toMatchObject({ seed, actions });
    };

    await button(page, 'Go on with Halloween, after 5 actions').click();
    await expectGame(expected.halloween);
    await button(page, 'Previous game').click();
    expect(await closing(page).textContent()).toMatch(/^Won after 9 turns/);
    // The address that 1.1 left in a tab, and a model's own page, each go on with its game.
    await page.goto(homeOf(page) + expected.maze.address);
    await expectGame(expected.maze);
    await page.getByRole('link', { name: 'Outbreak' }).click();
    await expectGame(expected.zombie);
  });

  itForRelease('opens the games that release 1.0 kept in a tab, each once', async () => {
    const prepare = (context) =>
      context.addInitScript(
        (items) => location.host && sessionStorage.length === 0 && Object.assign(sessionStorage, items),
        frozen('1.0/session-storage.json'),
      );
    const page = await site.open('#/halloween?rules=1&seed=kept+%26+frozen&rows=2', { prepare });
    expect(await actionsOn(page)).toEqual(['east', 'attack 1', 'attack 1']);
    await page.reload();
    await page.getByRole('link', { name: 'Maze' }).click();
    await page.getByText('Ada Jr.').first().waitFor();
    expect(await actionsOn(page)).toEqual(['down', 'rock']);
    await page.getByRole('link', { name: 'Sims' }).click();
    await page.getByText('Unfinished games (2)').waitFor();
  });

  itForRelease('opens the copies of a game and the best result that release 2.0 kept', async () => {
    const prepare = (context) =>
      context.addInitScript(
        (items) => location.host && Object.assign(localStorage, items),
        frozen('2.0/local-storage.json'),
      );
    const page = await site.open('#/', { prepare });
    await page.getByRole('link', { name: 'Easy Best: 1 over par' }).waitFor();
    await page.getByText('Unfinished games (2)').click();
    await button(page, /^Halloween, seed 7, after 3 actions/).click();
    await page.getByText('This is an old position').waitFor();
    expect(await actionsOn(page)).toEqual(['east', 'south', 'north']);
    await button(page, 'Go on after 4 actions').click();
    await turn(page).toBe('4');
    expect(await actionsOn(page)).toEqual(['east', 'south', 'south', 'west']);
  });

  itForRelease('passes over what is spoilt in storage', async () => {
    const script = `if (location.host) for (const key of Object.keys(localStorage)) localStorage[key] = '{"id": 7'`;
    const page = await site.open(GAME, { prepare: (context) => context.addInitScript(script) });
    await turn(await openTab(page.context(), page.url())).toBe('0');
    await page.reload();
    await turn(page).toBe('2');
  });

  itForRelease('says that a link with no seed and no seal may have been cut short', async () => {
    const page = await site.open('#/zombie?rules=1');
    expect(await page.getByRole('alert').textContent()).toContain('may have been cut short');
  });

  itForRelease(
    "begins at easy, offers each level on the home page, and keeps the hero's name between levels",
    async () => {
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
    },
  );

  itForRelease(
    'deals a level of Halloween that can be won, and leaves any other game to chance',
    async () => {
      const seedAt = (count) => new Rng(`${count},0,0,0`).seed().slice(0, 8);
      const verdict = (seed) => solve(halloween.create({ seed, preset: 'hard' }).view()).verdict;
      let unlucky = 0;
      while (verdict(seedAt(unlucky)) !== 'unwinnable') unlucky++;
      // On each thread, the first fresh seed is then one that cannot be won.
      const dice = `{ let count = ${unlucky}; crypto.getRandomValues = () => [count++, 0, 0, 0]; }`;
      const prepare = async (context) => {
        await context.addInitScript(dice);
        await context.route(/\/worker-/, async (route) =>
          route.fulfill({
            contentType: 'text/javascript',
            body: dice + (await (await route.fetch()).text()),
          }),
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
    },
  );
});
