import { areaY, dot, line, ruleX, text, type Markish } from '@observablehq/plot';
import { printable } from '@sims/core';
import { groups } from 'd3-array';
import { FAINT_INK, INK, PAPER } from '../theme';
import { chartSvg, SERIES_COLORS } from './chart-svg';

export interface LinePoint {
  /** Points along names, and not numbers, are not joined. */
  readonly x: number | string;
  readonly y: number;
  /** With `high`, an interval around `y`. */
  readonly low?: number | undefined;
  readonly high?: number | undefined;
}

export interface LineChart {
  readonly title?: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** Default: whatever holds the points. */
  readonly xRange?: readonly [number, number];
  readonly yRange?: readonly [number, number];
  readonly lines: readonly {
    /** Without any, there is no legend, and the chart is half as wide. */
    readonly label?: string;
    /** A CSS colour. Default: the next of a palette for colour-blind readers. */
    readonly color?: string;
    readonly points: readonly LinePoint[];
  }[];
  /** Upright lines at some values of x, each with its name. */
  readonly moments?: readonly { readonly x: number; readonly label: string }[];
}

const MARGINS = { marginLeft: 64, marginTop: 28, marginBottom: 44 };
const WITH_LEGEND = { width: 840, height: 360, marginRight: 180 };
const WITHOUT_LEGEND = { width: 540, height: 260, marginRight: 24 };
const SYMBOLS = ['circle', 'triangle', 'square', 'diamond', 'cross', 'star', 'wye'] as const;
const MOST_DOTS = 60;

/** Lines over a shared axis, as the text of an SVG file. */
export function lineChart(chart: LineChart): string {
  const { title = '', xLabel, yLabel, xRange, yRange, lines, moments = [] } = chart;
  const all = lines.flatMap(({ points }) => points);
  const isNamed = all.some(({ x }) => typeof x === 'string');
  const marks = lines.flatMap(({ label, ...style }, index) => {
    const color = style.color ?? SERIES_COLORS[index % SERIES_COLORS.length]!;
    const marker = { fill: color, symbol: SYMBOLS[index % SYMBOLS.length]! };
    const legend = { frameAnchor: 'top-right', dy: 8 + 20 * index } as const;
    const labels = label === undefined ? [] : [printable(label)];
    const points = isNamed
      ? style.points.map((point) => ({ ...point, x: printable(String(point.x)) }))
      : style.points.toSorted((a, b) => Number(a.x) - Number(b.x));
    const intervals = points.filter(({ low, high }) => low !== undefined && high !== undefined);
    const interval = { x: 'x', y1: 'low', y2: 'high' };
    return [
      isNamed
        ? ruleX(intervals, { ...interval, stroke: color, strokeWidth: 2 })
        : areaY(intervals, { ...interval, fill: color, fillOpacity: 0.2 }),
      isNamed ? undefined : line(points, { x: 'x', y: 'y', stroke: color, strokeWidth: 2 }),
      dot(isNamed || points.length <= MOST_DOTS ? points : [], {
        x: 'x',
        y: 'y',
        r: isNamed ? 4 : 3,
        ...marker,
      }),
      dot(labels, { ...legend, ...marker, dx: 22, r: 4.5 }),
      text(labels, { ...legend, dx: 34, fill: INK, textAnchor: 'start', lineAnchor: 'middle' }),
    ];
  });
  const names = isNamed && {
    type: 'point' as const,
    domain: [...new Set(all.map(({ x }) => printable(String(x))))],
  };
  const x = {
    label: printable(xLabel),
    labelAnchor: 'center',
    labelArrow: 'none',
    domain: xRange,
    ...names,
  } as const;
  const y = { label: printable(yLabel), labelArrow: 'none', domain: yRange, grid: true, nice: true } as const;
  return chartSvg(title, [
    {
      ...MARGINS,
      ...(lines.some(({ label }) => label !== undefined) ? WITH_LEGEND : WITHOUT_LEGEND),
      x,
      y,
      marks: [marksOf(moments), marks],
    },
  ]);
}

/** Moments at one x share a line and a label. */
function marksOf(moments: NonNullable<LineChart['moments']>): Markish {
  if (moments.length === 0) return undefined;
  const joined = groups(moments, ({ x }) => x).map(([x, same]) => ({
    x,
    label: printable(same.map(({ label }) => label).join(', ')),
  }));
  const upright = {
    frameAnchor: 'top',
    rotate: -90,
    textAnchor: 'end',
    lineAnchor: 'bottom',
    dx: -3,
  } as const;
  const fitted = { fontSize: 11, lineWidth: 16, textOverflow: 'ellipsis' } as const;
  return [
    ruleX(joined, { x: 'x', stroke: FAINT_INK, strokeDasharray: '3 3' }),
    text(joined, { x: 'x', text: 'label', ...upright, ...fitted, fill: FAINT_INK, stroke: PAPER }),
  ];
}
