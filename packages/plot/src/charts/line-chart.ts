import { areaY, dot, line, ruleX, text, type Markish } from '@observablehq/plot';
import { FAINT_INK } from '../theme';
import { logAxis, nameAxis, numberAxis, upright } from './axes';
import { chartSvg, keyOf, type Key } from './chart-svg';
import { FONT_SIZE, labelText, textWidth } from './text-room';

/** One point of a line. */
export interface LinePoint {
  /** Points along names, and not numbers, are not joined. */
  readonly x: number | string;
  readonly y: number;
  /** With `high`, an interval around `y`. */
  readonly low?: number | undefined;
  readonly high?: number | undefined;
  /** A wider interval, which is drawn fainter. */
  readonly outer?: readonly [low: number, high: number] | undefined;
}

/** What `lineChart` draws. */
export interface LineChart {
  readonly title?: string;
  /** Under the title: what the lines and the bands are. */
  readonly note?: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** Default: whatever holds the points. */
  readonly xRange?: readonly [number, number];
  readonly yRange?: readonly [number, number];
  /** Whether x is on a logarithmic scale. */
  readonly isLog?: boolean | undefined;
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

const WITH_LEGEND = { width: 720, height: 360 };
const WITHOUT_LEGEND = { width: 540, height: 260 };
/** Of the height, for the margin above and the axis below. */
const AXIS_ROOM = 56;
const RIGHT_MARGIN = 20;
/** A line with more points has a marker only here and there. */
const MOST_DOTS = 40;

/** Lines over a shared axis, as the text of an SVG file. */
export function lineChart(chart: LineChart): string {
  const { xLabel, yLabel, xRange, yRange, lines, moments = [] } = chart;
  const keys = lines.map(keyOf);
  const size = keys.some(({ label }) => label !== undefined) ? WITH_LEGEND : WITHOUT_LEGEND;
  const all = lines.flatMap(({ points }) => points);
  const heights = all.flatMap(({ y, low = y, high = y, outer = [] }) => [y, low, high, ...outer]);
  const plotHeight = size.height - AXIS_ROOM;
  const up = upright(
    numberAxis({ label: yLabel, values: heights, range: yRange, length: plotHeight, isUpright: true }),
    plotHeight,
  );

  const hasNames = all.some(({ x }) => typeof x === 'string');
  const names = hasNames ? [...new Set(all.map(({ x }) => labelText(x)))] : undefined;
  const length = Math.max(size.width - up.marginLeft - RIGHT_MARGIN, textWidth(labelText(xLabel)));
  const axisOf = chart.isLog ? logAxis : numberAxis;
  const across = names
    ? nameAxis(xLabel, names, length / names.length)
    : axisOf({ label: xLabel, values: all.map(({ x }) => Number(x)), range: xRange, length });
  const layers = lines.map(({ points, isScattered }, index) => {
    const key = keys[index]!;
    if (!names) return isScattered ? scatterLayers(points, key) : lineLayers(points, key);
    const labelled = points.map((point) => ({ ...point, x: labelText(point.x) }));
    return scatterLayers(labelled, key);
  });
  const marginRight = Math.max(RIGHT_MARGIN, across.overhang);
  const [from = 0, to = 1] = (across.scale.domain ?? []) as number[];
  return chartSvg({ ...chart, keys }, [
    {
      ...up,
      width: up.marginLeft + length + marginRight,
      height: up.marginTop + plotHeight + across.margin,
      marginRight,
      marginBottom: across.margin,
      x: { ...across.scale, ...(names && { type: 'point' }) },
      y: { ...up.y, grid: true },
      marks: [
        // No band covers another's line.
        layers.map(([bands]) => bands),
        momentMarks(moments, ((FONT_SIZE + 2) * (to - from)) / length, plotHeight),
        layers.map(([, lineMarks]) => lineMarks),
      ],
    },
  ]);
}

type Layers = readonly [bands: Markish, line: Markish];
const hasInterval = ({ low, high }: LinePoint): boolean => low !== undefined && high !== undefined;

function lineLayers(given: readonly LinePoint[], { fill, symbol }: Key): Layers {
  const points = given.toSorted((first, second) => Number(first.x) - Number(second.x));
  const outer = points.flatMap(({ x, outer: ends }) => (ends ? { x, low: ends[0], high: ends[1] } : []));
  const band = { x: 'x', y1: 'low', y2: 'high', fill };
  const every = points.length > MOST_DOTS ? Math.ceil(points.length / 10) : 1;
  return [
    [
      areaY(outer, { ...band, fillOpacity: 0.1 }),
      areaY(points.filter(hasInterval), { ...band, fillOpacity: 0.2 }),
    ],
    [
      line(points, { x: 'x', y: 'y', stroke: fill, strokeWidth: 2 }),
      dot(
        points.filter((_, index) => index % every === 0),
        { x: 'x', y: 'y', r: 3, fill, symbol },
      ),
    ],
  ];
}

function scatterLayers(points: readonly LinePoint[], { fill, symbol }: Key): Layers {
  return [
    ruleX(points.filter(hasInterval), { x: 'x', y1: 'low', y2: 'high', stroke: fill, strokeWidth: 2 }),
    dot(points, { x: 'x', y: 'y', r: 4, fill, symbol }),
  ];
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
