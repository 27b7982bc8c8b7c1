/** How the things of a scene's layer are drawn. An arrow shows a heading best. */
export type MarkerShape = 'circle' | 'triangle' | 'square' | 'diamond' | 'cross' | 'arrow';

/** Places or directions. The one at index `i` is `x[i]`, `y[i]`. */
export interface Coordinates {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
}

/** All the things of one kind, and where each is. */
export interface SceneLayer extends Coordinates {
  readonly label: string;
  readonly shape: MarkerShape;
  /** A CSS colour. */
  readonly color: string;
  /** The marker's width, where 1 is the ordinary one. */
  readonly size: number;
  /** Where each marker points, as a direction of any length: a velocity, say. Default: up. */
  readonly heading?: Coordinates;
}

/** Whole cells, from the one at the bottom left. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Ground of one kind, such as walls. */
export interface SceneArea {
  readonly label: string;
  /** A CSS colour. */
  readonly color: string;
  readonly rectangles: readonly Rectangle[];
}

/** A number for each cell, drawn as a colour: the grass, say. */
export interface SceneRaster {
  readonly label: string;
  /** Row by row from the bottom, so that cell `x`, `y` is at `y * width + x`. NaN leaves a cell blank. */
  readonly values: ArrayLike<number>;
  /**
   * Colours, which blend evenly from `min` to `max`. Default: from white to green.
   * Write them as names, `#4f9d55`, `rgb(…, …, …)` or `hsl(…, …, …)`.
   */
  readonly colors?: readonly string[];
  /** Default: 0, or the least value if that is less. */
  readonly min?: number;
  /** Default: the greatest value. Give it, so that a colour means the same at every step. */
  readonly max?: number;
  /** For values that are kinds and not amounts: the value 0 has the first name and colour, and so on. */
  readonly names?: readonly string[];
}

/**
 * Straight lines of one kind, such as a network's edges. Line `i` joins place `i` of `from` and of `to`.
 * Of more than 20,000, that many are drawn, and the legend says so.
 */
export interface SceneEdges {
  readonly label: string;
  /** A CSS colour. */
  readonly color: string;
  readonly from: Coordinates;
  readonly to: Coordinates;
}

/** Things on a map, as plain data: what a model gives and `@sims/plot` draws. 0, 0 is at the bottom left. */
export interface Scene {
  readonly title: string;
  readonly subtitle?: string;
  /** In cells, or in the units of a continuous scene. */
  readonly width: number;
  readonly height: number;
  /** Whether places are points from 0 to `width` and `height`. Default: they are cells, counted from 0. */
  readonly continuous?: boolean;
  /** False leaves out the axes, where places mean nothing, as in a network. */
  readonly axes?: boolean;
  /** In the legend's order. Earlier layers are drawn over later ones. */
  readonly layers: readonly SceneLayer[];
  /** Under the layers, and after them in the legend. */
  readonly edges?: readonly SceneEdges[];
  /** Under the edges. */
  readonly areas?: readonly SceneArea[];
  /** Under everything. */
  readonly raster?: SceneRaster;
}
