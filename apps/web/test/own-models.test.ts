import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { get } from 'node:http';
import { basename } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { actionsOn, button, closing, describeInBrowser, download, eventually, stat, upload } from './browser';
import { violationsOn } from './violations';

const EXAMPLES = ['schelling', 'halloween/crypt', 'maze/learner', 'outbreak/slow-bite', 'rpg/cleric'];
const SOURCES = ['models/nim.ts', ...EXAMPLES.map((name) => `../../../examples/src/${name}.ts`)];
const FILES = SOURCES.map((path) => basename(path));
const NIM = '#/nim%20%26%20co?seed=1';

const heap = (page) => page.getByLabel('The position').textContent();
const turns = (page) => page.locator('.journal p').allTextContents();

describeInBrowser('sims web', (site) => {
  let home;
  beforeAll(async () => {
    for (const path of SOURCES) copyFileSync(new URL(path, import.meta.url), site.path(basename(path)));
    home = await site.serve(FILES);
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

  it('gives it a form with presets, a link, a command, and saves that the terminal shares', async () => {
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
    expect(await download(await site.open(await page.getByLabel('Link to this position').inputValue()))).toBe(
      save,
    );
    site.write('nim.json', save);
    site.sims(['replay', 'nim.json', '--module', 'nim.ts', '--save', 'again.json']);
    const other = await site.open(`${home}#/maze`);
    await upload(other, site.read('again.json'));
    await closing(other).waitFor();
    expect(await download(other)).toBe(save);
  });

  it('offers its presets as levels, and keeps the best result', async () => {
    const page = await site.open(home + NIM);
    await page.getByRole('link', { name: 'Short' }).click();
    await eventually(() => heap(page)).toBe('Heap: ooo');
    await button(page, 'take 3').click();
    await page.getByRole('link', { name: 'Short Best: 1 action' }).waitFor();
  });

  it('tells a fault of the rules, and keeps the game', async () => {
    const page = await site.open(`${home}${NIM}&stones=14&actions=take+1`);
    await button(page, 'take 1').click();
    expect(await page.getByRole('alert').textContent()).toContain('Thirteen is unlucky.');
    expect(await actionsOn(page)).toEqual(['take 1']);
    expect(site.takeFaults()).toEqual([expect.stringContaining('Thirteen is unlucky.')]);
  });

  it('makes the best of a draft: no policies, an optional parameter, a scene that fails, and a module for Node alone', async () => {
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
  });

  it.each([
    ['schelling', 'schelling.ts'],
    ['slow-bite', 'slow-bite.ts'],
  ])('draws %s in a worker, and ends where the terminal does', async (id, file) => {
    const page = await site.open(`${home}#/${id}?seed=3`);
    const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const first = await picture();
    expect(page.workers()).toHaveLength(1);
    await page.getByLabel('Speed').selectOption('Infinity');
    await button(page, 'Play').click();
    await closing(page).waitFor();
    expect(await picture()).not.toBe(first);
    expect(await page.getByAltText(/^A line/).count()).toBeGreaterThan(0);
    site.sims(['play', file, '--seed', '3', '--quiet', '--save', 'whole.json']);
    expect(await download(page)).toBe(site.read('whole.json'));
  });

  it("gives a mod its stock model's board, with its own kinds", async () => {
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

  it.each(['', NIM, '#/schelling?seed=1&actions=next'])(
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

  it('loads no module for a link or a save', async () => {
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
    expect(() => site.sims(['web', '--port', new URL(home).port])).toThrow(/it is in use/);
  });

  it('follows a file and its imports, shows a fault until it is mended, and drops a game that no longer fits', async () => {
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
  });

  it('builds a folder for any path, which replaces only its own files', async () => {
    mkdirSync(site.path('site'));
    site.write('site/CNAME', 'mine');
    const build = (files) => site.sims(['web', ...files, '--build', 'site']);
    build(['schelling.ts']);
    const { length } = readdirSync(site.path('site/sims-scripts'));
    build(['nim.ts']);
    const scripts = readdirSync(site.path('site/sims-scripts'));
    expect([scripts.length, site.read('site/CNAME')]).toEqual([length, 'mine']);
    for (const name of scripts)
      expect(site.read(`site/sims-scripts/${name}`)).not.toContain(basename(site.path('')));

    const page = await site.open((await site.host('site')) + NIM);
    await button(page, 'take 1').click();
    await eventually(() => stat(page, 'Step')).toBe('1');

    site.write('site/index.html', 'mine');
    expect(() => build([])).toThrow(/index.html is not from sims web/);
    expect(site.read('site/index.html')).toBe('mine');
  });

  it.each([
    ['\nconst a = ;', /bad\.ts, line 2/],
    ['\n\nthrow new Error("No.");', /No\. \(bad\.ts, line 3/],
    ['\nexport default 7;', /must export by default a model.*bad\.ts, line 2/],
    [
      `\nimport 'node:fs';\nexport { default } from './crypt.js';`,
      /bad\.ts, line 2\)\. A page has none of Node/,
    ],
    [`\nimport 'no-such-package';`, /no-such-package.*bad\.ts, line 2/],
    [`\nimport { Mumy } from '@sims/halloween';\nexport default Mumy;`, /Mumy.*bad\.ts, line 2/],
    [`export { default } from './nim.js';`, /bad\.ts has the id "nim & co", as nim\.ts has/],
    [`export { maze as default } from '@sims/rpsls-maze';`, /as a stock model has/],
  ])('refuses the module %j', (source, message) => {
    site.write('bad.ts', source);
    for (const options of [
      ['--build', 'never'],
      ['--port', '0'],
    ])
      expect(() => site.sims(['web', 'nim.ts', 'bad.ts', ...options])).toThrow(
        expect.objectContaining({ status: 2, stderr: expect.stringMatching(message) }),
      );
  });
});
