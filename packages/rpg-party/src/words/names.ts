import { capitalize } from '@sims/core/internal';

/** `Offensive Mage` for `offensiveMage`. */
export function titleOf(name: string): string {
  return name
    .split(/(?<=\p{Ll})(?=\p{Lu})|[_-]/u)
    .map(capitalize)
    .join(' ');
}

/** `frostLance` for `Frost Lance`. */
export function keyOf(title: string): string {
  return title.charAt(0).toLowerCase() + title.slice(1).replaceAll(' ', '');
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function isOrAre(count: number): string {
  return count === 1 ? 'is' : 'are';
}
