import type { Causes } from './metrics';

/** Things of one kind, as columns: the thing at index `i` is on the cell `x[i]`, `y[i]`. The order means nothing. */
export interface Places {
  readonly count: number;
  readonly x: Uint16Array;
  readonly y: Uint16Array;
}

export interface AgentColumns extends Places {
  readonly id: Int32Array;
  readonly health: Float64Array;
}

export interface ZombieView {
  /** Timesteps run so far. */
  readonly timestep: number;
  /** The length of the run. */
  readonly timesteps: number;
  readonly width: number;
  readonly height: number;
  readonly humans: AgentColumns & { readonly age: Int32Array };
  readonly zombies: AgentColumns;
  readonly food: Places;
  readonly water: Places;
  readonly medkits: Places;
  readonly causes: Causes;
}
