import type { FighterView } from '@sims/rpg-party/internal';

const BADGES = new Map([
  ['Warrior', '⚔️'],
  ['Rogue', '🏹'],
  ['Offensive Mage', '🔥'],
  ['Defensive Mage', '🛡️'],
]);

/** A fighter's emoji. */
export function badgeOf(fighter: FighterView): string {
  if (fighter.health <= 0) return '💀';
  return 'purse' in fighter ? (BADGES.get(fighter.kind) ?? '🧭') : '👹';
}
