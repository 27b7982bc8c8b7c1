/** How the things of a scene's layer are drawn. */
export type MarkerShape = 'circle' | 'triangle' | 'square' | 'diamond' | 'cross';

/** All the things of one kind. The thing at index `i` is on the cell `x[i]`, `y[i]`. */
export interface SceneLayer {
  readonly label: string;
  readonly shape: MarkerShape;
  /** A CSS colour. */
  readonly color: string;
  /** The marker's width, where 1 is the ordinary one. */
  readonly size: number;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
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

/** Things on a grid, as plain data: what a model gives and `@sims/plot` draws. Cell 0, 0 is at the bottom left. */
export interface Scene {
  readonly title: string;
  readonly subtitle?: string;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** In the legend's order. Earlier layers are drawn over later ones. */
  readonly layers: readonly SceneLayer[];
  /** Under the layers, and after them in the legend. */
  readonly areas?: readonly SceneArea[];
}
