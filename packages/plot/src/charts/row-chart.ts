import { dot, rect, ruleX, ruleY, type Markish } from '@observablehq/plot';
import { INK } from '../theme';
import { EDGE, numberAxis } from './axes';
import { chartSvg, keyOf } from './chart-svg';
import { labelText, textWidth, widest } from './text-room';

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
  /** Bars begin at 0. `differences` are dots beside a line at 0. */
  readonly style: 'bars' | 'dots' | 'differences';
}

const PLOT_WIDTH = 380;
const MARGIN_TOP = 22;
const MARK = 14;
const GAP = 10;

/** Named things side by side, one to a row so that a name has room, as the text of an SVG file. */
export function rowChart(chart: RowChart): string {
  const { valueLabel, rowLabel, groups, style } = chart;
  const rows = chart.rows.map(labelText);
  const keys = groups.map(keyOf);
  const rowHeight = MARK * Math.max(1, groups.length) + GAP;
  const marked = groups.map(({ values }, group) =>
    values.flatMap((entry, row) => {
      if (!entry) return [];
      const top = row * rowHeight + GAP / 2 + group * MARK;
      const { value, low = value, high = value } = entry;
      return { value, low, high, top, middle: top + MARK / 2, bottom: top + MARK - 1 };
    }),
  );
  const ends = marked.flat().flatMap(({ low, high }) => [low, high]);
  const length = Math.max(PLOT_WIDTH, textWidth(labelText(valueLabel)));
  const across = numberAxis({ label: valueLabel, values: style === 'dots' ? ends : [0, ...ends], length });
  const marginLeft = Math.max(widest(rows) + 18, across.overhang);
  const marginRight = across.overhang + EDGE;
  const height = Math.max(1, rows.length) * rowHeight;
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
  return chartSvg(
    { ...chart, keys: keys.map((key) => (style === 'bars' ? { ...key, symbol: 'square' } : key)) },
    [
      {
        width: marginLeft + length + marginRight,
        height: MARGIN_TOP + height + across.margin,
        marginLeft,
        marginRight,
        marginTop: MARGIN_TOP,
        marginBottom: across.margin,
        x: { ...across.scale, grid: true, inset: style === 'bars' ? 0 : 6 },
        y: {
          label: labelText(rowLabel),
          labelArrow: 'none',
          labelOffset: marginLeft - EDGE,
          domain: [height, 0],
          ticks: rows.map((_, row) => (row + 0.5) * rowHeight),
          tickFormat: (middle: number) => rows[Math.floor(middle / rowHeight)]!,
          tickSize: 0,
          tickPadding: 8,
        },
        marks: [style === 'dots' ? undefined : ruleX([0]), marks],
      },
    ],
  );
}
