import type { Action, Trial } from './contract';
import { viewerOf } from './players';
import { NEXT } from './policy';
import { noOutlet, type Position } from './position';
import type { Rng } from './rng';

/**
 * A player's trial from a position, with dice drawn from `rng`. It offers nothing that leads back to the real
 * ones, nor to what the player's view hides.
 */
export function imagine<View, Results>(
  real: Position<View, Results>,
  rng: Rng,
  player: string | undefined,
): Trial<View, Results> {
  const position = real.fork(noOutlet());
  position.changeDice(rng.split(), player);
  return new ImaginedRun(position, rng, player);
}

class ImaginedRun<View, Results> implements Trial<View, Results> {
  readonly #position: Position<View, Results>;
  readonly #rng: Rng;
  /** In the order of the players. */
  #views: View[] | undefined;

  constructor(
    position: Position<View, Results>,
    rng: Rng,
    readonly player: string | undefined,
  ) {
    this.#position = position;
    this.#rng = rng;
  }

  get done(): boolean {
    return this.#position.rules.done;
  }

  get players(): readonly string[] {
    return this.#position.origin.players;
  }

  get mover(): string | undefined {
    return this.#position.mover;
  }

  // These are bound, as a run's are.
  readonly view = (player = this.player): View => {
    const viewer = viewerOf(this.#position, player);
    const index = viewer === undefined ? 0 : this.#position.origin.players.indexOf(viewer);
    this.#views ??= [];
    this.#views[index] ??= this.#position.view(viewer);
    return this.#views[index];
  };
  readonly actions = (): Action[] => (this.done ? [] : this.#position.rules.actions());
  readonly imagine = (player = this.player): Trial<View, Results> =>
    imagine(this.#position, this.#rng, viewerOf(this.#position, player));
  readonly metrics = (): Results => this.#position.rules.metrics();
  readonly step = (action: Action = NEXT): void => {
    this.#position.apply(action);
    this.#views = undefined;
  };
}
