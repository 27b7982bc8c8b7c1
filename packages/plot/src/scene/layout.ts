import type { Scene } from '@sims/core';
import type { Rectangle } from '@sims/core/internal';
import type { Box, Point } from './surface';

/** The size of every picture of a scene, in pixels. */
export const SCENE_SIZE = { width: 840, height: 720 } as const;

const MAP_ROOM: Box = { left: 66, top: 70, width: 600, height: 600 };

/** Cells are square, unless that would make a map thinner than this. */
const THINNEST_MAP = 150;

export interface MapLayout extends Box {
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** From a thing's place to its centre: half a cell, or nothing in a continuous scene. */
  readonly centre: number;
}

export function layOut({ width: columns, height: rows, continuous }: Scene): MapLayout {
  const cell = MAP_ROOM.width / Math.max(columns, rows);
  const width = Math.max(THINNEST_MAP, Math.round(columns * cell));
  const height = Math.max(THINNEST_MAP, Math.round(rows * cell));
  return {
    ...MAP_ROOM,
    width,
    height,
    cellWidth: width / columns,
    cellHeight: height / rows,
    centre: continuous ? 0 : 0.5,
  };
}

/** The part of a scene's picture that holds the map and its axes, for a page with a title and a legend of its own. */
export function mapBounds(scene: Scene): Box {
  const { left, top, width, height } = layOut(scene);
  return { left: 0, top: top - 10, width: left + width + 18, height: height + 56 };
}

/** Both take map coordinates, in which cell 3 reaches from 3 to 4. */
export const pixelX = (map: MapLayout, x: number): number => map.left + x * map.cellWidth;
export const pixelY = (map: MapLayout, y: number): number => map.top + map.height - y * map.cellHeight;

export function centreOf(map: MapLayout, x: number, y: number): Point {
  return [pixelX(map, x + map.centre), pixelY(map, y + map.centre)];
}

/** On whole pixels, and at least one each way, so that a thin wall on a great map still shows. */
export function boxOf(map: MapLayout, { x, y, width, height }: Rectangle): Box {
  const [left, top] = [Math.floor(pixelX(map, x)), Math.floor(pixelY(map, y + height))];
  return {
    left,
    top,
    width: Math.max(1, Math.floor(pixelX(map, x + width)) - left),
    height: Math.max(1, Math.floor(pixelY(map, y)) - top),
  };
}
