import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { actionsOn, button, describeInBrowser, eventually, stat } from './browser';

const PAGE = `<title>A lesson</title>
<style>button, h1 { display: none } body { margin: 30px }</style>
<p class="card">Mine</p><a href="#notes">Notes</a>
<div id="one" style="width: 500px"></div><div id="two"></div>
<script type="module">
  import { mountPlayground } from '@sims/playground';
  import { maze } from '@sims/rpsls-maze';
  import { h } from 'preact';
  import nim from './nim.ts';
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

describeInBrowser("in somebody's own page", (site) => {
  let home, withBoards;
  async function hosted(html, outDir) {
    site.write('index.html', `<!doctype html><link rel="icon" href="data:,">${html}`);
    await build({ configFile: false, root: site.path(''), base: './', logLevel: 'error', build: { outDir } });
    return site.host(outDir);
  }

  beforeAll(async () => {
    copyFileSync(new URL('models/nim.ts', import.meta.url), site.path('nim.ts'));
    home = await hosted(PAGE, 'dist');
    withBoards = await hosted(PAGE_WITH_BOARDS, 'boards');
  });

  it.each(['docs/playground.md', 'packages/playground/README.md'])('runs the sample of %s', async (name) => {
    const text = readFileSync(new URL(`../../../${name}`, import.meta.url), 'utf8');
    site.write('sample.ts', /^```ts in-page\n([^]*?)^```/m.exec(text)[1]);
    const page = await site.open(
      await hosted('<div id="lesson"></div><script type="module" src="sample.ts"></script>', 'sample'),
    );
    await page.getByRole('heading', { name: /outbreak/i }).waitFor();
  });

  it('plays a lone model, and leaves the address, the title and the styles alone', async () => {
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

  it("takes a game's keys only while the focus is in it, and solves without a worker", async () => {
    const page = await site.open(withBoards);
    await page.keyboard.press('1');
    expect(await stat(page, 'Turn')).toBe('0');
    await page.locator('.goal').click();
    await page.keyboard.press('h');
    await page.getByText(/^Try "/).waitFor();
  });

  it('refuses two models that no link could tell apart', async () => {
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
