import { cell, rect, text, type ScaleOptions } from '@observablehq/plot';
import { printable } from '@sims/core/internal';
import { extent, range } from 'd3-array';
import { INK, PAPER } from '../theme';
import { columnWidthFor, EDGE, nameAxis, numberAxis, rowWidthIn, spaced, upright, type Panel } from './axes';
import { chartSvg } from './chart-svg';
import {
  LINE_HEIGHT,
  mostWidthOf,
  shortNumber,
  tallest,
  textWidth,
  widest,
  wrapped,
  type ChartRoom,
} from './text-room';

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

const TALLEST_GRID = 1400;
const CELL = { width: 80, height: 28 };
/** Between the names of two rows, where they take several lines. */
const ROW_GAP = 8;
/** With this many rows or fewer, each keeps its label. */
const MOST_LABELLED = 100;
const LEGEND = { steps: 48, width: 352, height: 14, margin: 16 };
/** Along the colour scale, where dark text begins to read better than light. */
const LIGHT_FROM = 0.55;

type Ends = readonly [least: number, most: number];

/** A grid of values as colours, with a colour scale, as the text of an SVG file. */
export function heatMap(map: HeatMap, room: ChartRoom = {}): string {
  const mostWidth = mostWidthOf(room);
  const [least = 0, greatest = 1] = map.scale ?? extent(map.cells, ({ value }) => value);
  const ends: Ends = [least, greatest > least ? greatest : least + 1];
  const panels = [...gridsOf(map, ends, mostWidth), legendOf(map.valueLabel, ends, mostWidth)];
  return chartSvg({ title: map.title }, panels, mostWidth);
}

/** One grid, unless its columns have names that do not all fit. The rest then go on in another, under it. */
function gridsOf(map: HeatMap, ends: Ends, mostWidth: number): Panel[] {
  const { xLabel, yLabel, cells } = map;
  const columns = [...new Set(cells.map(({ x }) => String(x)))];
  const rows = [...new Set(cells.map(({ y }) => String(y)))];

  const rowText = (row: string): string => wrapped(row, rowWidthIn(mostWidth));
  const cellHeight = rowHeightOf(rows.map(rowText));
  const height = Math.max(1, rows.length) * cellHeight;
  const ticks = spaced(rows, cellHeight);
  const scale = { type: 'band', reverse: true, domain: rows, ticks, tickFormat: rowText } as const;
  const hasNamedRows = cells.some(({ y }) => typeof y === 'string');
  const up = upright(
    { label: yLabel, scale, tickWidth: widest(ticks.map(rowText)), length: hasNamedRows ? 0 : height },
    mostWidth,
  );

  const gridRoom = mostWidth - up.marginLeft - EDGE;
  // A number can be told from its neighbours' labels, and a name cannot.
  const hasNamedColumns = cells.some(({ x }) => typeof x === 'string');
  const mostColumns = hasNamedColumns
    ? Math.max(1, Math.floor(gridRoom / columnWidthFor(columns)))
    : Infinity;
  const grids = Math.max(1, Math.ceil(columns.length / mostColumns));
  const perGrid = Math.max(1, Math.ceil(columns.length / grids));
  const cellWidth = Math.min(Math.max(CELL.width, columnWidthFor(columns)), gridRoom / perGrid);
  const hasNumbers =
    cellHeight >= LINE_HEIGHT && cells.every(({ value }) => textWidth(shortNumber(value)) <= cellWidth);

  return range(0, Math.max(1, columns.length), perGrid).map((first) => {
    const own = columns.slice(first, first + perGrid);
    const width = Math.max(1, own.length) * cellWidth;
    // The name of the columns stands under their middle, and may be wider than they are.
    const across = nameAxis(xLabel, own, cellWidth, Math.min(gridRoom, width + 2 * up.marginLeft - EDGE));
    const marginRight = Math.max(EDGE, (widest([across.scale.label ?? '']) - width) / 2);
    const isOwn = new Set(own);
    const data = cells.filter(({ x }) => isOwn.has(String(x)));
    const place = { x: ({ x }: HeatCell) => String(x), y: ({ y }: HeatCell) => String(y) };
    const inset = cellWidth > 8 ? 0.5 : 0;
    return {
      ...up,
      marginRight,
      marginBottom: across.margin,
      width: up.marginLeft + width + marginRight,
      height: up.marginTop + height + across.margin,
      padding: 0,
      round: false,
      color: colorScale(ends),
      x: { ...across.scale, type: 'band' },
      marks: [
        cell(data, {
          ...place,
          fill: 'value',
          href: 'href',
          title: (one: HeatCell) => hintOf(map, one),
          inset,
        }),
        text(hasNumbers ? data : [], {
          ...place,
          text: ({ value }: HeatCell) => shortNumber(value),
          fill: { value: ({ value }: HeatCell) => inkOn(value, ends), scale: null },
          pointerEvents: 'none',
        }),
      ],
    };
  });
}

function rowHeightOf(labels: readonly string[]): number {
  if (labels.length > MOST_LABELLED) return TALLEST_GRID / labels.length;
  if (tallest(labels) > LINE_HEIGHT) return tallest(labels) + ROW_GAP;
  return Math.min(CELL.height, TALLEST_GRID / labels.length);
}

function hintOf({ xLabel, yLabel, valueLabel }: HeatMap, { x, y, value }: HeatCell): string {
  return printable(`${xLabel} ${x}, ${yLabel} ${y}: ${valueLabel} ${shortNumber(value)}`);
}

function inkOn(value: number, [least, most]: Ends): string {
  return value > least + LIGHT_FROM * (most - least) ? INK : PAPER;
}

function colorScale(ends: Ends): ScaleOptions {
  return { type: 'linear', scheme: 'viridis', domain: ends };
}

function legendOf(label: string, ends: Ends, mostWidth: number): Panel {
  const [least, most] = ends;
  const step = (most - least) / LEGEND.steps;
  const steps = range(LEGEND.steps).map((index) => ({
    from: least + index * step,
    to: least + (index + 1) * step,
  }));
  const width = Math.min(LEGEND.width, mostWidth);
  const axis = { label, values: steps.map(({ from }) => from), range: ends };
  const side = Math.max(LEGEND.margin, numberAxis({ ...axis, length: width }).overhang);
  const key = numberAxis({ ...axis, length: width - 2 * side });
  return {
    marginLeft: side,
    marginRight: side,
    marginTop: 4,
    marginBottom: key.margin,
    width,
    height: 4 + LEGEND.height + key.margin,
    color: colorScale(ends),
    x: key.scale,
    marks: [rect(steps, { x1: 'from', x2: 'to', fill: 'from', shapeRendering: 'crispEdges' })],
  };
}
