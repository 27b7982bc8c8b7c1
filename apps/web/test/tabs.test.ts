import { expect, it } from 'vitest';
import { describeInBothBrowsers, press, textOf } from './both-browsers';
import { byTier, itForRelease } from './tier';

const SCREEN = { width: 1280, height: 720 };
const NEW_GAME = '#/halloween?seed=7&player.health.min=900&player.health.max=900';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const hashOf = (page) => page.evaluate('location.hash');
const count = (page, selector) => page.$$eval(selector, (all) => all.length);

/** The game on show, as its turn and the player's home. */
async function expectAt(page, position) {
  await page.bringToFront();
  const read = async () =>
    `${await textOf(page, '.stats > :last-child dd')} at ${await textOf(page, '.home-tile[aria-current] .roof')}`;
  await eventually(read).toBe(position);
}

async function type(page, ...keys) {
  await page.bringToFront();
  for (const key of keys) await page.keyboard.press(key);
}

async function reload(page) {
  await page.bringToFront();
  await page.reload();
  await page.waitForSelector('.stage');
}

/** How many actions each unfinished game has, as a new tab lists them. */
async function unfinished(visit, beside) {
  const page = await visit('#/', SCREEN, { beside });
  const titles = await page.$$eval('.unfinished-games li', (all) => all.map((one) => one.textContent));
  return titles.map((title) => Number(/after (\d+)/.exec(title)[1])).sort();
}

/** Fills local storage to its last few bytes. */
function fillStorage() {
  for (let size = 2 ** 22, index = 0; size >= 1; index++) {
    try {
      localStorage.setItem(`filler ${index}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

describeInBothBrowsers('tabs and storage', (visit) => {
  const secondTab = async (first) => visit(await hashOf(first), SCREEN, { beside: first });
  /** No driver has this command. A duplicate gets its tab's address, its history and a copy of its session storage. */
  async function duplicate(first) {
    const inherited = await first.evaluate('JSON.stringify([history.state, { ...sessionStorage }])');
    const script = `if (location.host && !history.state) {
      const [state, items] = ${inherited};
      history.replaceState(state, '');
      Object.assign(sessionStorage, items);
    }`;
    return visit(await hashOf(first), SCREEN, { beside: first, script });
  }

  it.each(
    byTier([
      ['a duplicated tab', duplicate],
      ['a second tab', secondTab],
    ]),
  )('leave a game alone while %s plays it another way, and say that it has', async (_, open) => {
    const first = await visit(NEW_GAME, SCREEN);
    await type(first, 'ArrowRight', 'ArrowDown', 'ArrowDown');
    const second = await open(first);
    await expectAt(second, '3 at 3,2');
    expect(await count(second, '.stale')).toBe(0);
    await type(second, 'u', 'u', 'ArrowRight');

    await first.bringToFront();
    await first.waitForSelector('.stale');
    await reload(first);
    await expectAt(first, '3 at 3,2');
    expect(await textOf(first, '.stale')).toMatch(/old position.*Go on after 2 actions/);
    await type(first, 'ArrowLeft');
    await expectAt(first, '4 at 3,1');
    expect(await count(first, '.stale')).toBe(0);

    await reload(second);
    await expectAt(second, '2 at 1,3');
    await press(second, 'Go on after 4 actions');
    await expectAt(second, '4 at 3,1');
    expect(await unfinished(visit, first)).toEqual([2, 4]);
  });

  itForRelease('keep a game whose tab has closed, when another takes every move of it back', async () => {
    const first = await visit(NEW_GAME, SCREEN);
    await type(first, 'ArrowRight', 'ArrowDown');
    const second = await secondTab(first);
    await first.close();
    await type(second, 'u', 'u');
    await expectAt(second, '0 at 1,1');
    expect(await unfinished(visit, second)).toEqual([2]);
  });

  itForRelease("keep a tab's game when another has cleared the storage", async () => {
    const first = await visit(NEW_GAME, SCREEN);
    await type(first, 'ArrowRight', 'ArrowDown');
    await (await secondTab(first)).evaluate('localStorage.clear()');
    await reload(first);
    await expectAt(first, '2 at 2,2');
  });

  it('say that storage is full, keep what it held, and put the game in the address until there is room', async () => {
    const page = await visit(NEW_GAME, SCREEN);
    await type(page, 'ArrowRight');
    await page.evaluate(fillStorage);
    await type(page, 'ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown');
    await page.waitForSelector('.unstored');
    expect(await hashOf(page)).toContain('actions=east,south,east,north,west,south');
    expect(await unfinished(visit, page)).toHaveLength(1);
    await reload(page);
    await expectAt(page, '6 at 2,2');

    await page.evaluate('localStorage.removeItem("filler 0")');
    await type(page, 'ArrowDown');
    await page.waitForSelector('.unstored', { hidden: true });
    expect(await hashOf(page)).not.toContain('actions');
  });

  itForRelease('say that storage is refused, and keep a game through a restart and a reload', async () => {
    const script = `for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(globalThis, area, { get() { throw new DOMException('No.', 'SecurityError'); } });`;
    const page = await visit(NEW_GAME, SCREEN, { script });
    await page.waitForSelector('.unstored');
    await press(page, 'OK');
    await type(page, 'ArrowRight', 'ArrowDown');
    await press(page, 'Restart');
    await expectAt(page, '0 at 1,1');
    await press(page, 'Previous game');
    await expectAt(page, '2 at 2,2');
    await reload(page);
    await expectAt(page, '2 at 2,2');
  });
});
