import { NEXT, requireNext, type Action, type Rng } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import { requireWhole } from './checks';

/**
 * The rules of a model without a player, which runs for as many steps as its parameter `steps` says, or until its
 * own `done`. Extend it with `step`, `view` and `metrics`, and give one from the `start` of `defineModel`.
 */
export abstract class World<Params extends object & { readonly steps?: number }> {
  /** How many steps have been completed. */
  time = 0;

  constructor(
    readonly params: Params,
    readonly rng: Rng,
  ) {
    if (params.steps !== undefined) requireWhole("A world's parameter steps", params.steps, 0);
  }

  /** Override it to end a run in another way. `super.done` keeps the limit of `steps`. */
  get done(): boolean {
    const { steps } = this.params;
    if (steps === undefined)
      throw invalidArgument('A World needs a parameter named steps, or a `done` of its own.');
    return this.time >= steps;
  }

  actions(): Action[] {
    return [NEXT];
  }

  apply(action: Action): void {
    requireNext(action);
    this.step();
    this.time++;
  }

  /** All that happens in one step. */
  abstract step(): void;
}
