import type { Action, Trial } from './contract';
import { viewerOf } from './players';
import { NEXT } from './policy';
import { noOutlet, type Position } from './position';
import { Rng } from './rng';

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
  const dice = rng.split();
  position.changeDice(dice, player);
  return new ImaginedRun(position, rng, dice, player);
}

/** What search asks of a trial, beyond the contract. A wrapper of one, such as a trial of macros, has neither. */
export interface TrialInside {
  /** Whether every trial from the same position, with the same actions, must stand where this one does. */
  readonly drewNoDice?: boolean;
  /** Draws the dice that another trial would have, so that leaving one out changes no later choice. */
  skipTrial?(): void;
}

class ImaginedRun<View, Results> implements Trial<View, Results>, TrialInside {
  readonly #position: Position<View, Results>;
  readonly #rng: Rng;
  readonly #dice: Rng;
  /** In the order of the players. */
  #views: View[] | undefined;

  constructor(
    position: Position<View, Results>,
    rng: Rng,
    dice: Rng,
    readonly player: string | undefined,
  ) {
    this.#position = position;
    this.#rng = rng;
    this.#dice = dice;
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

  get drewNoDice(): boolean {
    return Rng.markOf(this.#position.rng) === Rng.markOf(this.#dice);
  }

  skipTrial(): void {
    this.#rng.split();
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
