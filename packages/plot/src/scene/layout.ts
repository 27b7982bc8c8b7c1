import type { Scene } from '@sims/core';
import type { Box } from './surface';

/** The size of every picture of a scene, in pixels. */
export const SCENE_SIZE = { width: 840, height: 720 } as const;

export const MAP_ROOM: Box = { left: 66, top: 70, width: 600, height: 600 };

/** Cells are square, unless that would make a map thinner than this. */
const THINNEST_MAP = 150;

export interface MapLayout extends Box {
  readonly cellWidth: number;
  readonly cellHeight: number;
}

export function layOut({ width: columns, height: rows }: Scene): MapLayout {
  const cell = MAP_ROOM.width / Math.max(columns, rows);
  const width = Math.max(THINNEST_MAP, Math.round(columns * cell));
  const height = Math.max(THINNEST_MAP, Math.round(rows * cell));
  return { ...MAP_ROOM, width, height, cellWidth: width / columns, cellHeight: height / rows };
}

/** Both take map coordinates, in which cell 3 reaches from 3 to 4. */
export const pixelX = (map: MapLayout, x: number): number => map.left + x * map.cellWidth;
export const pixelY = (map: MapLayout, y: number): number => map.top + map.height - y * map.cellHeight;
