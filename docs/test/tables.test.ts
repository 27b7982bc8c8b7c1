// What stands between `<!-- table NAME -->` or `<!-- example FILE -->` and `<!-- end -->` is made from the code.
// `vitest run -u` rewrites it.
import { halloween } from '@sims/halloween';
import { rpg } from '@sims/rpg-party';
import { GESTURES, maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { pages, root } from './pages';

const table = (headings, rows) =>
  [headings, headings.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const paramTable = (model, shown = () => true) =>
  table(
    ['name', 'default', 'meaning'],
    model.params
      .list()
      .filter(shown)
      .map(({ name, value, meaning }) => [`\`${name}\``, JSON.stringify(value), meaning]),
  );
const metricTable = (model, shown = () => true) =>
  table(
    ['name', 'meaning'],
    Object.entries(model.metrics)
      .filter(([name]) => shown(name))
      .map(([name, { meaning }]) => [`\`${name}\``, meaning]),
  );

const span = ({ min, max }) => (min === max ? min : `${min}–${max}`);
const { monsters, weapons } = halloween.params.defaults;

const { adventurers, spells } = rpg.params.defaults;
const ability = (range) => (range.max > 0 ? span(range) : '');
const attack = (chance, damage) => (chance.max > 0 ? `${span(chance)}%, ${span(damage)}` : '');
const FIGHTER_HEADINGS = ['health', 'close', 'ranged', 'magic, mana', 'armour', 'dodge', 'spells'];
const fighterCells = (kind) => [
  span(kind.health),
  attack(kind.closeHit, kind.closeDamage),
  attack(kind.rangedHit, kind.rangedDamage),
  attack(kind.offensiveMagic.max > 0 ? kind.offensiveMagic : kind.defensiveMagic, kind.mana),
  ability(kind.armor),
  ability(kind.dodge),
  kind.spells.join(', '),
];
const EFFECTS = {
  bolt: (power) => `${power} damage`,
  blast: (power) => `${power} damage to each`,
  drain: (power) => `${power} damage, which heals the caster`,
  barrier: (power, rounds) => `stops ${power} damage in all, for ${rounds} more rounds`,
  armor: (power, rounds) => `takes ${power} off every blow, for ${rounds} more rounds`,
  veil: (power, rounds) => `takes ${power} off the chance of weapons to hit, for ${rounds} more rounds`,
};
const rowsOf = (kinds, cells) => Object.entries(kinds).map(([name, kind]) => [name, ...cells(kind)]);

const presetTable = ({ presets }) => {
  const settings = (value, name) => {
    if (typeof value !== 'object') return [`\`${name}\` ${value}`];
    if ('min' in value) return [`\`${name}\` ${span(value)}`];
    return Object.entries(value).flatMap(([key, part]) => settings(part, name ? `${name}.${key}` : key));
  };
  return table(
    ['preset', 'sets'],
    Object.entries(presets).map(([name, { params }]) => [
      `\`${name}\``,
      settings(params).join(', ') || 'nothing',
    ]),
  );
};

const TABLES = {
  'rpg params': () => paramTable(rpg, ({ name }) => !/^(adventurers|bestiary|spells|potions)\./.test(name)),
  'rpg presets': () => presetTable(rpg),
  'rpg metrics': () => metricTable(rpg, (name) => !/^(warrior|rogue|\w+Mage)/.test(name)),
  'rpg adventurers': () =>
    table(
      ['type', ...FIGHTER_HEADINGS, 'exposure'],
      rowsOf(adventurers, (kind) => [...fighterCells(kind), kind.exposure]),
    ),
  'rpg spells': () =>
    table(
      ['spell', 'mana', 'most targets', 'does'],
      rowsOf(spells, ({ effect, cost, targets, power, rounds }) => [
        cost,
        targets,
        EFFECTS[effect](span(power), rounds),
      ]),
    ),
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
  'halloween presets': () => presetTable(halloween),
  'maze presets': () => presetTable(maze),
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

const example = (file) =>
  `\`\`\`${extname(file).slice(1)} title=${basename(file)}\n${readFileSync(join(root, 'examples/src', file), 'utf8')}\`\`\``;

it.for(pages.filter(({ text }) => text.includes('<!-- end -->')))(
  'keeps the tables and examples of $name true',
  async ({ path, text }) => {
    const fill = (_, start, kind, name) =>
      `${start}\n\n${kind === 'table' ? TABLES[name]() : example(name)}\n\n<!-- end -->`;
    const filled = text.replace(/(<!-- (table|example) (.*?) -->)[^]*?<!-- end -->/g, fill);
    await expect(
      await format(filled, { parser: 'markdown', embeddedLanguageFormatting: 'off' }),
    ).toMatchFileSnapshot(path);
  },
);

// Code has no links or headings, but it may have `[name](` and `# `.
const proseOf = (text) => text.replace(/^```[^]*?^```$/gm, '');
const anchorsOf = (path) =>
  proseOf(readFileSync(path, 'utf8'))
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

it.for(pages)('has no broken link in $name', ({ path, text }) => {
  const links =
    proseOf(text)
      .replace(/`[^`\n]*`/g, '')
      .match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  const isBroken = (link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});

it('has every page of the manual in its index', () => {
  const index = readFileSync(join(root, 'docs/README.md'), 'utf8');
  const names = pages.filter(({ name }) => /^docs\/(?!README)/.test(name)).map(({ name }) => basename(name));
  expect(names.filter((name) => !index.includes(`](${name}`))).toEqual([]);
});
