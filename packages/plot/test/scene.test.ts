import { createCanvas, loadImage } from '@napi-rs/canvas';
import { Rng } from '@sims/core';
import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { drawScene, SCENE_SIZE, sceneSvg } from '../src';
import { SceneGif, scenePng } from '../src/node';
import { sceneCanvas } from '../src/node/scene-canvas';

const [RED, BLUE] = ['#ff0000', '#0000ff'];
const MAP = [66, 70, 600, 600];
const TITLE = [60, 10, 700, 30];

function sceneOf(width, height, reds, blues, title = 'A scene') {
  const rng = new Rng(1);
  const layer = (color, shape, count) => {
    const draw = (cells) => Array.from({ length: count }, () => rng.below(cells));
    return { label: shape, color, shape, size: 1, x: draw(width), y: draw(height) };
  };
  return { title, width, height, layers: [layer(RED, 'circle', reds), layer(BLUE, 'triangle', blues)] };
}

/** How many pixels of a picture's part have each colour. */
async function colorsIn(picture, part) {
  const context = createCanvas(SCENE_SIZE.width, SCENE_SIZE.height).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(picture)), 0, 0);
  const { data } = context.getImageData(...part);
  const counts = { [RED]: 0, [BLUE]: 0 };
  for (let at = 0; at < data.length; at += 4) {
    const color = `#${((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16).padStart(6, '0')}`;
    counts[color] = (counts[color] ?? 0) + 1;
  }
  return counts;
}

describe.each([
  ['PNG', scenePng],
  ['SVG', sceneSvg],
])('a scene as %s', (_, draw) => {
  it('puts cell 0, 0 at the bottom left', async () => {
    const scene = sceneOf(2, 2, 0, 0);
    Object.assign(scene.layers[0], { x: [0], y: [0] });
    Object.assign(scene.layers[1], { x: [1], y: [1] });
    const [bottomLeft, topRight] = await Promise.all(
      [
        [66, 370, 300, 300],
        [366, 70, 300, 300],
      ].map((part) => colorsIn(draw(scene), part)),
    );
    expect([bottomLeft[BLUE], topRight[RED]]).toEqual([0, 0]);
    expect(Math.min(bottomLeft[RED], topRight[BLUE])).toBeGreaterThan(100);
  });

  it('shows the frame of an empty scene', async () => {
    const colors = await colorsIn(draw(sceneOf(40, 40, 0, 0)), [60, 64, 612, 612]);
    expect([colors[RED], colors['#59636e'] >= 2400]).toEqual([0, true]);
  });

  it.each([
    [1, 1],
    [1, 120],
    [120, 1],
    [30_000, 30_000],
  ])('hides nothing on a map of %i × %i', async (width, height) => {
    const colors = await colorsIn(draw(sceneOf(width, height, 10, 10)), [
      66,
      70,
      width < height ? 150 : 600,
      height < width ? 150 : 600,
    ]);
    expect(Math.min(colors[RED], colors[BLUE])).toBeGreaterThan(50);
  });

  it('keeps the kinds of 100,000 agents in proportion', async () => {
    const colors = await colorsIn(draw(sceneOf(2000, 2000, 75_000, 25_000)), MAP);
    expect(colors[RED] / colors[BLUE]).toBeCloseTo(3, 0);
  });

  it('still shows a rare kind in a crowd', async () => {
    expect((await colorsIn(draw(sceneOf(2000, 2000, 100_000, 3)), MAP))[BLUE]).toBeGreaterThan(25);
  });
});

it('draws text on a machine without fonts', async () => {
  const script = `
    import { GlobalFonts } from '@napi-rs/canvas';
    import { scenePng } from '@sims/plot/node';
    if (GlobalFonts.families.length > 0) throw new Error('There are fonts.');
    process.stdout.write(scenePng(${JSON.stringify(sceneOf(4, 4, 0, 0))}));`;
  const env = { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' };
  const picture = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    env,
    cwd: import.meta.dirname,
  });
  expect((await colorsIn(picture, TITLE))['#ffffff']).toBeLessThan(TITLE[2] * TITLE[3] - 300);
});

it("writes a PNG that the canvas's own decoder reads back to the very pixels", async () => {
  const scene = sceneOf(40, 40, 30, 30);
  const image = await loadImage(Buffer.from(scenePng(scene)));
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  expect(Buffer.compare(canvas.data(), sceneCanvas(scene).data())).toBe(0);
});

it('leaves nothing of one PNG in the next', () => {
  const first = scenePng(sceneOf(9, 9, 2, 2));
  scenePng(sceneOf(40, 40, 300, 300));
  expect(Buffer.compare(scenePng(sceneOf(9, 9, 2, 2)), first)).toBe(0);
});

