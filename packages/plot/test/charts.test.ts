import { createCanvas, loadImage } from '@napi-rs/canvas';
import { DOMParser } from 'linkedom';
import { expect, it } from 'vitest';
import { heatMap, histogram, lineChart, rowChart } from '../src/charts';
import { chartPng } from '../src/node';

const parse = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml');
const texts = (svg) => [...parse(svg).querySelectorAll('text')].map((text) => text.textContent);
const labels = { title: 'Title', xLabel: 'across', yLabel: 'up', valueLabel: 'value' };

it('draws each line with its label, and a band where it has one', () => {
  const lines = [
    {
      label: 'plain',
      color: '#111111',
      points: [
        { x: 0, y: 1 },
        { x: 1, y: 2 },
      ],
    },
    {
      label: 'banded',
      color: '#222222',
      points: [
        { x: 0, y: 1, low: 0, high: 2 },
        { x: 1, y: 3, low: 2, high: 4 },
      ],
    },
  ];
  const svg = lineChart({ ...labels, lines });
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(texts(svg)).toEqual(expect.arrayContaining(['Title', 'across', 'up', 'plain', 'banded']));
  expect(
    ['line', 'area'].map((mark) => parse(svg).querySelectorAll(`[aria-label=${mark}] path`).length),
  ).toEqual([2, 1]);
});

it('does not join points along names, and gives each its interval', () => {
  const points = ['b', 'a'].map((x) => ({ x, y: 1, low: 0, high: 2 }));
  const chart = parse(lineChart({ ...labels, lines: [{ points }] }));
  expect(
    ['[aria-label=line] path', '[aria-label=rule] line'].map((mark) => chart.querySelectorAll(mark).length),
  ).toEqual([0, 2]);
});

it('draws a bar for each bin, as tall as its count', () => {
  const svg = histogram({ ...labels, bins: [1, 3].map((count, from) => ({ from, to: from + 1, count })) });
  const [low, tall] = [...parse(svg).querySelectorAll('[aria-label=rect] rect')].map((bar) =>
    bar.getAttribute('height'),
  );
  expect(tall / low).toBeCloseTo(3);
});

it('colours each cell by its value, with its number and its link', () => {
  const svg = heatMap({
    ...labels,
    cells: [
      { x: 1, y: 'a', value: 0, href: '#one' },
      { x: 2, y: 'a', value: 12.345 },
    ],
  });
  const fills = [...parse(svg).querySelectorAll('[aria-label=cell] rect')].map((cell) =>
    cell.getAttribute('fill'),
  );
  expect(fills).toEqual(['#440154', '#fde725']);
  expect(texts(svg)).toContain('12.3');
  expect(svg).toContain('href="#one"');
});

it('draws no data, and data without spread', () => {
  const charts = [
    heatMap({ ...labels, cells: [] }),
    heatMap({ ...labels, cells: [{ x: 1, y: 1, value: 5 }] }),
    lineChart({ ...labels, lines: [] }),
  ];
  for (const svg of charts) expect([texts(svg)[0], /NaN|Infinity/.test(svg)]).toEqual(['Title', false]);
});

it('keeps text as text', () => {
  const evil = '"><script>&';
  const all = { title: evil, xLabel: evil, yLabel: evil, valueLabel: evil };
  const charts = [
    heatMap({ ...all, cells: [{ x: evil, y: evil, value: 1 }] }),
    lineChart({ ...all, lines: [{ label: evil, points: [{ x: 1, y: 1 }] }] }),
  ];
  for (const svg of charts)
    expect([svg.includes('<script'), texts(svg).includes(evil)]).toEqual([false, true]);
});

