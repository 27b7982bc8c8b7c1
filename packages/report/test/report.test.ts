import { expect, it } from 'vitest';
import { figureFiles, reportPage } from '../src';
import { estimateText } from '../src/internal';

const EVIL = '"><script>&\u001b';
const chart = {
  title: EVIL,
  note: EVIL,
  valueLabel: EVIL,
  rowLabel: EVIL,
  rows: [EVIL],
  style: 'bars',
  groups: [{ label: EVIL, values: [{ value: 1 }] }],
};
const figure = (name) => ({ name, kind: 'rows', chart });

it('keeps text as text in every kind of block', () => {
  const inlines = [
    EVIL,
    { code: EVIL },
    { link: `javascript:${EVIL}`, text: EVIL },
    { anchor: '"><script>', text: EVIL },
  ];
  const page = reportPage({
    title: EVIL,
    blocks: [
      { heading: EVIL },
      { text: inlines },
      { listing: '</pre><script>' },
      { figures: [figure('a')] },
      { table: { title: EVIL, headings: [EVIL], rows: [inlines], labels: 1 } },
    ],
  });
  for (const live of ['<script', '\u001b', 'href="javascript:']) expect(page).not.toContain(live);
  expect(page.match(/&lt;script/g).length).toBeGreaterThan(15);
});

it('names its files so that none leaves their folder or replaces another', async () => {
  const names = [];
  for await (const [name] of figureFiles(['mean-a/b', 'mean-A b'].map(figure))) names.push(name);
  expect(names).toEqual(['mean-a-b.svg', 'mean-a-b.png', 'mean-A-b-2.svg', 'mean-A-b-2.png']);
});

it('rounds a mean to what its interval makes meaningful', () => {
  expect([
    estimateText({ mean: 12.3456, low: 12.1, high: 12.6 }),
    estimateText({ mean: 0, low: 0, high: 0.0038 }),
  ]).toEqual(['12.35 ± 0.25', '0.0000 (0.0000 to 0.0038)']);
});
