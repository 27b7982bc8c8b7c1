// A table between `<!-- table NAME -->` and `<!-- end -->` is made from the code. `vitest run -u` rewrites it.
import { halloween } from '@sims/halloween';
import { GESTURES, maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { pages } from './pages';

const table = (headings, rows) =>
  [headings, headings.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const paramTable = (model, shown = () => true) =>
  table(
    ['name', 'default', 'meaning', 'allowed'],
    model.params
      .list()
      .filter(shown)
      .map(({ name, value, meaning, allowed }) => [`\`${name}\``, JSON.stringify(value), meaning, allowed]),
  );
const metricTable = (model) =>
  table(
    ['name', 'meaning'],
    Object.entries(model.metrics).map(([name, { meaning }]) => [`\`${name}\``, meaning]),
  );

const span = ({ min, max }) => (min === max ? min : `${min}–${max}`);
const { monsters, weapons } = halloween.params.defaults;

const TABLES = {
  'halloween params': () => paramTable(halloween, ({ name }) => !/^(monsters|weapons)\./.test(name)),
  'halloween metrics': () => metricTable(halloween),
  'halloween monsters': () =>
    table(
      ['kind', 'health', 'attack', ...Object.keys(weapons)],
      Object.entries(monsters).map(([kind, { health, attack, factors }]) => [
        kind,
        span(health),
        span(attack),
        ...Object.keys(weapons).map((weapon) => `×${factors[weapon]}`),
      ]),
    ),
  'halloween weapons': () =>
    table(
      ['kind', 'modifier', 'uses'],
      Object.entries(weapons).map(([kind, { modifier, uses }]) => [
        kind,
        span(modifier),
        uses ?? 'unlimited',
      ]),
    ),
  'maze params': () => paramTable(maze, ({ name }) => !name.startsWith('physicists.')),
  'maze metrics': () => metricTable(maze),
  'maze physicists': () =>
    table(
      ['physicist', 'letter', 'health', ...GESTURES],
      Object.entries(maze.create({ seed: 1 }).view().physicists).map(
        ([letter, { name, health, chances }]) => [
          name,
          letter,
          health,
          ...GESTURES.map((gesture) => `${chances[gesture]}%`),
        ],
      ),
    ),
  'zombie params': () => paramTable(zombie),
  'zombie metrics': () => metricTable(zombie),
};

it.for(pages.filter(({ text }) => text.includes('<!-- table ')))(
  'keeps the tables of $name true',
  async ({ path, text }) => {
    const fill = (_, start, name) => `${start}\n\n${TABLES[name]()}\n\n<!-- end -->`;
    const filled = text.replace(/(<!-- table (.*?) -->)[^]*?<!-- end -->/g, fill);
    await expect(
      await format(filled, { parser: 'markdown', embeddedLanguageFormatting: 'off' }),
    ).toMatchFileSnapshot(path);
  },
);

it.for(pages)('has no broken link in $name', ({ path, text }) => {
  const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(dirname(path), link)))).toEqual([]);
});
