export type Point = readonly [x: number, y: number];

/** A rectangle of a picture, in pixels from its top left. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface TextStyle {
  readonly size: number;
  readonly color: string;
  /** Default `start`. */
  readonly anchor?: 'start' | 'middle' | 'end';
}

/** A marker's centre and width, in pixels. */
export interface Marker {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface MarkerStyle {
  /** Around the origin, for a marker 1 wide. Without corners it is a circle. */
  readonly corners: readonly Point[] | undefined;
  readonly fill: string;
  readonly outline: string | undefined;
}

/** The few things that a scene is drawn with, so that a canvas and an SVG show the same picture. */
export interface Surface {
  boxes(boxes: readonly Box[], fill: string): void;
  markers(markers: readonly Marker[], style: MarkerStyle): void;
  /** `y` is the baseline. */
  text(text: string, x: number, y: number, style: TextStyle): void;
}

export const OUTLINE_WIDTH = 0.8;
