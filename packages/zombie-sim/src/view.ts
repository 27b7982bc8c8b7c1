import type { Rectangle } from '@sims/core/internal';
import type { Causes } from './metrics';
import type { OwnCauseView } from './own-causes';

/** A kind of thing on the map, by its name in the view. */
export type Thing = 'humans' | 'zombies' | 'food' | 'water' | 'medkits';

/** A wall that stands now. */
export interface WallView extends Rectangle {
  readonly name: string;
}

/** Things of one kind, as columns: the thing at index `i` is on the cell `x[i]`, `y[i]`. The order means nothing. */
export interface Places {
  readonly count: number;
  readonly x: Uint16Array;
  readonly y: Uint16Array;
}

/** The agents of one kind, with an array for each field. */
export interface AgentColumns extends Places {
  readonly id: Int32Array;
  readonly health: Float64Array;
}

/** `Columns` are those that a mod gives its agents. */
export interface ZombieView<Columns = unknown> {
  /** Timesteps run so far. */
  readonly timestep: number;
  /** The length of the run. */
  readonly timesteps: number;
  readonly width: number;
  readonly height: number;
  readonly humans: AgentColumns & { readonly age: Int32Array } & Columns;
  readonly zombies: AgentColumns & Columns;
  readonly food: Places;
  readonly water: Places;
  readonly medkits: Places;
  /** Those that stood in this timestep. */
  readonly walls: readonly WallView[];
  readonly causes: Causes;
  /** Only in a mod that names causes of death. */
  readonly ownCauses?: readonly OwnCauseView[];
}
