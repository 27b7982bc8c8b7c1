import { ruleX, text, type Markish } from '@observablehq/plot';
import { FAINT_INK } from '../theme';
import { frameOf, logAxis, nameAxis, numberAxis, RIGHT_MARGIN, uprightAxis } from './axes';
import { chartSvg, keyOf } from './chart-svg';
import { bandedLine, barredLine, scatter, type LinePoint } from './line-marks';
import { FONT_SIZE, labelText, LINE_HEIGHT, mostWidthOf, type ChartRoom } from './text-room';

/** What `lineChart` draws. */
export interface LineChart {
  readonly title?: string;
  /** Under the title: what the lines and the bands are. */
  readonly note?: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** Default: whatever holds the points. */
  readonly xRange?: readonly [number, number];
  readonly yRange?: readonly [number, number] | undefined;
  /** Whether x is on a logarithmic scale. */
  readonly isLog?: boolean | undefined;
  /** Whether intervals are bars here and there, where so many bands would hide each other. */
  readonly hasBars?: boolean;
  readonly lines: readonly {
    /** Without any, there is no legend, and the chart is smaller. */
    readonly label?: string;
    /** A CSS colour. Default: the next of a palette for colour-blind readers. */
    readonly color?: string;
    /** Markers alone, as for data. */
    readonly isScattered?: boolean;
    readonly points: readonly LinePoint[];
  }[];
  /** Upright lines at some values of x, each with its name. */
  readonly moments?: readonly { readonly x: number; readonly label: string; readonly color?: string }[];
}

const WIDTHS = { withLegend: 720, without: 540 };
/** A plot is half as high as its chart is wide, less this for its axis, or else the least. */
const PLOT_HEIGHT = { axis: 56, least: 204 };
/** From one line's bar to the next line's, in pixels. */
const BAR_ROOM = 9;
const MOST_BARS = 8;
/** A line whose points are closer than this, in pixels, has a marker only here and there. */
const DOT_ROOM = 20;

/** Lines over a shared axis, as the text of an SVG file. */
export function lineChart(chart: LineChart, room: ChartRoom = {}): string {
  const { xLabel, yLabel, xRange, yRange, lines, moments = [] } = chart;
  const keys = lines.map(keyOf);
  const hasLegend = keys.some(({ label }) => label !== undefined);
  const width = Math.min(hasLegend ? WIDTHS.withLegend : WIDTHS.without, mostWidthOf(room));
  const all = lines.flatMap(({ points }) => points);
  const heights = all.flatMap(({ y, low = y, high = y, outer = [] }) => [y, low, high, ...outer]);
  const plotHeight = Math.max(PLOT_HEIGHT.least, width / 2 - PLOT_HEIGHT.axis);
  const up = uprightAxis({ label: yLabel, values: heights, range: yRange, length: plotHeight }, width);

  const hasNames = all.some(({ x }) => typeof x === 'string');
  const names = hasNames ? [...new Set(all.map(({ x }) => String(x)))] : undefined;
  const length = width - up.marginLeft - RIGHT_MARGIN;
  const axisOf = chart.isLog ? logAxis : numberAxis;
  const across = names
    ? nameAxis(xLabel, names, length / names.length, length)
    : axisOf({ label: xLabel, values: all.map(({ x }) => Number(x)), range: xRange, length });
  const bars = Math.min(MOST_BARS, Math.ceil(length / BAR_ROOM / lines.length));
  const layers = lines.map(({ points, isScattered }, index) => {
    const key = keys[index]!;
    if (names)
      return scatter(
        points.map((point) => ({ ...point, x: String(point.x) })),
        key,
      );
    if (isScattered) return scatter(points, key);
    const sorted = points.toSorted((first, second) => Number(first.x) - Number(second.x));
    if (!chart.hasBars) return bandedLine(sorted, key, length / DOT_ROOM);
    return barredLine(sorted, key, { bars, turn: index, turns: lines.length });
  });
  const [from = 0, to = 1] = (across.scale.domain ?? []) as number[];
  const panel = {
    ...frameOf(across, up, width, plotHeight),
    x: { ...across.scale, ...(names && { type: 'point' as const }) },
    marks: [
      // No band covers another's line.
      layers.map(({ under }) => under),
      momentMarks(moments, (LINE_HEIGHT * (to - from)) / length, plotHeight),
      layers.map(({ over }) => over),
    ],
  };
  return chartSvg({ ...chart, keys }, [panel], width);
}

/** Moments that are less than `gap` apart share a label, which ends before it is `height` long. */
function momentMarks(moments: NonNullable<LineChart['moments']>, gap: number, height: number): Markish {
  if (moments.length === 0) return undefined;
  const groups: { x: number; labels: Set<string> }[] = [];
  for (const { x, label } of moments.toSorted((first, second) => first.x - second.x)) {
    const last = groups.at(-1);
    if (last && x - last.x < gap) last.labels.add(labelText(label));
    else groups.push({ x, labels: new Set([labelText(label)]) });
  }
  const standing = {
    frameAnchor: 'bottom',
    rotate: -90,
    textAnchor: 'start',
    lineAnchor: 'top',
    dx: 3,
    dy: -4,
  } as const;
  return [
    ruleX([...new Map(moments.map((moment) => [moment.x, moment])).values()], {
      x: 'x',
      stroke: { value: ({ color = FAINT_INK }: { color?: string }) => color, scale: null },
      strokeDasharray: '4 3',
    }),
    text(groups, {
      ...standing,
      x: 'x',
      text: ({ labels }: (typeof groups)[number]) => [...labels].join(', '),
      lineWidth: (0.8 * height) / FONT_SIZE,
      textOverflow: 'ellipsis',
      fill: FAINT_INK,
    }),
  ];
}
