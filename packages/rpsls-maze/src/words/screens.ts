import { capitalize, formatNumber, listOf, sideBySide, textTable } from '@sims/core/internal';
import { addressText, isInside } from '../address';
import { GESTURES, verbFor } from '../gestures';
import type { MazeView, PhysicistKind } from '../view';

/** The maze with each living physicist's letter, and the hero as `@`, with the hero's address and health. */
export function textMap({ size, cells, hero }: MazeView): string[] {
  const lines = Array.from({ length: size + 2 }, (_, line) => line);
  const label = (line: number): string => (line >= 1 && line <= size ? String(line) : '');
  const cell = (row: number, column: number): string => {
    if (row === hero.address.row && column === hero.address.column) return '@';
    return isInside({ row, column }, size) ? cells[row - 1]!.charAt(column - 1) : '';
  };
  const rows = lines.filter((row) => label(row) !== '' || row === hero.address.row);
  const table = [
    ['', ...lines.map(label)],
    ...rows.map((row) => [label(row), ...lines.map((column) => cell(row, column))]),
  ];
  const width = String(size).length + 1;
  return [
    ...table.map((row) => ` ${row.map((text) => text.padStart(width)).join('')}`.trimEnd()),
    `${hero.name} (@) is at ${addressText(hero.address, size)}, with ${formatNumber(hero.health)} health.`,
  ];
}

/** Each physicist's letter, health and habits. */
export function physicistsText({ physicists }: MazeView): string[] {
  const rows = Object.entries(physicists).map(([letter, { name, health, chances }]) => [
    `${letter} ${name}`,
    formatNumber(health),
    ...GESTURES.map((gesture) => `${chances[gesture]}%`),
  ]);
  return textTable([['', 'health', ...GESTURES.map(capitalize)], ...rows], 'lrrrrrr');
}

/** The maze, and beside it the habits of the physicist whom the hero faces, or else the favourites of all. */
export function positionText(view: MazeView): string[] {
  const map = textMap(view);
  const side = view.duel ? habitsText(view.duel) : favouritesText(view);
  const ruled = side.map((line) => ` | ${line.trimStart()}`);
  return [...sideBySide(map.slice(0, -1), ruled), ...map.slice(-1)];
}

function habitsText({ name, health, chances }: PhysicistKind): string[] {
  const rows = GESTURES.toSorted((first, second) => chances[second] - chances[first]).map((gesture) => {
    const winners = GESTURES.filter((winner) => verbFor(winner, gesture)).map(capitalize);
    return [capitalize(gesture), `${chances[gesture]}%`, winners.join(', ')];
  });
  return [
    `${name} has ${formatNumber(health)} health.`,
    ...textTable([['throws', '', 'beaten by'], ...rows], 'lrl'),
  ];
}

function favouritesText({ physicists }: MazeView): string[] {
  const rows = Object.entries(physicists).map(([letter, { name, health, chances }]) => {
    const favourites = GESTURES.filter((gesture) => chances[gesture] > 100 / GESTURES.length);
    return [`${letter} ${name} ${formatNumber(health)}`, favourites.map(capitalize).join(', ') || 'none'];
  });
  return textTable([['who, health', 'favourites'], ...rows], 'll');
}

/** What beats what. */
export function gesturesText(): string[] {
  return GESTURES.map((winner) => {
    const feats = GESTURES.filter((loser) => verbFor(winner, loser)).map(
      (loser) => `${verbFor(winner, loser)!} ${capitalize(loser)}`,
    );
    return `  ${capitalize(winner)} ${listOf(feats)}`;
  });
}
