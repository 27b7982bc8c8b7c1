import { halloween, summary as halloweenSummary } from '@sims/halloween';
import { rpg, summary as rpgSummary } from '@sims/rpg-party';
import { maze, summary as mazeSummary } from '@sims/rpsls-maze';
import { summary as zombieSummary, zombie } from '@sims/zombie-sim';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, it } from 'vitest';
import {
  actionsOn,
  button,
  closing,
  describeInBrowser,
  download,
  eventually,
  stat,
  upload,
  pressLong,
} from './browser';
import { STOCK_SITE } from './host-folder';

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

describeInBrowser('playing', (site) => {
  const reportOn = async (page) => squeezed(await closing(page).textContent());

  for (const { model, summary, terminal, playToEnd } of GAMES) {
    it(`plays ${model.id} to its end as Node does, and the terminal opens its save`, async () => {
      const page = await site.open(`#/${model.id}?seed=7`);
      await playToEnd(page);
      const report = await reportOn(page);
      const save = await download(page);
      const inNode = model.load(JSON.parse(save));
      expect(inNode.done).toBe(true);
      expect(report).toBe(squeezed(summary(inNode).join('')));
      site.write('page.json', save);
      expect(JSON.parse(site.sims(['replay', 'page.json', '--json'])).metrics).toEqual(inNode.metrics());
    });

    it(`opens the terminal's save of ${model.id} from any page, and gives back the same bytes`, async () => {
      site.sims([model.id, '--seed', 'a b', '--quiet', '--save', 'terminal.json', ...terminal]);
      const save = site.read('terminal.json');
      const page = await site.open('#/maze?seed=1');
      await upload(page, save);
      expect(await reportOn(page)).toBe(squeezed(summary(model.load(JSON.parse(save))).join('')));
      expect(await download(page)).toBe(save);
    });
  }

  it('gives every metric as Node does, to the last bit', async () => {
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

  it('shows the start of a long hour', async () => {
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

  it('shows that it is working on a slow step, until that is called off', async () => {
    const page = await site.open('#/zombie?seed=1&humans=100000');
    await button(page, 'Step').click();
    await page.getByText('Working…').waitFor();
    await page.getByRole('link', { name: 'Maze' }).click();
    await page.getByRole('heading', { name: /maze/ }).waitFor();
    expect(await page.getByText('Working…').count()).toBe(0);
  });

  it.each([
    ['#/rpg?seed=1&hours=2', 'To the end'],
    ['#/halloween?seed=1', 'Restart'],
  ])('readies a sign that needs no script, before %s holds the page for "%s"', async (link, name) => {
    const page = await site.open(link);
    const watching = page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      while (!document.querySelector('.held')) await frame();
      const [sign, stage] = [document.querySelector('.held'), document.querySelector('.stage')];
      const [animation] = sign.getAnimations();
      const opacityAt = (time) => ((animation.currentTime = time), getComputedStyle(sign).opacity);
      const seen = [opacityAt(0), opacityAt(299), opacityAt(301)];
      const before = stage.textContent;
      while (sign.isConnected) await frame();
      return { seen, isDone: !stage.isConnected || stage.textContent !== before };
    });
    await button(page, name).click();
    expect(await watching).toEqual({ seen: ['0', '0', '1'], isDone: true });
  });

  it.each([
    ['#/halloween?seed=7', 'Hint', '.advice:not(:empty)'],
    ['#/maze?seed=7', 'Show the odds', '.choice.hinted'],
  ])('solves %s in a worker, and shows that it is waiting for it', async (link, name, answer) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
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
    expect(readdirSync(`${STOCK_SITE}/assets`).join()).toContain('workshop-');
    expect((await loaded()).join()).not.toContain('workshop-');
  });

  it('answers its controls with 100,000 agents, which stay in a worker', async () => {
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

  it('takes walls and interventions from its form, keeps them in its link, and marks them on its chart', async () => {
    const page = await site.open('#/zombie?rules=1&seed=7');
    const chart = async () => decodeURIComponent(await page.getByAltText(/^A line each/).getAttribute('src'));
    await page.getByText('More', { exact: true }).click();
    await page.locator('#param-walls').fill('{ fence: { x: 20, y: 0, width: 1, height: 40, until: 15 } }');
    await page
      .locator('#param-interventions')
      .fill('{ z: { at: 9, set: { help: 1 } }, a: { at: 9, set: {} } }');
    await button(page, 'Start with these').click();
    await eventually(chart).toContain('fence falls');
    await page.reload();
    await eventually(chart).toContain('z begins, a begins');
    expect(JSON.parse(await download(page)).params.walls.fence.until).toBe(15);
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
