import type { Action } from '@sims/core';
import type { AnyMazeSimulation } from '../simulation';
import type { MazeView } from '../view';
import { OddsSolver, SAME_CHANCE } from './odds';

/** A choice that fell short of best play. */
export interface Mistake {
  /** The position in which it was made. */
  readonly view: MazeView;
  readonly action: Action;
  readonly best: Action;
  /** The chance of winning that it gave away, from 0 to 1. */
  readonly cost: number;
}

export interface Review {
  /** Under best play, before the first move. */
  readonly startChance: number;
  readonly mistakes: readonly Mistake[];
}

/** Judges each choice of a game by its odds when it was made, so luck plays no part. */
export function review(game: AnyMazeSimulation): Review {
  const { model, seed, params, history } = game;
  const replay = model.create({ seed, params, diceChanges: game.save().diceChanges });
  const solver = new OddsSolver(replay.view());
  const startChance = solver.oddsWithinReach(replay.view()).winChance;
  const mistakes = history.flatMap((action) => {
    const view = replay.view();
    const { winChance, actions, best } = solver.oddsWithinReach(view);
    replay.step(action);
    const cost = winChance - actions[action]!;
    return cost > 10 * SAME_CHANCE ? [{ view, action, best: best!, cost }] : [];
  });
  return { startChance, mistakes };
}
