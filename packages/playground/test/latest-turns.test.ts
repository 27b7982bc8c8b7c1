import { Human, zombie } from '@sims/zombie-sim';
import { afterEach, expect, it, vi } from 'vitest';
import { LatestTurns } from '../src/plain/latest-turns';

afterEach(() => vi.restoreAllMocks());

function hurried(params) {
  const game = zombie.create({ seed: 1, params });
  const turns = new LatestTurns(game, 0);
  game.step();
  const move = vi.spyOn(Human.prototype, 'move');
  turns.hurry(() => !game.play(undefined, { maxSteps: 1 }).done);
  return { game, turns, movesByClasses: move.mock.calls.length };
}

it('hurries a heavy outbreak through the kernel, and then tells its last timestep as ever', () => {
  const params = { humans: 4000, width: 200, height: 200, timesteps: 5 };
  const { game, turns, movesByClasses } = hurried(params);
  expect([game.history.length, movesByClasses, turns.sentences()]).toEqual([4, 0, []]);
  game.step();

  const heard = zombie.create({ seed: 1, params });
  const allTurns = new LatestTurns(heard, 0);
  heard.play();
  expect(turns.sentences()).toEqual(allTurns.sentences());
});

it('does not hurry a light one, whose earlier turns are shown too', () => {
  const { game, turns } = hurried({});
  expect([game.history.length, turns.sentences().length]).toEqual([1, 1]);
});
