import { halloween, solve } from '@sims/halloween';
import { linkTo, parseLink } from '@sims/playground';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { describe, expect, it } from 'vitest';
import { describeInBothBrowsers, hiddenOf, press, textOf } from './both-browsers';
import { byTier, itForRelease } from './tier';
import { violationsOn } from './violations';

const SCREENS = [320, 390, 1280].map((width) => ({ width, height: 720 }));
/** What a browser's bars leave of a phone. */
const PHONE = { width: 390, height: 664 };
const HEALTH = '.dashboard .stats > :first-child';
const linkOf = (game) => linkTo(game.model, game, game.history);

/** The first hard game in which the first throw kills. */
function deadlyGame() {
  for (let seed = 1; ; seed++) {
    const game = halloween.create({ seed, preset: 'hard' });
    if (game.fork().play(() => ['attack 1']).done) return game;
  }
}

const scrollToGame = (page) =>
  page.$eval('.dashboard', (one) => globalThis.scrollBy(0, one.getBoundingClientRect().top));

async function expectSound(page, { width }) {
  expect(await violationsOn(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
}

describeInBothBrowsers('screens', (visit) => {
  describe.each(byTier(SCREENS))('of $width pixels', (screen) => {
    it("show Halloween's goal on arrival, and then health, choices and result together, to a loss", async () => {
      const page = await visit(linkOf(deadlyGame()), screen);
      expect(await textOf(page, '.goal')).toMatch(/until all are people again.*haven/);
      expect(await hiddenOf(page, ['.goal', '.levels a', HEALTH])).toEqual([]);
      await scrollToGame(page);
      expect(await hiddenOf(page, [HEALTH, '.news', '.home-tile', '.slot button', '.rest button'])).toEqual(
        [],
      );
      await expectSound(page, screen);

      await page.click('.weapon');
      await page.waitForSelector('.closing');
      expect(await textOf(page, HEALTH)).toMatch(/^Health0/);
      expect(
        await hiddenOf(page, [HEALTH, '.news [data-type=lost]', '.closing h2', '.tools button']),
      ).toEqual([]);
    });

    itForRelease(
      'show a maze of 15 with its hero, and take the keys on arrival and after a reload',
      async () => {
        const game = maze.create({ seed: 7, params: { size: 15, heroHealth: 1 } });
        const page = await visit(linkOf(game), screen);
        const [way] = game.actions();
        await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
        game.step(way);
        await page.waitForSelector('.tells');
        await page.reload();
        await page.waitForSelector('.tells');
        await page.evaluate('scrollTo(0, 0)');
        await expectSound(page, screen);
        await scrollToGame(page);
        const parts = [HEALTH, '.news', '[data-hero]', '[data-letter=X]', '.duel'];
        expect(await hiddenOf(page, [...parts, '.choice', '.no-choice'])).toEqual([]);

        while (!game.done) {
          const [action] = game.actions();
          await page.keyboard.press(
            game.view().duel ? '1' : `Arrow${action[0].toUpperCase()}${action.slice(1)}`,
          );
          game.step(game.view().duel ? 'rock' : action);
        }
        await page.waitForSelector('.closing');
        expect(await textOf(page, '.news')).toMatch(/Hero throws Rock.*Hero falls to/);
        expect(await hiddenOf(page, [...parts, '.closing h2'])).toEqual([]);
      },
    );

    itForRelease('fit the other pages, with no fault for axe', async () => {
      const page = await visit('#/rpg?seed=7&actions=next*6', screen);
      await expectSound(page, screen);
      const won = halloween.create({ seed: 1, preset: 'easy' }).play('best');
      for (const [link, sign] of [
        [
          '#/zombie?seed=7&start.humans={x: 0, y: 0, width: 20, height: 9}&actions=next*30',
          '.watched .closing',
        ],
        ['#/quest?seed=3&actions=next*2,auto*6', '.quest .turn'],
        [linkOf(won), '.halloween .closing'],
        ['#/', '.unfinished button'],
      ]) {
        await page.evaluate((hash) => globalThis.location.assign(hash), link);
        await page.waitForSelector(sign);
        if (link === '#/') {
          await page.evaluate('location.hash = "#/mase"');
          await page.waitForSelector('[role=alert]');
        }
        await expectSound(page, screen);
      }
    });
  });

  itForRelease("show the maze's first choice on a phone's first screen, with no word of keys", async () => {
    const page = await visit('#/maze', PHONE);
    expect(await hiddenOf(page, ['.goal', HEALTH, '.ways .choice'])).toEqual([]);
    expect(await page.$eval('.stage', (stage) => stage.innerText)).not.toMatch(/keys/i);
  });

  itForRelease(
    "show the quest's armour whole, its news from the start, and its monsters in one place",
    async () => {
      const page = await visit('#/quest?seed=3&encounter={troll: 2, wyvern: 1}&actions=next*2', PHONE);
      expect(await textOf(page, '.side')).toMatch(/armour \d/);
      const look = () => {
        const find = (selector) => [...globalThis.document.querySelectorAll(selector)];
        return {
          cut: find('.side button > *, .side .meter > *').filter(
            (one) => one.scrollWidth > one.clientWidth + 1,
          ).length,
          newsHidden: find('.news')[0].scrollTop > 8,
          monstersAt: find('.side')[0].offsetTop,
        };
      };
      const { monstersAt } = await page.evaluate(look);
      for (let turns = 0; turns < 8; turns++) {
        const before = await textOf(page, '.event-log');
        await page.$$eval('.tools button', ([, auto]) => auto.click());
        await expect.poll(() => textOf(page, '.event-log')).not.toBe(before);
        expect(await page.evaluate(look)).toEqual({ cut: 0, newsHidden: false, monstersAt });
      }
    },
  );

  itForRelease(
    'let the solver play Halloween as it does in Node, compare with par, and go Back from a restart',
    async () => {
      const game = halloween.create({ seed: 1, preset: 'easy' });
      const page = await visit(linkOf(game), SCREENS[2]);
      await page.select('.speed select', 'Infinity');
      await press(page, 'Show me');
      await page.waitForSelector('.closing');
      const { turns } = solve(game.view());
      expect(await textOf(page, '.closing')).toMatch(
        new RegExp(`^Won after ${turns} turns.*Par is ${turns} turns`),
      );
      await press(page, 'Restart');
      await page.waitForSelector('.candy');
      await page.evaluate('history.back()');
      await page.waitForSelector('.closing');
    },
  );

  it('take a wall and a start area that are drawn on the map, and erase them', async () => {
    const page = await visit('#/zombie?seed=7&width=20&height=10', SCREENS[1]);
    const params = async () => parseLink(await page.evaluate('location.hash'), [zombie]).params;
    const pointAt = async (x, y) => {
      const box = await (await page.$('.sketch')).boundingBox();
      return [box.x + (box.width * x) / 20, box.y + box.height * (1 - y / 10)];
    };
    const draw = async (pen, from, to, count) => {
      await page.select('.pens select', pen);
      await page.mouse.move(...(await pointAt(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await pointAt(...to)), { steps: 2 });
      await page.mouse.up();
      await page.waitForSelector(`.pens button:nth-of-type(${count})`);
    };
    await draw('walls', [12.5, 8.5], [10.5, 2.5], 1);
    await draw('start.zombies', [0.5, 0.5], [3.5, 12], 2);
    const zombies = { x: 0, y: 0, width: 4, height: 10 };
    expect(await params()).toMatchObject({
      walls: { 'drawn-1': { x: 10, y: 2, width: 3, height: 7 } },
      start: { zombies },
    });

    // The wall is painted where the pointer was.
    const isGrey = async (x, y) =>
      page.$eval(
        'canvas',
        (canvas, [left, top]) => {
          const box = canvas.getBoundingClientRect();
          const scale = canvas.width / box.width;
          const [red] = canvas
            .getContext('2d')
            .getImageData((left - box.x) * scale, (top - box.y) * scale, 1, 1).data;
          return red < 200;
        },
        await pointAt(x, y),
      );
    const corners = [await isGrey(10.15, 2.15), await isGrey(12.85, 8.85)];
    expect([...corners, await isGrey(9.85, 1.85), await isGrey(13.15, 9.15)]).toEqual([
      true,
      true,
      false,
      false,
    ]);

    await press(page, 'Erase walls');
    await page.waitForSelector('.pens button:nth-of-type(2)', { hidden: true });
    expect((await params()).walls).toEqual({});
    expect((await params()).start).toEqual({ zombies });
  });
});
