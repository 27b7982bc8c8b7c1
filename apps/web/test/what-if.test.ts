import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { button, eventually, stat, useChromium } from './browser';
import { itForRelease } from './tier';
import { violationsOn } from './violations';

const { site, describeInBrowser } = useChromium();

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PHONE = { viewport: { width: 390, height: 844 } };
const WALL = 'walls.east.x=20&walls.east.y=0&walls.east.width=1&walls.east.height=40';
const VACCINE = 'interventions.vaccine.at=3&interventions.vaccine.set.immunity=0.9';

const panel = (page) => page.getByRole('region', { name: 'What if' });
const commands = (page) => panel(page).locator('.command').allTextContents();
const charts = (page) =>
  panel(page)
    .getByRole('img')
    .evaluateAll((images) => images.map(({ src }) => decodeURIComponent(src)));
const settled = (page) => page.locator('.what-if[data-busy=false]').waitFor();

async function run(page, name = 'Run many') {
  await button(page, name).click();
  await settled(page);
}

/** Runs the line in a shell, as it stands, and gives a reader of the files that it wrote. */
function runInShell(command) {
  const out = mkdtempSync(site.path('out'));
  const script = `sweep() { "$NODE" "$MAIN" "$@" --out "$OUT" --workers 1; }; alias sims-sweep=sweep\n${command}`;
  const env = { ...process.env, NODE: process.execPath, MAIN: here('../../sweep/dist/main.js'), OUT: out };
  // A sweep with failed runs ends with a status of its own.
  execFileSync('sh', ['-c', `${script} || test -f "$OUT/summary.csv"`], {
    cwd: site.path('.'),
    env,
    stdio: 'pipe',
  });
  return (name) => readFileSync(join(out, name), 'utf8');
}

/** Holds a result's file of runs to that of its command, byte for byte. */
async function expectSameRuns(page, name) {
  const group = page.getByRole('group', { name: `Runs of ${name}` });
  const [file] = await Promise.all([page.waitForEvent('download'), button(group, 'Download CSV').click()]);
  const read = runInShell(await group.locator('.command').textContent());
  expect(readFileSync(await file.path(), 'utf8')).toBe(read('runs.csv'));
  return read;
}

async function sharedLink(page) {
  await button(page, 'Share results').click();
  return page.getByLabel('Link to these results').inputValue();
}

describeInBrowser('Run many', () => {
  it('gives the numbers of the command that it shows, with a wall and a vaccine', async () => {
    const page = await site.open(`#/zombie?seed=it's+$HOME&${WALL}&${VACCINE}`);
    await run(page);
    const read = await expectSameRuns(page, 'A');
    expect(read('runs.csv').trim().split('\n')).toHaveLength(201);

    const rows = await panel(page).locator('tbody tr').allInnerTexts();
    expect(rows.length).toBeGreaterThan(3);
    for (const row of rows) {
      const [, metric, mean] = /^(\w+)[^\t]*\t\s*([\d.]+)/.exec(row);
      const exact = Number(new RegExp(`^${metric},200,([^,]+)`, 'm').exec(read('summary.csv'))[1]);
      expect(exact.toFixed(mean.split('.')[1]?.length ?? 0)).toBe(mean);
    }
    const median = /^30,finalHumans,.*/m.exec(read('series.csv'))[0].split(',').at(-3);
    const band = page.getByRole('img', { name: /^humans over time/ });
    expect(await band.getAttribute('alt')).toContain(`and ${median} at timestep 30.`);
  });

  itForRelease('lays a kept result beside the next on a phone, and shares both as a link', async () => {
    const page = await site.open('#/zombie?seed=1', PHONE);
    await run(page);
    await button(page, 'Keep to compare').click();
    await page.locator('[name=humans]').fill('60');
    await run(page, 'Run again');
    const drawn = await charts(page);
    expect(drawn[0]).toMatch(/humans over time[^]*A: humans 30[^]*B: humans 60/);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
    const link = await sharedLink(page);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      expect(await violationsOn(page)).toEqual([]);
    }

    const other = await site.open(link, PHONE);
    await eventually(() => charts(other)).toEqual(drawn);
    expect(await commands(other)).toEqual(await commands(page));
    await button(other, 'Remove').click();
    await eventually(async () => (await charts(other))[0]).not.toContain('A: humans 30');
  });

  itForRelease('opens a link of release 2.0 to the same numbers', async () => {
    const frozen = (name) => readFileSync(here(`../../../release/frozen/2.0/${name}`), 'utf8').trim();
    const page = await site.open(frozen('what-if-link.txt'));
    await settled(page);
    expect((await commands(page)).join('\n')).toBe(frozen('expected/what-if-commands.txt'));
  });

  itForRelease("draws a game's metrics against a parameter, with the policy that is chosen", async () => {
    const page = await site.open('#/maze?seed=2');
    await run(page);
    await page.getByLabel('Played by').selectOption('greedy');
    await page.getByLabel('Vary').selectOption('heroHealth');
    await page.getByLabel('Its values').fill('0,2');
    await run(page, 'Run again');
    expect(await panel(page).getByRole('alert').textContent()).toMatch(/heroHealth must be/);

    await page.getByLabel('Its values').fill('2..6:2');
    await page.keyboard.press('Enter');
    await page.getByRole('img', { name: /^won\..* at heroHealth 2 and .* at heroHealth 6/ }).waitFor();
    await settled(page);
    expect((await commands(page))[0]).toContain('--vary heroHealth=2..6:2 --set policy=greedy');
    await expectSameRuns(page, 'A');
  });

  itForRelease('loads nothing for it until it is asked for, and refuses a damaged link', async () => {
    const scripts = [];
    const prepare = (context) => context.on('response', (response) => scripts.push(response.text()));
    const page = await site.open('#/zombie?seed=1', { prepare });
    const loaded = async () => (await Promise.all(scripts)).join();
    expect(await loaded()).not.toMatch(/Keep to compare|runs\.csv/);
    await page.goto(new URL('#/zombie?seed=2&link.many=[{"replicates":1e9}]', page.url()).href);
    await page.getByText('The part of this link that says what to run is damaged.').waitFor();
    await run(page, 'Run again');
    expect(await loaded()).toMatch(/Keep to compare[^]*runs\.csv/);
  });
});

