import { DOMParser } from 'linkedom';
import { expect, it } from 'vitest';
import { heatMap, histogram, lineChart } from '../src/charts';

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
