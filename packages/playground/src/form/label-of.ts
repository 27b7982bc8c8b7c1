import { capitalize } from '@sims/core/internal';

/** `Bite chance` for `biteChance`, and `Health, min` for `health.min`. */
export function labelOf(name: string): string {
  return capitalize(
    name
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .replaceAll('.', ', ')
      .toLowerCase(),
  );
}
