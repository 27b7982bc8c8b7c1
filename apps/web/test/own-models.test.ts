import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { basename } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { actionsOn, button, closing, download, eventually, stat, upload, useChromium } from './browser';
import { byTier, itForRelease } from './tier';
import { violationsOn } from './violations';

const { site, describeInBrowser } = useChromium();

const AGENT_MODELS = ['wolf-sheep', 'segregation', 'flocking', 'epidemic'];
const EXAMPLES = [
  'schelling',
  ...AGENT_MODELS,
  'halloween/crypt',
  'maze/learner',
  'outbreak/slow-bite',
  'rpg/cleric',
];
const SOURCES = ['models/nim.ts', ...EXAMPLES.map((name) => `../../../examples/src/${name}.ts`)];
const FILES = SOURCES.map((path) => basename(path));
const NIM = '#/nim%20%26%20co?seed=1';

const heap = (page) => page.getByLabel('The position').textContent();
const turns = (page) => page.locator('.event-log p').allTextContents();

describeInBrowser('sims web', () => {
  let home;
  beforeAll(async () => {
    for (const path of SOURCES) copyFileSync(new URL(path, import.meta.url), site.path(basename(path)));
    home = await site.serve(byTier(FILES));
  });

  it('plays a game that has no board, by buttons and by typing, with hints and undo', async () => {
    const page = await site.open(home);
    await page.getByRole('link', { name: 'Nim & co' }).first().click();
    for (const action of ['take 2', 'take 1']) await button(page, action).click();
    await eventually(() => heap(page)).toBe('Heap: oooooo');
    expect(await turns(page)).toEqual(['Ada takes one. ', '']);
    await button(page, 'Undo').click();
    await eventually(() => turns(page)).toEqual(['Ada takes one. ']);

    const type = async (line) => {
      await page.getByLabel('Or type a command').fill(line);
      await page.keyboard.press('Enter');
    };
    await type('take 9');
    await page.getByText('Take 1 to 3.').waitFor();
    await type('TAKE 3');
    await button(page, 'Hint').click();
    await page.getByText(/^Try "take/).waitFor();
    await page.getByLabel('Policy').selectOption('search');
    await button(page, 'Show me').click();
    expect(await closing(page).textContent()).toMatch(/won +true/);
    expect((await actionsOn(page)).slice(0, 2)).toEqual(['take 2', 'take 3']);
  });

  itForRelease(
    'gives it a form with presets, a link, a command, and saves that the terminal shares',
    async () => {
      const page = await site.open(home + NIM);
      await button(page, /^Short/).click();
      await page.locator('#param-rival').fill('<b>Bo</b>');
      await button(page, 'Start with these').click();
      await eventually(() => heap(page)).toBe('Heap: ooo');
      await button(page, 'take 2').click();
      await eventually(() => turns(page)).toEqual(['<b>Bo</b> takes one. ']);
      expect(await page.locator('.command').textContent()).toBe(
        "sims play nim.ts --seed 1 --set stones=3 --set 'rival=<b>Bo</b>'",
      );

      const save = await download(page);
      await button(page, 'Share').click();
      expect(
        await download(await site.open(await page.getByLabel('Link to this position').inputValue())),
      ).toBe(save);
      site.write('nim.json', save);
      site.sims(['replay', 'nim.json', '--module', 'nim.ts', '--save', 'again.json']);
      const other = await site.open(`${home}#/maze`);
      await upload(other, site.read('again.json'));
      await closing(other).waitFor();
      expect(await download(other)).toBe(save);
    },
  );

  it('keeps the best result at a preset, and keeps the game through a fault of the rules', async () => {
    const page = await site.open(home + NIM);
    await page.getByRole('link', { name: 'Short' }).click();
    await eventually(() => heap(page)).toBe('Heap: ooo');
    for (const name of ['Hint', 'take 3']) await button(page, name).click();
    await page.getByText('You had help').waitFor();
    expect(await page.getByRole('link', { name: 'Short' }).textContent()).toBe('Short ');
    for (const name of ['Play again', 'take 3']) await button(page, name).click();
    await page.getByRole('link', { name: 'Short Best: 1 action' }).waitFor();

    await page.goto(`${home}${NIM}&stones=14&actions=take+1`);
    await eventually(() => heap(page)).toBe('Heap: ooooooooooooo');
    await button(page, 'take 1').click();
    expect(await page.getByRole('alert').textContent()).toContain('Thirteen is unlucky.');
    expect(await actionsOn(page)).toEqual(['take 1']);
    expect(site.takeFaults()).toEqual([expect.stringContaining('Thirteen is unlucky.')]);
  });

  itForRelease(
    'makes the best of a draft: no policies, an optional parameter, a scene that fails, and a module for Node alone',
    async () => {
      const draft = site
        .read('nim.ts')
        .replace(/ {2}(policies|score):.*\n/g, '')
        .replace('show: {', 'show: { scene: () => null.x,')
        .replace('rival: param', "handicap: param.optional(param.boolean('')), rival: param");
      site.write('draft.ts', draft);
      site.write('nodal.ts', `process.cwd();\nexport { default } from './schelling.js';`);
      const page = await site.open((await site.serve(['draft.ts', 'nodal.ts'])) + NIM);
      expect(await page.getByRole('alert').textContent()).toBe(
        'nodal.ts cannot run in a page: process is not defined',
      );
      await page.getByText("The model's scene failed").waitFor();
      await button(page, 'take 1').click();
      await eventually(() => heap(page)).toBe('Heap: ooooooooo');
      await page.locator('#param-handicap').selectOption('true');
      await button(page, 'Start with these').click();
      await page.waitForURL(/handicap=true/);
      await page.close();
      expect(site.takeFaults().join()).toContain('process is not defined');
      expect(site.sims(['play', 'draft.ts'], 'take 2\n')).toContain('Ada takes one.');
    },
  );

  itForRelease.each(['schelling', 'slow-bite', ...AGENT_MODELS])(
    'draws %s in a worker, and ends where the terminal does',
    async (id) => {
      const page = await site.open(`${home}#/${id}?seed=3`);
      const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
      const first = await picture();
      expect(page.workers()).toHaveLength(1);
      await page.getByLabel('Speed').selectOption('Infinity');
      await button(page, 'Play').click();
      await closing(page).waitFor();
      expect(await picture()).not.toBe(first);
      expect(await page.getByAltText(/^A line/).count()).toBeGreaterThan(0);
      const story = page.getByRole('region', { name: 'What happened' });
      expect(await story.count()).toBe(AGENT_MODELS.includes(id) ? 0 : 1);
      site.sims(['play', `${id}.ts`, '--seed', '3', '--quiet', '--save', 'whole.json']);
      expect(await download(page)).toBe(site.read('whole.json'));
    },
  );

  itForRelease("shows a mod's own metrics", async () => {
    const page = await site.open(`${home}#/slow-bite?seed=3&zombies=30&actions=next*2`);
    const replayed = 'play slow-bite.ts --seed 3 --set zombies=30 --max-steps 2 --json';
    const { sick } = JSON.parse(site.sims(replayed.split(' '))).metrics;
    expect(sick).toBeGreaterThan(0);
    expect(await stat(page, 'Sick')).toBe(String(sick));
    await page.getByAltText('A line for sick').waitFor();
  });

  itForRelease("gives a mod its stock model's board, with its own kinds", async () => {
    const crypt = await site.open(`${home}#/crypt?seed=2&actions=east`);
    expect(await crypt.locator('.residents').textContent()).toMatch(/Mummy|Slime/);
    expect(await button(crypt, 'Undo').count()).toBe(0);
    await button(crypt, 'Show me').click();
    await eventually(() => stat(crypt, 'Turn')).not.toBe('1');

    const maze = await site.open(`${home}#/copenhagen?seed=2`);
    expect(await maze.locator('.habits').textContent()).toContain('Bohr');
    const temple = await site.open(`${home}#/temple?seed=q9cjftqk`);
    await button(temple, 'To the end').click();
    expect(await temple.locator('.fighters').textContent()).toContain('Cleric');
  });

  itForRelease.each(['', NIM, '#/schelling?seed=1&actions=next'])(
    'fits %j on a phone, with no fault for axe',
    async (link) => {
      const page = await site.open(home + link, {
        viewport: { width: 360, height: 740 },
        colorScheme: 'dark',
      });
      expect(await violationsOn(page)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
    },
  );

  itForRelease('loads no module for a link or a save', async () => {
    site.write('unasked.ts', site.read('nim.ts'));
    const page = await site.open(`${home}#/.%2Funasked.ts`);
    expect(await page.getByRole('alert').textContent()).toContain('There is no page "./unasked.ts"');
    await page.goto(home + NIM);
    await upload(page, JSON.stringify({ ...JSON.parse(await download(page)), model: './unasked.ts' }));
    await eventually(() => page.getByRole('alert').textContent()).toContain(
      'of the model "./unasked.ts", not',
    );
  });

  it("serves the page's own files, under its own name", async () => {
    const status = (path, headers) =>
      new Promise((resolve) =>
        get(home, { path, headers }, (response) => resolve(response.resume().statusCode)),
      );
    const paths = [
      '/',
      '/index.html?a',
      '/nim.ts',
      '/sims-scripts/../nim.ts',
      '/node_modules/@sims/core/package.json',
    ];
    expect(await Promise.all(paths.map((path) => status(path)))).toEqual([200, 200, 404, 404, 404]);
    expect(await status('/', { host: 'elsewhere.invalid' })).toBe(403);
  });

  itForRelease('says that its port is taken', () => {
    expect(() => site.sims(['web', '--port', new URL(home).port])).toThrow(/it is in use/);
  });

  itForRelease(
    'follows a file and its imports, shows a fault until it is mended, and drops a game that no longer fits',
    async () => {
      site.write(
        'live.ts',
        `import { word } from './word.js';\n${site.read('nim.ts').replace('Heap', '${word}')}`,
      );
      site.write('word.ts', `export const word = 'Pile';`);
      const page = await site.open((await site.serve(['live.ts'])) + NIM);
      await button(page, 'take 3').click();
      await eventually(() => heap(page)).toBe('Pile: oooooo');

      site.write('word.ts', `\nexport const word = ;`);
      await page.getByText('(word.ts, line 2)').waitFor();
      site.write('word.ts', `export const word = 'Cairn';`);
      await page.getByText('Cairn: oooooo').waitFor();
      expect(await page.getByRole('alert').count()).toBe(0);

      site.write('live.ts', site.read('live.ts').replace(", 'take 3'", ''));
      await page.getByText('no longer fits').waitFor();
      expect(await heap(page)).toBe('Cairn: oooooooooo');
    },
  );

  itForRelease('builds a folder for any path, which replaces only its own files', async () => {
    mkdirSync(site.path('site'));
    site.write('site/CNAME', 'mine');
    const buildSite = (files) => site.sims(['web', ...files, '--build', 'site']);
    buildSite(['schelling.ts']);
    const { length } = readdirSync(site.path('site/sims-scripts'));
    buildSite(['nim.ts']);
    const scripts = readdirSync(site.path('site/sims-scripts'));
    expect([scripts.length, site.read('site/CNAME')]).toEqual([length, 'mine']);
    for (const name of scripts)
      expect(site.read(`site/sims-scripts/${name}`)).not.toContain(basename(site.path('')));

    const page = await site.open((await site.host('site')) + NIM);
    await button(page, 'take 1').click();
    await eventually(() => stat(page, 'Step')).toBe('1');

    site.write('site/index.html', 'mine');
    expect(() => buildSite([])).toThrow(/index.html is not from sims web/);
    expect(site.read('site/index.html')).toBe('mine');
  });

  itForRelease.each([
    ['nim.ts', []],
    ['learner.ts', ['maze']],
    ['nim.ts --stock', ['halloween', 'maze', 'adventure', 'quest', 'outbreak']],
  ])('builds %s with the code of the stock games %j alone', (args, expected) => {
    site.sims(['web', ...args.split(' '), '--build', 'chosen']);
    const code = readdirSync(site.path('chosen/sims-scripts'))
      .map((name) => site.read(`chosen/sims-scripts/${name}`))
      .join();
    const signs = {
      halloween: /HersheyKisses|Throw candy/,
      maze: /Show the odds/,
      adventure: /Wyvern|Hour by hour/i,
      quest: /Auto battle/,
      outbreak: /biteChance|Humans help and rob/,
    };
    expect(Object.keys(signs).filter((name) => signs[name].test(code))).toEqual(expected);
  });

  it.each(
    byTier([
      ['\nconst a = ;', /bad\.ts, line 2/],
      ['\n\nthrow new Error("No.");', /No\. \(bad\.ts, line 3/],
      ['\nexport default 7;', /must export by default a model.*bad\.ts, line 2/],
      [
        `\nimport 'node:fs';\nexport { default } from './crypt.js';`,
        /bad\.ts, line 2\)\. A page has none of Node/,
      ],
      [`\nimport 'no-such-package';`, /no-such-package.*bad\.ts, line 2/],
      [`\nimport { Mumy } from '@sims/halloween';\nexport default Mumy;`, /Mumy.*bad\.ts, line 2/],
      [`export { default } from './a*b.js';`, /a\*b\.js.*Take the \* out/],
      [`export { default } from './nim.js';`, /bad\.ts has the id "nim & co", as nim\.ts has/],
      [`export { maze as default } from '@sims/rpsls-maze';`, /as a stock model has/],
    ]),
  )('refuses the module %j', (source, message) => {
    site.write('bad.ts', source);
    site.write('a*b.ts', `export { default } from './crypt.js';`);
    for (const options of byTier([
      ['--build', 'never', '--stock'],
      ['--port', '0'],
    ]))
      expect(() => site.sims(['web', 'nim.ts', 'bad.ts', ...options])).toThrow(
        expect.objectContaining({ status: 2, stderr: expect.stringMatching(message) }),
      );
  });

  it('builds no page for a model that cannot start', () => {
    site.write(
      'stuck.mjs',
      `import { defineModel, param } from '@sims/core';
      export default defineModel({ id: 'stuck', rulesVersion: 1, params: param.group('', {}), metrics: {},
        start() { throw new Error('No room.'); } });`,
    );
    expect(() => site.sims(['web', 'stuck.mjs', '--build', 'never'])).toThrow(
      expect.objectContaining({
        status: 2,
        stderr: 'error: stuck cannot start: No room. (stuck.mjs, line 3)\n',
      }),
    );
  });

  // The last of these tests, since it changes what they are served.
  it('reloads when a file changes, and goes on with the game', async () => {
    const page = await site.open(home + NIM);
    await button(page, 'take 3').click();
    await eventually(() => heap(page)).toBe('Heap: oooooo');
    site.write('nim.ts', site.read('nim.ts').replace('Heap', 'Pile'));
    await page.getByText('Pile: oooooo').waitFor();
  });
});

const PAGE = `<title>A lesson</title>
<style>button, h1 { display: none } body { margin: 30px }</style>
<p class="card">Mine</p><a href="#notes">Notes</a>
<div id="one" style="width: 500px"></div><div id="two"></div>
<script type="module">
  import { mountPlayground } from '@sims/playground';
  import { maze } from '@sims/rpsls-maze';
  import { h } from 'preact';
  import nim from './lesson-nim.ts';
  const board = {
    family: 'nim & co',
    stage: ({ game, turns }) => [
      h('output', {}, turns.map((events) => events.length).join()),
      h('button', { onClick: () => game.step('take 1') }, 'One'),
      h('button', { onClick: () => game.undo() }, 'Back'),
    ],
  };
  globalThis.first = mountPlayground(one, [nim]);
  globalThis.mountSecond = () => mountPlayground(two, [maze, nim], { boards: [board] });
  globalThis.mountTwice = () => mountPlayground(two, [nim, nim]);
</script>`;

const PAGE_WITH_BOARDS = `<title>A game</title><div id="one"></div>
<script type="module">
  import { halloween } from '@sims/halloween';
  import { mountPlayground } from '@sims/playground';
  import { stockBoards } from '@sims/playground/boards';
  mountPlayground(one, [halloween], { boards: stockBoards });
</script>`;

describeInBrowser("in somebody's own page", () => {
  let home;
  async function hosted(html, outDir) {
    site.write('index.html', `<!doctype html><link rel="icon" href="data:,">${html}`);
    await build({ configFile: false, root: site.path(''), base: './', logLevel: 'error', build: { outDir } });
    return site.host(outDir);
  }

  beforeAll(async () => {
    copyFileSync(new URL('models/nim.ts', import.meta.url), site.path('lesson-nim.ts'));
    home = await hosted(PAGE, 'dist');
  });

  itForRelease.each(['docs/playground.md', 'packages/playground/README.md'])(
    'runs the sample of %s',
    async (name) => {
      const text = readFileSync(new URL(`../../../${name}`, import.meta.url), 'utf8');
      site.write('sample.ts', /^```ts in-page\n([^]*?)^```/m.exec(text)[1]);
      const page = await site.open(
        await hosted('<div id="lesson"></div><script type="module" src="sample.ts"></script>', 'sample'),
      );
      await page.getByRole('heading', { name: /outbreak/i }).waitFor();
    },
  );

  itForRelease('plays a lone model, and leaves the address, the title and the styles alone', async () => {
    const page = await site.open(`${home}#top`);
    await button(page, 'take 2').click();
    await eventually(() => stat(page, 'Step')).toBe('1');
    await page.getByRole('link', { name: 'Notes' }).click();
    expect([page.url(), await page.title(), await page.getByRole('alert').count()]).toEqual([
      `${home}#notes`,
      'A lesson',
      0,
    ]);
    const styleOf = (selector, name) =>
      page.locator(selector).evaluate((one, key) => globalThis.getComputedStyle(one)[key], name);
    expect([await styleOf('body', 'margin'), await styleOf('p.card', 'padding')]).toEqual(['30px', '0px']);
    expect(await page.locator('.sims').evaluate((one) => one.scrollWidth)).toBe(500);

    await page.reload();
    expect(await actionsOn(page)).toEqual(['take 2']);
    await button(page, 'Share').click();
    expect(
      await actionsOn(await site.open(await page.getByLabel('Link to this position').inputValue())),
    ).toEqual(['take 2']);
    await page.evaluate('first.unmount()');
    expect(await page.locator('.sims').count()).toBe(0);
  });

  it("takes a board of one's own, and a game's own dialogue where it has none", async () => {
    const page = await site.open(home);
    await button(page, 'take 2').click();
    await eventually(() => stat(page, 'Step')).toBe('1');
    await page.evaluate('mountSecond()');
    const second = page.locator('#two');
    await second.getByRole('link', { name: 'Nim & co' }).first().click();
    for (const name of ['One', 'One', 'Back']) await button(second, name).click();
    // A step without events is no undo.
    await eventually(() => second.locator('output').textContent()).toBe('1,0');

    await second.getByRole('link', { name: 'Maze' }).click();
    await second.getByLabel('Or type a command').fill('help');
    await page.keyboard.press('Enter');
    await eventually(() => second.getByLabel('The position').textContent()).toMatch(/spock/i);
    expect(page.url()).toBe(home);
  });

  itForRelease("takes a game's keys only while the focus is in it, and solves without a worker", async () => {
    const page = await site.open(await hosted(PAGE_WITH_BOARDS, 'boards'));
    await page.keyboard.press('1');
    expect(await stat(page, 'Turn')).toBe('0');
    await page.locator('.goal').click();
    await page.keyboard.press('h');
    await page.getByText(/^Try "/).waitFor();
  });

  itForRelease('refuses two models that no link could tell apart', async () => {
    await expect((await site.open(home)).evaluate('mountTwice()')).rejects.toThrow(/two models "nim & co"/);
  });

  it('loads none of the stock boards', () => {
    const code = readdirSync(site.path('dist/assets'))
      .map((name) => site.read(`dist/assets/${name}`))
      .join();
    expect(code).toContain('Share and keep');
    expect(code).not.toMatch(/Throw candy|HersheyKisses/);
  });
});
