import { formatNumber } from '@sims/core/internal';
import type { HalloweenView } from '@sims/halloween';

const RESIDENTS = new Map([
  ['Person', '🙂'],
  ['Zombie', '🧟'],
  ['Vampire', '🧛'],
  ['Ghoul', '👻'],
  ['Werewolf', '🐺'],
]);
const WEAPONS = new Map([
  ['HersheyKisses', '💋'],
  ['SourStraws', '🍭'],
  ['ChocolateBars', '🍫'],
  ['NerdBombs', '💣'],
]);
/** For the kinds of a mod or a config, in turn. */
const OTHER_RESIDENTS = ['👾', '👹', '💀', '🦇', '🐉', '🦂', '🐙', '🤖'];

export function residentEmoji({ factors }: HalloweenView, kind: string): string {
  const others = Object.keys(factors).filter((other) => !RESIDENTS.has(other));
  return RESIDENTS.get(kind) ?? OTHER_RESIDENTS.at(others.indexOf(kind) % OTHER_RESIDENTS.length)!;
}

export const weaponEmoji = (kind: string): string => WEAPONS.get(kind) ?? '🍬';

/** What an attack or a toll does to the player's health: `−5`, or `+2` for one that heals. */
export function healthChangeText(damage: number): string {
  if (damage === 0) return '0';
  return (damage > 0 ? '−' : '+') + formatNumber(Math.abs(damage));
}
