import { expect, it } from 'vitest';
import { maze } from '@sims/rpsls-maze';

// The benchmark plays enough mazes to give the rate. This holds it well above random play, and below a cheat's.
// Its half a million trials must not run out of time on a busy machine.
it('has a search that wins about half of the default mazes', { timeout: 600_000 }, () => {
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
