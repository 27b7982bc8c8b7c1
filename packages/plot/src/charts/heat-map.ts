import { cell, rect, text } from '@observablehq/plot';
import { printable } from '@sims/core';
import { extent, range } from 'd3-array';
import { INK, PAPER } from '../theme';
import { chartSvg, shortNumber, type Panel } from './chart-svg';

export interface HeatCell {
  readonly x: number | string;
  readonly y: number | string;
  readonly value: number;
  /** Makes the cell a link. */
  readonly href?: string;
}

export interface HeatMap {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly valueLabel: string;
  /** Columns and rows stand in the order in which the cells first name them, rows from the bottom. */
  readonly cells: readonly HeatCell[];
  /** The values at the ends of the colour scale, so that several maps can share one. Default: the cells' own. */
  readonly scale?: readonly [least: number, most: number];
}

const MARGINS = { marginLeft: 70, marginRight: 16, marginTop: 4, marginBottom: 44 };
const LARGEST_GRID = { width: 1060, height: 600 };
const LARGEST_CELL = { width: 80, height: 28 };
const PIXELS_A_CHARACTER = 6.2;
const LEGEND_STEPS = 48;

/** A grid of values as colours, with a colour scale, as the text of an SVG file. */
export function heatMap({ title, xLabel, yLabel, valueLabel, cells, scale }: HeatMap): string {
  const data = cells.map((entry) => ({
    ...entry,
    x: printable(String(entry.x)),
    y: printable(String(entry.y)),
  }));
  const columns = [...new Set(data.map(({ x }) => x))];
  const rows = [...new Set(data.map(({ y }) => y))];
  const cellWidth = Math.min(LARGEST_CELL.width, LARGEST_GRID.width / columns.length);
  const cellHeight = Math.min(LARGEST_CELL.height, LARGEST_GRID.height / rows.length);
  const [least = 0, greatest = 1] = scale ?? extent(cells, ({ value }) => value);
  const most = greatest > least ? greatest : least + 1;
  const color = { type: 'linear', scheme: 'viridis', domain: [least, most] } as const;

  const label = ({ value }: HeatCell): string => shortNumber(value);
  const fits =
    cellHeight >= 14 && data.every((entry) => label(entry).length * PIXELS_A_CHARACTER <= cellWidth);
  const hint = (entry: HeatCell): string =>
    printable(`${xLabel} ${entry.x}, ${yLabel} ${entry.y}: ${valueLabel} ${label(entry)}`);
  const longestColumn = columns.reduce((longest, name) => Math.max(longest, name.length), 0);

  const grid: Panel = {
    ...MARGINS,
    width: MARGINS.marginLeft + Math.max(1, columns.length) * cellWidth + MARGINS.marginRight,
    height: MARGINS.marginTop + Math.max(1, rows.length) * cellHeight + MARGINS.marginBottom,
    padding: 0,
    color,
    x: axis(xLabel, columns, (longestColumn * PIXELS_A_CHARACTER + 8) / cellWidth),
    y: { ...axis(yLabel, rows, 14 / cellHeight), reverse: true },
    marks: [
      cell(data, {
        x: 'x',
        y: 'y',
        fill: 'value',
        href: 'href',
        title: hint,
        inset: cellWidth > 8 ? 0.5 : 0,
      }),
      text(fits ? data : [], {
        x: 'x',
        y: 'y',
        text: label,
        fontSize: 10,
        fill: {
          value: ({ value }: HeatCell) => (value > least + 0.55 * (most - least) ? INK : PAPER),
          scale: null,
        },
        pointerEvents: 'none',
      }),
    ],
  };

  const step = (most - least) / LEGEND_STEPS;
  const steps = range(LEGEND_STEPS).map((index) => ({
    from: least + index * step,
    to: least + (index + 1) * step,
  }));
  const legend: Panel = {
    ...MARGINS,
    width: Math.max(420, 16 + title.length * 10),
    height: 62,
    color,
    x: { label: printable(valueLabel), labelAnchor: 'center', labelArrow: 'none', ticks: 5 },
    marks: [rect(steps, { x1: 'from', x2: 'to', fill: 'from', shapeRendering: 'crispEdges' })],
  };
  return chartSvg(title, [grid, legend]);
}

/** `cellsALabel` is how many cells one label needs, so that labels which would collide are left out. */
function axis(label: string, names: readonly string[], cellsALabel: number): NonNullable<Panel['x']> {
  const ticks = names.filter((_, index) => index % Math.ceil(cellsALabel) === 0);
  return { type: 'band', label: printable(label), domain: names, ticks };
}
