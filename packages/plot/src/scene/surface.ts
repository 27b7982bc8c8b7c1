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
  /** Where it points, one pixel long. Default: up. */
  readonly heading?: Point | undefined;
}

export interface MarkerStyle {
  /** Around the origin, for a marker 1 wide. Without corners it is a circle. */
  readonly corners: readonly Point[] | undefined;
  readonly fill: string;
  readonly outline: string | undefined;
}

export type Line = readonly [from: Point, to: Point];

export type Rgb = [red: number, green: number, blue: number];

/** Pixels, row by row from the top. Each is an index into the palette. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: Rgb[];
}

/** The few things that a scene is drawn with, so that a canvas and an SVG show the same picture. */
export interface Surface {
  boxes(boxes: readonly Box[], fill: string): void;
  markers(markers: readonly Marker[], style: MarkerStyle): void;
  lines(lines: readonly Line[], color: string, width: number): void;
  /** Stretched over a box, with sharp edges. */
  bitmap(bitmap: Bitmap, box: Box): void;
  /** `y` is the baseline. */
  text(text: string, x: number, y: number, style: TextStyle): void;
}

export const OUTLINE_WIDTH = 0.8;
