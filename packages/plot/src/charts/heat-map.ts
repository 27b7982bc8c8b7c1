import { cell, rect, text } from '@observablehq/plot';
import { printable } from '@sims/core/internal';
import { extent, range } from 'd3-array';
import { INK, PAPER } from '../theme';
import { nameAxis, named, NAME_ROOM, numberAxis, upright } from './axes';
import { chartSvg, type Panel } from './chart-svg';
import { FONT_SIZE, labelText, shortNumber, textWidth, widest } from './text-room';

/** One value of a heat map. */
export interface HeatCell {
  readonly x: number | string;
  readonly y: number | string;
  readonly value: number;
  /** Makes the cell a link. */
  readonly href?: string;
}

/** What `heatMap` draws: a value by its colour, over two axes. */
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

const LARGEST_GRID = { width: 1040, height: 1400 };
const LARGEST_CELL = { width: 80, height: 28 };
/** With this many names or fewer along a side, each keeps its label. */
const MOST_LABELLED = 100;
const LEGEND = { steps: 48, width: 320, height: 14 };

/** A grid of values as colours, with a colour scale, as the text of an SVG file. */
export function heatMap({ title, xLabel, yLabel, valueLabel, cells, scale }: HeatMap): string {
  const data = cells.map((entry) => ({
    ...entry,
    x: labelText(entry.x),
    y: labelText(entry.y),
  }));
  const columns = [...new Set(data.map(({ x }) => x))];
  const rows = [...new Set(data.map(({ y }) => y))];
  const sideOf = (names: readonly string[], way: 'width' | 'height'): number =>
    Math.min(
      LARGEST_CELL[way],
      Math.max(LARGEST_GRID[way] / names.length, names.length <= MOST_LABELLED ? FONT_SIZE + 2 : 0),
    );
  const [cellWidth, cellHeight] = [sideOf(columns, 'width'), sideOf(rows, 'height')];
  const [least = 0, greatest = 1] = scale ?? extent(cells, ({ value }) => value);
  const most = greatest > least ? greatest : least + 1;
  const color = { type: 'linear', scheme: 'viridis', domain: [least, most] } as const;

  const label = ({ value }: HeatCell): string => shortNumber(value);
  const fits = cellHeight >= FONT_SIZE + 2 && data.every((entry) => textWidth(label(entry)) <= cellWidth);
  const hint = (entry: HeatCell): string =>
    printable(`${xLabel} ${entry.x}, ${yLabel} ${entry.y}: ${valueLabel} ${label(entry)}`);

  const [width, height] = [Math.max(1, columns.length) * cellWidth, Math.max(1, rows.length) * cellHeight];
  const across = nameAxis(xLabel, columns, cellWidth);
  const shownRows = rows.filter((_, index) => index % Math.ceil((FONT_SIZE + 2) / cellHeight) === 0);
  const rowScale = { ...named(yLabel), domain: rows, ticks: shownRows };
  const up = upright({ scale: rowScale, margin: widest(shownRows) + 12 + NAME_ROOM, overhang: 0 }, height);
  // The name of the columns stands under their middle, and may be wider than they are.
  const spill = Math.max(across.overhang, (textWidth(labelText(xLabel)) - width) / 2 + 4);
  const marginLeft = Math.max(up.marginLeft, spill);
  const grid: Panel = {
    ...up,
    marginLeft,
    marginRight: spill,
    marginBottom: across.margin,
    width: marginLeft + width + spill,
    height: up.marginTop + height + across.margin,
    padding: 0,
    round: false,
    color,
    x: { ...across.scale, type: 'band' },
    y: { ...up.y, type: 'band', reverse: true },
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
        fill: {
          value: ({ value }: HeatCell) => (value > least + 0.55 * (most - least) ? INK : PAPER),
          scale: null,
        },
        pointerEvents: 'none',
      }),
    ],
  };

  const step = (most - least) / LEGEND.steps;
  const steps = range(LEGEND.steps).map((index) => ({
    from: least + index * step,
    to: least + (index + 1) * step,
  }));
  const length = Math.max(LEGEND.width, textWidth(labelText(valueLabel)));
  const key = numberAxis({
    label: valueLabel,
    values: steps.map(({ from }) => from),
    range: [least, most],
    length,
  });
  const side = Math.max(16, key.overhang);
  const legend: Panel = {
    marginLeft: side,
    marginRight: side,
    marginTop: 4,
    marginBottom: key.margin,
    width: length + 2 * side,
    height: 4 + LEGEND.height + key.margin,
    color,
    x: key.scale,
    marks: [rect(steps, { x1: 'from', x2: 'to', fill: 'from', shapeRendering: 'crispEdges' })],
  };
  return chartSvg({ title }, [grid, legend]);
}
