import { capitalize } from '@sims/core';

/** `Offensive Mage` for `offensiveMage`. */
export function titleOf(name: string): string {
  return name
    .split(/(?<=\p{Ll})(?=\p{Lu})|[_-]/u)
    .map(capitalize)
    .join(' ');
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}
