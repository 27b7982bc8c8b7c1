import type { MarkerShape } from '@sims/core/internal';
import type { Marker, Point } from './surface';

const ARM = 0.16;

/** The corners of each shape, around the origin, for a marker 1 wide. */
// prettier-ignore
export const CORNERS: Readonly<Record<MarkerShape, readonly Point[] | undefined>> = {
  circle: undefined,
  triangle: [[0, -0.48], [0.5, 0.4], [-0.5, 0.4]],
  square: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
  diamond: [[0, -0.6], [0.5, 0], [0, 0.6], [-0.5, 0]],
  arrow: [[0, -0.7], [0.42, 0.55], [0, 0.28], [-0.42, 0.55]],
  cross: [
    [-ARM, -0.5], [ARM, -0.5], [ARM, -ARM], [0.5, -ARM], [0.5, ARM], [ARM, ARM],
    [ARM, 0.5], [-ARM, 0.5], [-ARM, ARM], [-0.5, ARM], [-0.5, -ARM], [-ARM, -ARM],
  ],
};

const UP: Point = [0, -1];

/** A shape's corners, moved, enlarged and turned for one marker. */
export function cornersOf({ x, y, size, heading = UP }: Marker, corners: readonly Point[]): Point[] {
  const [aheadX, aheadY] = heading;
  return corners.map(([right, back]) => [
    x - size * (right * aheadY + back * aheadX),
    y + size * (right * aheadX - back * aheadY),
  ]);
}
