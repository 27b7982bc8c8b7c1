import type { Address } from '@sims/core';
import { countOf, formatNumber, listOf, sideBySide, textTable } from '@sims/core/internal';
import { foresee } from '../forecast';
import { homeAt, type HalloweenView, type HomeView } from '../view';
import { addressText, amountText } from './describe';

/** What fits an 80 by 24 terminal. */
const MAP_WINDOW = { rows: 9, columns: 6 };

const LEGEND = ['    @ you     ( +4) a haven', '    [2m -30] 2 monsters, costing 30'];
const SLOTS_A_LINE = 3;

const signed = (amount: number): string => (amount > 0 ? `+${formatNumber(amount)}` : formatNumber(amount));

/** Health, the hostiles left and the turn, in one line. */
export function statusText({ player, maxHealth, hostiles, turns }: HalloweenView): string {
  const health =
    formatNumber(Math.max(0, player.health)) + (maxHealth === null ? '' : `/${formatNumber(maxHealth)}`);
  return `Health ${health}, ${countOf(hostiles, 'monster')} left, turn ${formatNumber(turns)}`;
}

/** The homes around an address, or all of them if they fit, with the player, the hostiles left and the havens. */
export function textMap(view: HalloweenView, centre: Address = view.player.home): string[] {
  const window = (middle: number, size: number, total: number): number[] => {
    const first = Math.max(1, Math.min(middle - (size >> 1), total - size + 1));
    return Array.from({ length: Math.min(size, total) }, (_, index) => first + index);
  };
  const rows = window(centre.row, MAP_WINDOW.rows, view.rows);
  const columns = window(centre.column, MAP_WINDOW.columns, view.columns);
  const cell = (home: HomeView): string => {
    const monsters = home.hostiles > 0 ? `${home.hostiles}m` : '  ';
    const gain = home.toll === 0 && home.hostiles === 0 ? '' : signed(-home.toll);
    const inside = `${monsters} ${gain.padStart(4)}`;
    const marker = home === homeAt(view) ? '@' : ' ';
    return home.toll < 0 ? `${marker}(${inside})` : `${marker}[${inside}]`;
  };
  const table = [
    ['', ...columns.map((column) => `${column}    `)],
    ...rows.map((row) => [String(row), ...columns.map((column) => cell(homeAt(view, { row, column })))]),
  ];
  const isPart = rows.length < view.rows || columns.length < view.columns;
  return [
    ...sideBySide(textTable(table, 'r'.repeat(columns.length + 1)), LEGEND),
    ...(isPart
      ? [`  This is a part of ${view.rows} × ${view.columns} homes. "map ROW,COLUMN" shows another.`]
      : []),
  ];
}

/** Who lives in a home, and what a turn there does. */
export function homeText(view: HalloweenView, address: Address = view.player.home): string[] {
  const { residents, toll, hostiles } = homeAt(view, address);
  const name = `Home ${addressText(address)}`;
  if (residents.length === 0) return [`${name} is empty.`];
  const doubt = view.unknownRules && hostiles > 0 ? ', if none plays a trick' : '';
  const heading = `${name}${toll < 0 ? ' is a haven' : ''}: a turn here ${tollEffect(toll)}${doubt}.`;
  const persons = residents.filter(({ hostile }) => !hostile);
  const candy = persons.reduce((sum, person) => sum + person.candy, 0);
  const personsLine =
    persons.length > 0
      ? [`  ${countOf(persons.length, 'Person')}, giving ${formatNumber(candy)} candy a turn`]
      : [];
  const rows = residents
    .filter(({ hostile }) => hostile)
    .map(({ kind, health, attack }) => [
      kind,
      `${amountText(health)} health`,
      `${formatNumber(attack)} attack`,
      weaknessText(view, kind),
    ]);
  return [heading, ...textTable(rows, 'lrrl'), ...personsLine];
}

function tollEffect(toll: number): string {
  if (toll === 0) return 'does nothing to you';
  return `${toll > 0 ? 'costs' : 'gives'} ${formatNumber(Math.abs(toll))} health`;
}

/** The health of the monsters in the player's home. */
export function standingText(view: HalloweenView): string[] {
  const hostiles = homeAt(view).residents.filter(({ hostile }) => hostile);
  const healths = hostiles.map(({ kind, health }) => `${kind} ${amountText(health)}`);
  return hostiles.length > 0 ? [`Still standing: ${listOf(healths)}.`] : [];
}

/** The inventory in a few lines. */
export function slotsText({ player }: HalloweenView): string[] {
  const cells = player.slots.flatMap((weapon, index) => {
    const uses = weapon?.usesLeft ? ` (${weapon.usesLeft})` : '';
    const slot = String(index + 1).padStart(2);
    return weapon
      ? `${slot} ${weapon.kind} ${formatNumber(Math.floor(player.attack * weapon.modifier))}${uses}`
      : [];
  });
  const height = Math.ceil(cells.length / SLOTS_A_LINE);
  const rows = cells.slice(0, height).map((_, row) => cells.filter((_, index) => index % height === row));
  return ['Your candy, with its damage (and uses):', ...textTable(rows, 'lll').map((line) => line.slice(1))];
}

/** The slots, with the uses left and the damage before a monster's factor. */
export function inventoryText({ player }: HalloweenView): string[] {
  const rows = player.slots.map((weapon, index) => [
    String(index + 1),
    ...(weapon
      ? [weapon.kind, amountText(player.attack * weapon.modifier), String(weapon.usesLeft ?? 'no end')]
      : ['(empty)']),
  ]);
  const lastLoaded = player.slots.findLastIndex((weapon) => weapon !== null);
  return textTable([['slot', 'weapon', 'damage', 'uses'], ...rows.slice(0, lastLoaded + 1)], 'rlrr');
}

/** `would kill you`. A mod's rules may leave it to the dice. */
export function killsText({ unknownRules }: HalloweenView): string {
  return `${unknownRules ? 'could' : 'would'} kill you`;
}

/** A warning if the next turn in this home could be fatal. */
export function dangerText(view: HalloweenView): string | undefined {
  const { toll } = homeAt(view);
  const { health, slots } = view.player;
  if (view.outcome !== 'playing' || toll < health) return undefined;
  const danger = `Danger: a turn here ${view.unknownRules ? 'may cost' : 'costs'} ${formatNumber(toll)} health, and you have ${formatNumber(health)}.`;
  if (view.unknownRules) return `${danger} The street is safe.`;
  const safeSlots = slots.flatMap((weapon, index) =>
    weapon && foresee(view, weapon).health > 0 ? [index + 1] : [],
  );
  const attacks =
    safeSlots.length > 0
      ? `Of your attacks, you survive only slot ${safeSlots.join(', ')}.`
      : 'No attack saves you.';
  return `${danger} ${attacks} The street is safe.`;
}

/** The weapons that do more or less than usual to a kind of monster. */
export function weaknessText({ factors }: HalloweenView, kind: string): string {
  const unusual = Object.entries(factors[kind]!).filter(([, factor]) => factor !== 1);
  return unusual.map(([weapon, factor]) => `${weapon} ×${factor}`).join(', ');
}
