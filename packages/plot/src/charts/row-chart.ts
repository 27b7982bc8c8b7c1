import { dot, rect, ruleX, ruleY, type Markish } from '@observablehq/plot';
import { INK } from '../theme';
import { numberAxis, RIGHT_MARGIN, rowWidthIn, upright } from './axes';
import { chartSvg, keyOf, type Key } from './chart-svg';
import { mostWidthOf, tallest, widest, wrapped, type ChartRoom } from './text-room';

/** One mark in a row. */
export interface RowValue {
  readonly value: number;
  /** With `high`, an interval around it. */
  readonly low?: number | undefined;
  readonly high?: number | undefined;
}

/** What `rowChart` draws: values along one axis, a row for each name. */
export interface RowChart {
  readonly title: string;
  /** Under the title: what the marks are. */
  readonly note?: string;
  readonly valueLabel: string;
  readonly rowLabel: string;
  /** From the top. */
  readonly rows: readonly string[];
  /** Each has a colour, and a value for each row. Without any label, there is no legend. */
  readonly groups: readonly { readonly label?: string; readonly values: readonly (RowValue | undefined)[] }[];
  /** Default: whatever holds the values. Several charts can so share a scale. */
  readonly range?: readonly [number, number] | undefined;
  /** Bars begin at 0. `differences` are dots beside a line at 0. */
  readonly style: 'bars' | 'dots' | 'differences';
}

const PLOT_WIDTH = 380;
const MARK = 14;
const GAP = 10;

/** Named things side by side, one to a row so that a name has room, as the text of an SVG file. */
export function rowChart(chart: RowChart, room: ChartRoom = {}): string {
  const { valueLabel, rowLabel, groups, style } = chart;
  const mostWidth = mostWidthOf(room);
  const rows = chart.rows.map((row) => wrapped(row, rowWidthIn(mostWidth)));
  const keys = groups.map(keyOf);
  const marksHeight = MARK * groups.length;
  const rowHeight = Math.max(marksHeight, tallest(rows)) + GAP;
  const marked = groups.map(({ values }, group) =>
    values.flatMap((entry, row) => {
      if (!entry) return [];
      const top = (row + 0.5) * rowHeight - marksHeight / 2 + group * MARK;
      const { value, low = value, high = value } = entry;
      return { value, low, high, top, middle: top + MARK / 2, bottom: top + MARK - 1 };
    }),
  );
  const height = Math.max(1, rows.length) * rowHeight;
  const rowScale = {
    domain: [height, 0],
    ticks: rows.map((_, row) => (row + 0.5) * rowHeight),
    tickFormat: (middle: number) => rows[Math.floor(middle / rowHeight)]!,
    tickSize: 0,
    tickPadding: 8,
  };
  const up = upright({ label: rowLabel, scale: rowScale, tickWidth: widest(rows), length: 0 }, mostWidth);
  const width = Math.min(mostWidth, up.marginLeft + PLOT_WIDTH + RIGHT_MARGIN);
  const ends = [...marked.flat().flatMap(({ low, high }) => [low, high]), ...(chart.range ?? [])];
  const across = numberAxis({
    label: valueLabel,
    values: style === 'dots' ? ends : [0, ...ends],
    length: width - up.marginLeft - RIGHT_MARGIN,
  });
  const marks = marked.map((entries, group): Markish => {
    const { fill, symbol } = keys[group]!;
    const interval = { y: 'middle', x1: 'low', x2: 'high' };
    return style === 'bars'
      ? [
          rect(entries, { x1: 0, x2: 'value', y1: 'top', y2: 'bottom', fill }),
          ruleY(entries, { ...interval, stroke: INK }),
        ]
      : [
          ruleY(entries, { ...interval, stroke: fill, strokeWidth: 2 }),
          dot(entries, { x: 'value', y: 'middle', r: 4, fill, symbol }),
        ];
  });
  const panel = {
    ...up,
    width,
    height: up.marginTop + height + across.margin,
    marginLeft: Math.max(up.marginLeft, across.overhang),
    marginRight: Math.max(RIGHT_MARGIN, across.overhang),
    marginBottom: across.margin,
    x: { ...across.scale, grid: true, inset: style === 'bars' ? 0 : 6 },
    marks: [style === 'dots' ? undefined : ruleX([0]), marks],
  };
  const legend = keys.map((key): Key => (style === 'bars' ? { ...key, symbol: 'square' } : key));
  return chartSvg({ ...chart, keys: legend }, [panel], mostWidth);
}
