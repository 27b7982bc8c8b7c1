import { halloween } from '@sims/halloween';
import { summary as halloweenSummary } from '@sims/halloween/internal';
import { rpg, summary as rpgSummary } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { summary as mazeSummary } from '@sims/rpsls-maze/internal';
import { zombie } from '@sims/zombie-sim';
import { summary as zombieSummary } from '@sims/zombie-sim/internal';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, it } from 'vitest';
import {
  actionsOn,
  button,
  closing,
  download,
  eventually,
  pressLong,
  stat,
  upload,
  useChromium,
} from './browser';
import { STOCK_SITE } from './host-folder';
import { byTier, itForRelease } from './tier';

const { site, describeInBrowser } = useChromium();

const fastest = (page) => page.getByLabel('Speed').selectOption('Infinity');
const squeezed = (text) => text.replace(/\s+/g, '');

const GAMES = [
  {
    model: zombie,
    summary: zombieSummary,
    terminal: [],
    playToEnd: async (page) => {
      await fastest(page);
      await button(page, 'Play').click();
    },
  },
  { model: rpg, summary: rpgSummary, terminal: [], playToEnd: (page) => button(page, 'To the end').click() },
  {
    model: halloween,
    summary: halloweenSummary,
    terminal: ['--policy', 'greedy'],
    playToEnd: async (page) => {
      await fastest(page);
      await button(page, 'Show me').click();
    },
  },
  {
    model: maze,
    summary: mazeSummary,
    terminal: ['--policy', 'greedy'],
    playToEnd: async (page) => {
      await button(page, 'Show the odds').click();
      const next = button(page, /, best$/).or(closing(page));
      for (await next.waitFor(); !(await closing(page).isVisible()); await next.waitFor()) await next.click();
    },
  },
];