it('keeps text as text in an SVG', () => {
  expect(sceneSvg(sceneOf(2, 2, 1, 1, '<script>&\0'))).toContain('&#60;script&#62;&#38;\\u0000');
});

it('refuses a scene that cannot be drawn', () => {
  expect(() => sceneSvg(sceneOf(0, 1, 0, 0))).toThrow(/at least 1 × 1/);
  expect(() => sceneSvg({ ...sceneOf(2, 2, 0, 0), layers: [{ label: 'odd', x: [1], y: [] }] })).toThrow(
    /odd needs a y/,
  );
});

it('writes a GIF frame by frame, with its delays', async () => {
  const chunks = [];
  const gif = new SceneGif((bytes) => chunks.push(bytes));
  gif.add(sceneOf(9, 9, 5, 5));
  gif.add(sceneOf(9, 9, 1, 1), 2000);
  gif.finish();
  const bytes = Buffer.concat(chunks);
  const delays = chunks
    .slice(0, 2)
    .map((chunk) => Buffer.from(chunk))
    .map((chunk) => chunk.readUInt16LE(chunk.indexOf(Buffer.of(0x21, 0xf9, 4)) + 4));
  expect([bytes.subarray(0, 6).toString(), delays, bytes.at(-1)]).toEqual(['GIF89a', [30, 200], 0x3b]);
  expect((await colorsIn(bytes, MAP))[RED]).toBeGreaterThan(500);
});

describe('an area', () => {
  const GREEN = '#00ff00';
  const walled = (side, rectangle) => ({
    ...sceneOf(side, side, 0, 0),
    areas: [{ label: 'walls', color: GREEN, rectangles: [rectangle] }],
  });
  const SOUTH_WEST = { x: 0, y: 0, width: 5, height: 2 };

  it('covers its cells, and has a place in the legend', async () => {
    const picture = scenePng(walled(10, SOUTH_WEST));
    expect((await colorsIn(picture, MAP))[GREEN]).toBe(300 * 120);
    expect((await colorsIn(picture, [66, 550, 300, 120]))[GREEN]).toBe(300 * 120);
    expect(sceneSvg(walled(10, SOUTH_WEST))).toContain('>walls<');
  });

  it('shows though it is thinner than a pixel', async () => {
    const picture = scenePng(walled(30_000, { x: 700, y: 0, width: 1, height: 30_000 }));
    expect((await colorsIn(picture, MAP))[GREEN]).toBe(600);
  });

  it('brings its colour to a GIF in which it comes late', () => {
    const chunks = [];
    const gif = new SceneGif((bytes) => chunks.push(Buffer.from(bytes)));
    gif.add(sceneOf(10, 10, 0, 0));
    gif.add(walled(10, SOUTH_WEST));
    // A palette has at most 256 colours of 3 bytes, and comes first in its frame.
    expect(chunks.map((chunk) => chunk.subarray(0, 800).includes(Buffer.of(0, 255, 0)))).toEqual([
      false,
      true,
    ]);
  });
});

/** The colour at shares of the map's width and height, from its bottom left. */
async function colorsAt(picture, ...spots) {
  const parts = spots.map(([x, y]) => [Math.floor(66 + 600 * x), Math.floor(670 - 600 * y), 1, 1]);
  const counts = await Promise.all(parts.map((part) => colorsIn(picture, part)));
  return counts.map((one) => Object.keys(one).find((color) => one[color] > 0));
}

function gifOf(scene) {
  const chunks = [];
  const gif = new SceneGif((bytes) => chunks.push(bytes));
  gif.add(scene);
  gif.finish();
  return Buffer.concat(chunks);
}

const WHITE = '#ffffff';
const mapOf = (side, parts) => ({ title: 'A scene', width: side, height: side, layers: [], ...parts });
const rasterOf = (side, values, more) =>
  mapOf(side, { raster: { label: 'grass', values, colors: [RED, BLUE], ...more } });
const QUARTERS = [
  [0.25, 0.25],
  [0.75, 0.25],
  [0.25, 0.75],
  [0.75, 0.75],
];

