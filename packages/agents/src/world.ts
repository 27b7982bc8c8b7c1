import { NEXT, requireNext, type Action, type Rng } from '@sims/core';
import { requireWhole } from './checks';

/**
 * The rules of a model without a player, which runs for as many steps as its parameter `steps` says. Extend it with
 * `step`, `view` and `metrics`, and give one from the `start` of `defineModel`.
 */
export abstract class World<Params extends { readonly steps: number }> {
  /** How many steps have been completed. */
  time = 0;

  constructor(
    readonly params: Params,
    readonly rng: Rng,
  ) {
    requireWhole("A world's parameter steps", params.steps, 0);
  }

  /** Override it to end a run sooner. */
  get done(): boolean {
    return this.time >= this.params.steps;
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
