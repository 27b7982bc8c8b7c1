/* global document, getComputedStyle */
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { chromiumFor } from '../../../scripts/chromium.mjs';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { useSweep } from './sweep';

const sweep = useSweep();
const executablePath = chromiumFor('reports');
const LONG = 'aParameterWithAVeryLongNameThatGoesOnAndOnWellPastAnyMargin';
const KINDS = 'offensiveMage,defensiveMage,<b>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</b>';
const MODEL = `export default function* ({ ${LONG}, ${LONG}Too, a, size, kind }, rng) {
  for (let step = 0; step < 5; step++) yield { ${LONG}Result: 2e9 * rng.float(), tiny: rng.float() / 1e9 };
}`;
const RISE = `export default function* ({ ${LONG} }, rng) {
  for (let step = 0; step < 6; step++) yield { y: ${LONG} * step + rng.float() };
}`;
const PARTIES = '[warrior,rogue],[offensiveMage,defensiveMage,warrior,rogue],[warrior,warrior,defensiveMage]';

/** In the page: what a reader would stumble on. */
function faultsOfPage() {
  const faults = [];
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push('It scrolls sideways.');
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.getBoundingClientRect().width);
  for (const element of shown('text, td, th, p, code, pre')) {
    const matrix = element.getScreenCTM?.();
    const size =
      parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < 11) faults.push(`Small: ${element.textContent}`);
  }
  if (shown('.figure > svg').length !== shown('.figure').length) faults.push('A chart is not shown once.');
  for (const svg of shown('.figure > svg')) {
    const frame = svg.getBoundingClientRect();
    if (frame.right > document.documentElement.clientWidth) faults.push('A chart is wider than the screen.');
    const texts = [...svg.querySelectorAll('text')].map((text) => [
      text.textContent,
      text.getBoundingClientRect(),
    ]);
    texts.forEach(([text, box], index) => {
      if (
        box.left < frame.left ||
        box.right > frame.right ||
        box.top < frame.top ||
        box.bottom > frame.bottom
      )
        faults.push(`Cut: ${text}`);
      const overlap = (other, from, to) => Math.min(box[to], other[to]) - Math.max(box[from], other[from]);
      const hit = texts
        .slice(index + 1)
        .find(([, other]) => overlap(other, 'left', 'right') > 1 && overlap(other, 'top', 'bottom') > 2);
      if (hit) faults.push(`${text} runs into ${hit[0]}`);
    });
  }
  return faults;
}

describe.skipIf(!executablePath)('a report at 390 pixels and on a desktop', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  async function open(args) {
    sweep.write('long.mjs', MODEL);
    sweep.write('measures.yaml', 'walls: { fence: { x: 9, y: 0, width: 1, height: 40, at: 3, until: 30 } }');
    sweep.write('none.yaml', '');
    sweep.write('rise.mjs', RISE);
    sweep.write('rise.csv', 'step,y\n1,2\n3,4\n5,7\n');
    expect(await sweep.run(`${args} --seed 1 --out here`)).toMatchObject({ status: 0 });
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    await page.goto(pathToFileURL(sweep.path('here/report.html')).href);
    return page;
  }

  it.each([
    ...releaseOnly(['one point', `run long.mjs --replicates 50 --series tiny`]),
    ...releaseOnly([
      '41 columns and long names',
      `run long.mjs --vary ${LONG}=1000..1040 --vary ${LONG}Too=${KINDS} --series ${LONG}Result`,
    ]),
    ...releaseOnly(
      ['names both ways', `run long.mjs --vary a=${KINDS} --vary ${LONG}=${KINDS}`],
      ['long names alone', `run long.mjs --vary ${LONG}=${KINDS} --replicates 9 --paired`],
      ['a long name along a line', `run long.mjs --vary ${LONG}=1e9..2e9:1e8 --replicates 9`],
    ),
    [
      'presets',
      'run zombie --vary preset=none.yaml,measures.yaml --vary humans=9,99 --paired --replicates 3 --plots --metric slain --series slain --count humanDied.cause',
    ],
    ...releaseOnly(
      ['parties', `run rpg --vary party=${PARTIES} --vary difficulty=1..4 --set hours=1 --metric survivors`],
      ['a sensitivity study', `sensitivity rise.mjs --param ${LONG}=0..2 --metric y --samples 64`],
      ['a tuning', `tune rise.mjs --param ${LONG}=0..2 --target y=6 --tolerance 1`],
      ['a fit', `fit rise.mjs --param ${LONG}=0..2 --observed rise.csv`],
    ),
    ...releaseOnly(['the classic sweep', '--set timesteps=1']),
  ])('is legible with %s, and links to its files', async (_, args) => {
    const page = await open(args);
    expect(await page.locator('.figure').count()).toBeGreaterThan(0);
    for (const width of [1280, 900, 390]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(faultsOfPage), `at ${width}`).toEqual([]);
    }
    // However many rows it has, a table scrolls in a frame that fits the screen.
    for (const table of await page.locator('.rows').all())
      expect((await table.boundingBox()).height).toBeLessThan(800);
    expect(await page.locator('b').count()).toBe(0);

    const links = await page
      .locator('a[href]:not([href^="#"])')
      .evaluateAll((all) => all.map(({ href }) => href));
    const plots = existsSync(sweep.path('here/plots'))
      ? sweep.list('here/plots').map((name) => `plots/${name}`)
      : [];
    const files = [
      ...sweep.list('here').filter((name) => name.endsWith('.csv') || /^(study|answer)\./.test(name)),
      ...plots,
    ];
    expect(links.map((link) => fileURLToPath(link)).sort()).toEqual(
      files.map((name) => sweep.path(`here/${name}`)).sort(),
    );
  });

  it.runIf(isRelease)('has every label whole, every row, and axes that name the metric', async () => {
    const page = await open(`run long.mjs --vary size=1000..1040 --vary kind=${KINDS},a,b,c --metric tiny`);
    const labels = await page.locator('.figure > svg:first-child text').allTextContents();
    expect(labels).toEqual(
      expect.arrayContaining([
        'mean tiny',
        ...KINDS.split(','),
        ...Array.from({ length: 41 }, (_, index) => String(1000 + index)),
      ]),
    );
    expect(await page.locator('tbody tr').count()).toBe(41 * 6);
  });
});