describe.each([
  ['PNG', scenePng],
  ['SVG', sceneSvg],
  ['GIF', gifOf],
])('an agent model as %s', (_, draw) => {
  it('colours each cell of a raster on its scale, from the bottom left', async () => {
    const picture = draw(rasterOf(2, Float64Array.of(10, 99, 12, NaN), { min: 10, max: 16 }));
    const [least, beyond, third, blank] = await colorsAt(picture, ...QUARTERS);
    expect([least, beyond, blank]).toEqual([RED, BLUE, WHITE]);
    // A GIF's palette rounds a little.
    expect(third).toMatch(/^#a[6-e]005[1-9]$/);
  });

  it('puts an arrow on its point, along its heading', async () => {
    const layer = {
      label: 'birds',
      shape: 'arrow',
      color: RED,
      size: 10,
      x: [0.25],
      y: [0.75],
      heading: { x: [3], y: [3] },
    };
    const picture = draw(mapOf(1, { continuous: true, axes: false, layers: [layer] }));
    const around = [
      [0.25, 0.75],
      [0.32, 0.82],
      [0.18, 0.68],
      [0.32, 0.68],
      [0.25, 0.87],
    ];
    expect(await colorsAt(picture, ...around)).toEqual([RED, RED, WHITE, WHITE, WHITE]);
  });

  it('joins the centres of cells by an edge', async () => {
    const edges = [{ label: 'links', color: '#000000', from: { x: [0], y: [0] }, to: { x: [1], y: [1] } }];
    const colors = await colorsAt(
      draw(mapOf(2, { axes: false, edges })),
      [0.5, 0.5 + 1 / 1200],
      [0.1, 0.1],
      [0.6, 0.4],
    );
    expect(colors.map((color) => color === WHITE)).toEqual([false, true, true]);
  });
});

describe('a raster', () => {
  it('has its scale in the legend, or its kinds', () => {
    expect(sceneSvg(rasterOf(2, [1, -2, 7.5, Infinity]))).toMatch(/>grass<[^]*>-2<[^]*>7.5</);
    expect(sceneSvg(rasterOf(1, [1], { names: ['ash', 'tree'] }))).toMatch(/>ash<[^]*>tree</);
  });

  it('shows the mean of the cells under a pixel, in a small file', async () => {
    const checks = Uint8Array.from({ length: 1200 * 1200 }, (_, cell) => (cell % 2) * 2);
    const scene = rasterOf(1200, checks, { max: 3 });
    const png = scenePng(scene);
    expect((await colorsIn(png, MAP))['#aa0055']).toBe(600 * 600);
    expect(Math.max(png.length, sceneSvg(scene).length)).toBeLessThan(50_000);
  });

  it('follows the scale of its canvas', () => {
    const context = createCanvas(420, 360).getContext('2d');
    context.scale(0.5, 0.5);
    drawScene(context, rasterOf(2, [0, 1, 1, 1], { names: ['ash', 'tree'] }));
    const at = (x, y) => [...context.getImageData(x, y, 1, 1).data].slice(0, 3);
    expect([at(182, 185), at(183, 185), at(182, 184)]).toEqual([
      [255, 0, 0],
      [0, 0, 255],
      [0, 0, 255],
    ]);
  });

  it.each([
    [rasterOf(2, [1, 2, 3]), /each of 2 × 2 cells, and has 3/],
    [rasterOf(1, [2], { names: ['ash', 'tree'] }), /no name for the value 2/],
    [rasterOf(1, [0], { names: ['a', 'b', 'c'] }), /at least 3 colours/],
    [rasterOf(1, [0], { colors: [RED, 'grene'] }), /not .grene/],
    [rasterOf(1, [0], { min: 2, max: 1 }), /from 2 to 1/],
  ])('is refused when it cannot be drawn (%#)', (scene, message) => {
    expect(() => sceneSvg(scene)).toThrow(message);
  });
});

it('keeps a crowd on the far edge of a continuous map on that edge', async () => {
  const y = Array.from({ length: 10_000 }, (_, index) => index / 10_000);
  const layers = [{ label: 'birds', shape: 'circle', color: RED, size: 1, x: y.map(() => 1), y }];
  const picture = scenePng(mapOf(1, { continuous: true, layers }));
  expect([(await colorsIn(picture, MAP))[RED], (await colorsIn(picture, [663, 70, 3, 600]))[RED]]).toEqual([
    1800, 1800,
  ]);
});

it('says so when it draws only some edges', () => {
  const ends = { x: new Uint8Array(50_000), y: new Uint8Array(50_000) };
  const svg = sceneSvg(mapOf(2, { edges: [{ label: 'links', color: RED, from: ends, to: ends }] }));
  expect([svg.includes('>20,000 of 50,000<'), svg.match(/M216,520/g).length]).toEqual([true, 20_000]);
});

it('leaves nothing of one raster in the next', async () => {
  const pictures = [0, 1].map((value) => scenePng(rasterOf(1, [value], { max: 1 })));
  const colors = await Promise.all(pictures.map((picture) => colorsAt(picture, [0.5, 0.5])));
  expect(colors.flat()).toEqual([RED, BLUE]);
});
