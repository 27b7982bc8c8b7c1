import type { FighterView } from '@sims/rpg-party/internal';

const ADVENTURERS = new Map([
  ['Warrior', '⚔️'],
  ['Rogue', '🏹'],
  ['Offensive Mage', '🔥'],
  ['Defensive Mage', '🛡️'],
]);
const MONSTERS = new Map([
  ['Goblin', '👺'],
  ['Wolf', '🐺'],
  ['Bandit', '🗡️'],
  ['Skeleton', '🦴'],
  ['Harpy', '🦅'],
  ['Shaman', '🔮'],
  ['Warlock', '🧙'],
  ['Troll', '👹'],
  ['Wyvern', '🐉'],
]);
/** For the kinds of a mod or a config, by their letters, so that a kind looks the same in every battle. */
const OTHER_MONSTERS = ['👾', '🦂', '🦇', '🐍', '🕷️', '🐗', '🐊', '🐙', '👻', '🦖', '🐀'];

/** A fighter's emoji. */
export function badgeOf(fighter: FighterView): string {
  const { health, kind } = fighter;
  if (health <= 0) return '💀';
  if ('purse' in fighter) return ADVENTURERS.get(kind) ?? '🧭';
  const letters = Array.from(kind).reduce((sum, letter) => sum + letter.codePointAt(0)!, 0);
  return MONSTERS.get(kind) ?? OTHER_MONSTERS[letters % OTHER_MONSTERS.length]!;
}
