import { Rng, type Action, type Hint } from '@sims/core';
import type { AnyHalloweenSimulation } from '../simulation';
import { searchMacros } from '../solver/macro-search';

/** Gives hints in a mod that is beyond the solver. It keeps to its macro while the player does. */
export class SearchAdviser {
  private choices: Iterator<Action, void> | undefined;
  /** The history once the last hint has been taken. */
  private expected: readonly Action[] = [];
  /** Trials come from a fork, so that a hint leaves the game's policy dice as they are. */
  private twin: AnyHalloweenSimulation;

  constructor(private readonly game: AnyHalloweenSimulation) {
    this.twin = game;
  }

  hint(): Hint {
    const { game } = this;
    const { history } = game;
    const follows = (length: number): boolean =>
      history.length === length && history.every((action, index) => action === this.expected[index]);
    if (!follows(this.expected.length - 1)) {
      this.twin = game.fork();
      if (!this.choices || !follows(this.expected.length)) this.choices = this.search();
      const next = this.choices.next();
      if (next.done) return { reason: 'Imagined games from here found no way on.' };
      this.expected = [...history, next.value];
    }
    return { action: this.expected.at(-1)!, reason: 'It did best in imagined games from here.' };
  }

  private search(): Iterator<Action, void> {
    const { game } = this;
    const imaginable = { view: game.view, actions: () => game.actions(), imagine: () => this.twin.imagine() };
    return searchMacros(imaginable, new Rng(game.seed, 'hint'));
  }
}
