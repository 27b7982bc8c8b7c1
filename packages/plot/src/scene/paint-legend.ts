import { FAINT_INK, INK, PAPER } from '../theme';
import type { MapLayout } from './layout';
import type { SceneKey } from './legend';
import { CORNERS } from './shapes';
import type { Box, Surface } from './surface';

const NAME = { size: 14, color: INK };
const SMALL = { size: 12, color: FAINT_INK };
/** The side of a key's mark, and how far in its name begins. */
const MARK = 16;
const INDENT = 26;
const MARKER = 14;
/** A larger one would reach into the map's margin, which a page shows without the legend. */
const LARGEST_MARKER = 18;
const SHADE_WIDTH = 2;
const HEIGHTS = { marker: 44, line: 44, ground: 30, scale: 66 };
const NOTE_LINE = 17;

export function paintLegend(
  surface: Surface,
  keys: readonly SceneKey[],
  map: MapLayout,
  note: readonly string[],
): void {
  const left = map.left + map.width + 20;
  let y = map.top + 12;
  for (const key of keys) {
    paintKey(surface, key, left, y);
    y += HEIGHTS[key.kind];
  }
  note.forEach((line, index) => surface.text(line, left, y + 8 + NOTE_LINE * index, SMALL));
}

/** `y` is the baseline of its name. */
function paintKey(surface: Surface, key: SceneKey, left: number, y: number): void {
  surface.text(key.label, key.kind === 'scale' ? left : left + INDENT, y, NAME);
  if ('count' in key) surface.text(key.count, left + INDENT, y + 16, SMALL);
  switch (key.kind) {
    case 'marker': {
      const size = Math.min(MARKER * key.size, LARGEST_MARKER);
      const style = { corners: CORNERS[key.shape], fill: key.color, outline: INK };
      return surface.markers([{ x: left + MARK / 2, y: y + 2, size }], style);
    }
    case 'line':
      return surface.boxes([{ left, top: y + 1, width: MARK, height: 2 }], key.color);
    case 'ground':
      return paintFramed(surface, { left, top: y - 13, width: MARK, height: MARK }, [key.color]);
    case 'scale': {
      const width = SHADE_WIDTH * key.colors.length;
      paintFramed(surface, { left, top: y + 8, width, height: MARK }, key.colors);
      surface.text(key.min, left, y + 40, SMALL);
      surface.text(key.max, left + width, y + 40, { ...SMALL, anchor: 'end' });
    }
  }
}

/** Colours side by side. Without the frame, white would not show. */
function paintFramed(surface: Surface, { left, top, width, height }: Box, colors: readonly string[]): void {
  surface.boxes([{ left: left - 1, top: top - 1, width: width + 2, height: height + 2 }], FAINT_INK);
  surface.boxes([{ left, top, width, height }], PAPER);
  const step = width / colors.length;
  colors.forEach((color, index) =>
    surface.boxes([{ left: left + index * step, top, width: step, height }], color),
  );
}
