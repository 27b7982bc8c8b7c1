import type { Action, Trial } from './contract';
import { NEXT } from './policy';
import { noOutlet, type Position } from './position';
import type { Rng } from './rng';

/** A trial from a position, with dice drawn from `rng`. It offers nothing that leads back to the real ones. */
export function imagine<View, Results>(real: Position<View, Results>, rng: Rng): Trial<View, Results> {
  const position = real.fork(noOutlet());
  position.changeDice(rng.split());
  return new ImaginedRun(position, rng);
}

class ImaginedRun<View, Results> implements Trial<View, Results> {
  readonly #position: Position<View, Results>;
  readonly #rng: Rng;
  #view: View | undefined;

  constructor(position: Position<View, Results>, rng: Rng) {
    this.#position = position;
    this.#rng = rng;
  }

  get done(): boolean {
    return this.#position.rules.done;
  }

  // These are bound, as a run's are.
  readonly view = (): View => {
    this.#view ??= this.#position.rules.view();
    return this.#view;
  };
  readonly actions = (): Action[] => (this.done ? [] : this.#position.rules.actions());
  readonly imagine = (): Trial<View, Results> => imagine(this.#position, this.#rng);
  readonly metrics = (): Results => this.#position.rules.metrics();
  readonly step = (action: Action = NEXT): void => {
    this.#position.apply(action);
    this.#view = undefined;
  };
}
