import type { Scene } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import { ticks } from 'd3-array';
import { FAINT_INK, GRID } from '../theme';
import { pixelX, pixelY, type MapLayout } from './layout';
import type { Surface } from './surface';

const LABEL = { size: 12, color: FAINT_INK };
const PIXELS_A_TICK = 75;
const TICK = 5;

export function paintAxes(surface: Surface, scene: Scene, map: MapLayout): void {
  const { left, top, width, height } = map;
  const bottom = top + height;

  for (const column of ticksOf(scene, scene.width, width)) {
    const x = Math.floor(pixelX(map, column + map.centre));
    surface.boxes([{ left: x, top, width: 1, height }], GRID);
    surface.boxes([{ left: x, top: bottom, width: 1, height: TICK }], FAINT_INK);
    surface.text(formatNumber(column), x + 0.5, bottom + 19, { ...LABEL, anchor: 'middle' });
  }
  for (const row of ticksOf(scene, scene.height, height)) {
    const y = Math.floor(pixelY(map, row + map.centre));
    surface.boxes([{ left, top: y, width, height: 1 }], GRID);
    surface.boxes([{ left: left - TICK, top: y, width: TICK, height: 1 }], FAINT_INK);
    surface.text(formatNumber(row), left - 9, y + 5, { ...LABEL, anchor: 'end' });
  }

  const sides = [left - 1, left + width].map((x) => ({
    left: x,
    top: top - 1,
    width: 1,
    height: height + 2,
  }));
  const ends = [top - 1, bottom].map((y) => ({ left, top: y, width, height: 1 }));
  surface.boxes([...sides, ...ends], FAINT_INK);
  surface.text('x', left + width / 2, bottom + 38, { ...LABEL, size: 14, anchor: 'middle' });
  surface.text('y', 6, top + height / 2 + 4, { ...LABEL, size: 14 });
}

function ticksOf({ continuous }: Scene, length: number, pixels: number): number[] {
  const count = Math.ceil(pixels / PIXELS_A_TICK);
  return continuous ? ticks(0, length, count) : ticks(0, length - 1, count).filter(Number.isInteger);
}