describeInBrowser("Run many, of a user's model", () => {
  let home;
  beforeAll(async () => {
    if (!isRelease) return;
    copyFileSync(here('models/fickle.ts'), site.path('fickle.ts'));
    copyFileSync(here('../../../examples/src/connect-four.ts'), site.path('connect-four.ts'));
    site.sims(['web', 'fickle.ts', 'connect-four.ts', '--build', 'site']);
    home = await site.host('site');
  });

  itForRelease(
    'tells of the runs that threw, and draws the others, with a series that is no metric',
    async () => {
      const page = await site.open(
        `${home}#/fickle?seed=-1&fault=throws&walker=${encodeURIComponent("O'Neil; `x`\t$y")}`,
      );
      await run(page);
      await page
        .getByText(/^Left out: \d+ runs that failed\. The first, with seed \w+: .*fell off the <edge>\./)
        .waitFor();
      await page.getByRole('img', { name: /^distance over time/ }).waitFor();
      await expectSameRuns(page, 'A');
    },
  );

  itForRelease(
    'cuts off the runs that go on, and tells of one that hangs while the page goes on',
    async () => {
      const page = await site.open(`${home}#/fickle?seed=1&fault=goes+on`);
      await run(page);
      await page.getByText(/^200 runs had not ended at step 1,000/).waitFor();

      await page.locator('[name=fault]').selectOption('hangs');
      await button(page, 'Run again').click();
      await page.getByText(/the model never ends/).waitFor();
      await page.locator('[name=fault]').selectOption('nothing');
      await run(page, 'Stop');
      expect(await commands(page)).toEqual([]);
      await button(page, 'Start with these').click();
      await run(page, 'Run again');
      expect(await panel(page).locator('tbody tr').count()).toBeGreaterThan(0);
      await button(page, 'Step').click();
      await eventually(() => stat(page, 'Step')).toBe('1');
    },
  );

  itForRelease('shows progress, and what is left after Stop is the sweep of its command', async () => {
    const page = await site.open(`${home}#/fickle?seed=1&effort=300000`);
    await button(page, 'Run many').click();
    await page.getByRole('img', { name: /^place over time/ }).waitFor();
    expect(await page.getByRole('progressbar').evaluate(({ position }) => position)).toBeGreaterThan(0);
    await run(page, 'Stop');
    const [, replicates] = /--replicates (\d+)/.exec(await commands(page));
    expect(Number(replicates)).toBeLessThan(200);
    await panel(page)
      .getByRole('img', { name: `Median of ${replicates} run` })
      .first()
      .waitFor();
    await expectSameRuns(page, 'A');
    // One plays the run above, and one draws.
    await eventually(() => page.workers().length).toBe(2);
  });

  itForRelease('has a policy for each player', async () => {
    const page = await site.open(`${home}#/connect-four?seed=1`);
    await button(page, 'Run many').click();
    await button(page, 'Stop').click();
    for (const select of await panel(page).getByLabel(/ by/).all()) await select.selectOption('random');
    await run(page, 'Run again');
    expect((await commands(page))[0]).toMatch(/--set policy\.\w+=random --set policy\.\w+=random/);
    await expectSameRuns(page, 'A');

    await page.getByLabel('Vary').selectOption('policy.red');
    expect(await page.getByLabel('Its values').inputValue()).toMatch(/search/);
    expect(await panel(page).getByLabel(/ by/).count()).toBe(1);
  });

  itForRelease("works in somebody's page, without a worker", async () => {
    site.write(
      'index.html',
      '<link rel="icon" href="data:,"><div id="lesson"></div><script type="module" src="./lesson.js"></script>',
    );
    site.write(
      'lesson.js',
      `import { mountPlayground } from '@sims/playground';
      import fickle from './fickle.ts';
      mountPlayground(document.querySelector('#lesson'), [fickle]);`,
    );
    await build({
      configFile: false,
      root: site.path('.'),
      base: './',
      logLevel: 'error',
      build: { outDir: 'lesson' },
    });
    const page = await site.open(await site.host('lesson'));
    await run(page);
    await button(page, 'Keep to compare').click();
    await page.getByLabel('Most steps').fill('5');
    await run(page, 'Run again');
    const other = await site.open(await sharedLink(page));
    await eventually(() => charts(other)).toEqual(await charts(page));
    expect(await charts(other)).not.toEqual([]);
  });
});