describeInBrowser('playing', () => {
  const reportOn = async (page) => squeezed(await closing(page).textContent());

  for (const { model, summary, terminal, playToEnd } of byTier(GAMES)) {
    it(`plays ${model.id} to its end as Node does, and trades saves with the terminal from any page`, async () => {
      const page = await site.open(`#/${model.id}?seed=7`);
      await playToEnd(page);
      const report = await reportOn(page);
      const save = await download(page);
      const inNode = model.load(JSON.parse(save));
      expect(inNode.done).toBe(true);
      expect(report).toBe(squeezed(summary(inNode).join('')));
      site.write('page.json', save);
      expect(JSON.parse(site.sims(['replay', 'page.json', '--json'])).metrics).toEqual(inNode.metrics());

      site.sims([model.id, '--seed', 'a b', '--quiet', '--save', 'terminal.json', ...terminal]);
      const fromTerminal = site.read('terminal.json');
      await page.getByRole('link', { name: 'Quest' }).click();
      await page.locator('.quest').waitFor();
      await upload(page, fromTerminal);
      expect(await reportOn(page)).toBe(squeezed(summary(model.load(JSON.parse(fromTerminal))).join('')));
      expect(await download(page)).toBe(fromTerminal);
    });
  }

  itForRelease('gives every metric as Node does, to the last bit', async () => {
    const page = await site.open('#/');
    await page.addScriptTag({ content: await modelsAsScript() });
    for (const { model } of GAMES) {
      for (const seed of ['1', '2', '3']) {
        const game = model.create({ seed }).play(model.policies.greedy?.play);
        const metrics = await page.evaluate((save) => globalThis.metricsOf(save), game.save());
        expect(metrics).toEqual(game.metrics());
      }
    }
  });

  it('takes every one of many quick presses of Step, and keeps the speed through a restart', async () => {
    const page = await site.open('#/zombie?seed=1');
    await button(page, 'Step').evaluate((step) => {
      for (let presses = 0; presses < 7; presses++) step.click();
    });
    await eventually(() => stat(page, 'Timestep')).toBe('7 of 30');
    await fastest(page);
    await button(page, 'Restart').click();
    await eventually(() => stat(page, 'Timestep')).toBe('0 of 30');
    expect(await page.getByLabel('Speed').inputValue()).toBe('Infinity');
  });

  itForRelease('keeps Highlights through a restart', async () => {
    const page = await site.open('#/rpg?seed=1&actions=next');
    for (const name of ['Highlights', 'Restart']) await button(page, name).click();
    await eventually(() => stat(page, 'Hour')).toBe('0 of 24');
    expect(await button(page, 'Highlights').getAttribute('aria-pressed')).toBe('true');
  });

  itForRelease('shows the start of a long hour', async () => {
    const page = await site.open('#/rpg?seed=1&encounterChance=95&encounter={troll: 2}');
    const story = page.getByLabel('Hour by hour');
    for (const hour of [0, 1]) {
      await pressLong(page, 'One hour');
      const [box, start] = [await story.boundingBox(), await story.locator('h3').nth(hour).boundingBox()];
      expect(start.y).toBeGreaterThanOrEqual(box.y - 1);
      expect(start.y + start.height).toBeLessThan(box.y + box.height);
      expect(await story.evaluate((one) => one.scrollHeight - one.scrollTop)).toBeGreaterThan(
        box.height + 100,
      );
    }
  });

  itForRelease('shows that it is working on a slow step, until that is called off', async () => {
    const page = await site.open('#/zombie?seed=1&humans=100000');
    await button(page, 'Step').click();
    await page.getByText('Working…').waitFor();
    await page.getByRole('link', { name: 'Maze' }).click();
    await page.getByRole('heading', { name: /maze/ }).waitFor();
    expect(await page.getByText('Working…').count()).toBe(0);
  });

  it.each(
    byTier([
      ['#/rpg?seed=1&hours=2', 'To the end'],
      ['#/halloween?seed=1', 'Restart'],
    ]),
  )('readies a sign that needs no script, before %s holds the page for "%s"', async (link, name) => {
    const page = await site.open(link);
    await page.evaluate(() => {
      const stage = document.querySelector('.stage');
      const onChange = (watch) =>
        new MutationObserver(watch).observe(document.body, { subtree: true, childList: true });
      const until = (find) => new Promise((resolve) => onChange(() => find() && resolve(find())));
      globalThis.watching = until(() => document.querySelector('.held')).then(async (sign) => {
        const [animation] = sign.getAnimations();
        const seen = [0, 299, 301].map((time) => {
          animation.currentTime = time;
          return getComputedStyle(sign).opacity;
        });
        const before = stage.textContent;
        await until(() => !sign.isConnected);
        await new Promise(requestAnimationFrame);
        return { seen, isDone: !stage.isConnected || stage.textContent !== before };
      });
    });
    await button(page, name).click();
    expect(await page.evaluate('watching')).toEqual({ seen: ['0', '0', '1'], isDone: true });
  });

  it.each(
    byTier([
      ['#/halloween?seed=7', 'Hint', '.advice:not(:empty)'],
      ['#/maze?seed=7', 'Show the odds', '.choice.hinted'],
    ]),
  )('solves %s in a worker, and shows that it is waiting for it', async (link, name, answer) => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const prepare = (context) => context.route(/\/worker-/, (route) => released.then(() => route.continue()));
    const page = await site.open(link, { prepare });
    const loaded = () =>
      page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    await button(page, name).click();
    await page.getByText('Working…').waitFor();
    release();
    await page.locator(answer).waitFor();
    expect(await page.getByText('Working…').count()).toBe(0);
    // The page would load this to do the work itself.
    expect(readdirSync(`${STOCK_SITE}/assets`).join()).toContain('backend-');
    expect((await loaded()).join()).not.toContain('backend-');
  });

  itForRelease('answers its controls with 100,000 agents, which stay in a worker', async () => {
    const page = await site.open(
      '#/zombie?seed=1&humans=90000&zombies=10000&width=2000&height=2000&timesteps=9999&lifespan=9999&stepCost=0',
    );
    const timestep = async () => parseInt(await stat(page, 'Timestep'));
    expect(page.workers()).toHaveLength(1);
    await button(page, 'Play').click();
    await eventually(timestep).toBeGreaterThan(1);
    await button(page, 'Pause').click();
    // The save waits behind any step that was under way.
    const paused = (await actionsOn(page)).length;
    await eventually(timestep).toBe(paused);
    await button(page, 'Step').click();
    await eventually(timestep).toBe(paused + 1);
    await page.getByRole('link', { name: 'Maze' }).click();
    await eventually(() => page.workers().length).toBe(0);
  });
});

/** The pages show some metrics rounded, so the models are also bundled alone, to be asked for all of them. */
async function modelsAsScript() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: {
        entry: fileURLToPath(new URL('metrics-of.ts', import.meta.url)),
        formats: ['iife'],
        name: 'models',
      },
    },
  });
  return output[0].code;
}
