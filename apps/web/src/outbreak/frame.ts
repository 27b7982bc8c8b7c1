import type { SceneLayer } from '@sims/core';

/** All that the page shows of an outbreak at one timestep. Its size does not grow with the agents. */
export interface Frame {
  readonly timestep: number;
  readonly timesteps: number;
  readonly title: string;
  readonly map: ImageBitmap;
  readonly legend: readonly (Pick<SceneLayer, 'label' | 'shape' | 'color'> & { readonly count: number })[];
  /** The text of an SVG file. */
  readonly chart: string;
  readonly introduction: readonly string[];
  /** The first of this timestep. */
  readonly interactions: readonly { readonly type: string; readonly sentence: string }[];
  readonly interactionCount: number;
  /** Once the run has ended. */
  readonly summary: readonly string[] | undefined;
}