it('marks moments, with one line and label for those that fall together', () => {
  const moments = [
    { x: 1, label: '<a> falls' },
    { x: 2, label: 'b begins' },
    { x: 1, label: 'c ends' },
  ];
  const svg = lineChart({
    ...labels,
    lines: [
      {
        points: [
          { x: 0, y: 1 },
          { x: 3, y: 2 },
        ],
      },
    ],
    moments,
  });
  expect(texts(svg)).toEqual(expect.arrayContaining(['<a> falls, c ends', 'b begins']));
  expect(parse(svg).querySelectorAll('[stroke-dasharray] line')).toHaveLength(2);
});

it('breaks a line and its bands where there is no value, and still shows a value that stands alone', () => {
  const points = [1, 2, NaN, 4, NaN, 6, 7].map((y, x) => (y ? { x, y, low: y - 1, high: y + 1 } : { x, y }));
  const svg = lineChart({ ...labels, lines: [{ points }] });
  const pieces = (mark) =>
    parse(svg).querySelector(`[aria-label=${mark}] path`).getAttribute('d').match(/M/g).length;
  expect([pieces('line'), pieces('area')]).toEqual([3, 3]);
  expect(parse(svg).querySelectorAll('[aria-label=rule] line')).toHaveLength(1);
  expect(svg).not.toContain('NaN');
});

it.each([3, 40])('gives each of eight lines of %i points bars that no other covers', (length) => {
  const points = Array.from({ length }, (_, x) => ({ x, y: 1, low: 0, high: 2 }));
  const lines = Array.from({ length: 8 }, () => ({ points }));
  const chart = parse(lineChart({ ...labels, lines, hasBars: true }, { width: 360 }));
  const bars = [...chart.querySelectorAll('[aria-label=rule] line')];
  const shiftOf = (bar) =>
    parseFloat(bar.parentNode.getAttribute('transform')?.slice('translate('.length) ?? 0);
  const places = bars.map((bar) => Number(bar.getAttribute('x1')) + shiftOf(bar)).sort((a, b) => a - b);
  expect(new Set(bars.map((bar) => bar.parentNode.getAttribute('stroke'))).size).toBe(8);
  expect(Math.min(...places.slice(1).map((x, index) => x - places[index]))).toBeGreaterThanOrEqual(3.99);
});

it.each([300, 360, 560])('fits every kind of chart, with long labels whole, in %i pixels', (width) => {
  const long = 'aVeryLongName.thatGoesOnAndOn, and has WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW';
  const all = { title: long, xLabel: long, yLabel: long, valueLabel: long, rowLabel: long };
  const names = Array.from({ length: 30 }, (_, index) => `column ${index}`);
  const charts = [
    lineChart({ ...all, lines: [{ label: long, points: [{ x: 1, y: 1e9 }] }] }, { width }),
    histogram({ ...all, bins: [{ from: 0, to: 1, count: 3 }] }, { width }),
    rowChart({ ...all, rows: [long], groups: [{ values: [{ value: 1 }] }], style: 'bars' }, { width }),
    heatMap({ ...all, cells: names.map((x) => ({ x, y: long, value: 1 })) }, { width }),
  ];
  const letters = (text) => text.replaceAll(' ', '');
  for (const svg of charts) {
    expect(Number(parse(svg).documentElement.getAttribute('width'))).toBeLessThanOrEqual(width);
    expect(texts(svg).map(letters)).toContain(letters(long));
  }
  expect(texts(charts[3])).toEqual(expect.arrayContaining(names));
});

it('keeps the lines of a wrapped label apart in a PNG', async () => {
  const row = 'HHHHHHHHHH HHHHHHHHHH HHHHHHHHHH';
  const chart = { title: '', rowLabel: '', valueLabel: '', rows: [row], groups: [], style: 'dots' };
  const image = await loadImage(Buffer.from(await chartPng(rowChart(chart, { width: 300 }))));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const hasInk = (y) => context.getImageData(120, y, 60, 1).data.some((byte) => byte < 128);
  const rows = Array.from({ length: image.height }, (_, y) => (hasInk(y) ? '#' : ' ')).join('');
  expect(rows.match(/#+/g)).toHaveLength(3);
});
