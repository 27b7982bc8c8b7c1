import { expect, it } from 'vitest';
import { maze } from '@sims/rpsls-maze';
import { isRelease } from '../../../scripts/tier.mjs';

// The benchmark plays enough mazes to give the rate. This holds it well above random play, and below a cheat's.
it.runIf(isRelease)('has a search that wins about half of the default mazes', () => {
  const wins = Array.from({ length: 40 }, (_, seed) => maze.create({ seed }).play('search')).filter(
    (game) => game.metrics().won,
  );
  expect(wins.length / 40).toBeGreaterThanOrEqual(0.38);
  expect(wins.length / 40).toBeLessThan(0.8);
});

it('makes the choices of version 1', () => {
  expect(maze.create({ seed: 1 }).play('search').history.join(' ')).toMatchInlineSnapshot(
    `"left spock down paper rock lizard lizard paper lizard rock lizard down scissors"`,
  );
});
