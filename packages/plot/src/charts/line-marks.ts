import { areaY, dot, line, ruleX, type Markish } from '@observablehq/plot';
import { range } from 'd3-array';
import type { Key } from './chart-svg';

/** One point of a line. */
export interface LinePoint {
  /** Points along names, and not numbers, are not joined. */
  readonly x: number | string;
  /** NaN where there is no value. The line breaks there. */
  readonly y: number;
  /** With `high`, an interval around `y`. */
  readonly low?: number | undefined;
  readonly high?: number | undefined;
  /** A wider interval, which is drawn fainter. */
  readonly outer?: readonly [low: number, high: number] | undefined;
}

/** The marks of one line. Those `under` of all lines are drawn first. */
export interface Layers {
  readonly under: Markish;
  readonly over: Markish;
}

const BAR_WIDTH = 4;

const INNER = { x: 'x', y1: 'low', y2: 'high' };
const OUTER = { x: 'x', y1: ({ outer }: LinePoint) => outer?.[0], y2: ({ outer }: LinePoint) => outer?.[1] };

const hasValue = ({ y }: LinePoint): boolean => Number.isFinite(y);
const hasInterval = ({ low, high }: LinePoint): boolean => low !== undefined && high !== undefined;
const hasOuter = ({ outer }: LinePoint): boolean => outer !== undefined;

/** A line inside its bands. Their edges are drawn too, since where bands overlap, their colours mix. */
export function bandedLine(points: readonly LinePoint[], key: Key, mostDots: number): Layers {
  const { fill } = key;
  const every = Math.ceil(points.length / mostDots);
  const dotted = points.filter((_, index) => index % every === 0);
  const edged = { fill, stroke: fill, strokeWidth: 0.75 };
  const outer = { ...OUTER, ...edged, fillOpacity: 0.06, strokeOpacity: 0.7, strokeDasharray: '1 3' };
  const inner = { ...INNER, ...edged, fillOpacity: 0.16, strokeOpacity: 0.5 };
  return {
    under: [
      points.some(hasOuter) ? areaY(points, outer) : undefined,
      points.some(hasInterval) ? areaY(points, inner) : undefined,
      barsAt(alone(points, hasInterval), key),
    ],
    over: lineWithDots(points, dotted, key),
  };
}

/** Which points of a line get its bars. The lines take turns, so that no bar hides another. */
interface Turns {
  readonly bars: number;
  readonly turn: number;
  readonly turns: number;
}

/** A line with its intervals at a few of its points. */
export function barredLine(points: readonly LinePoint[], key: Key, { bars, turn, turns }: Turns): Layers {
  const valued = points.filter(hasValue);
  const rounds = Math.min(bars, Math.floor((valued.length - 1) / turns));
  if (rounds < 1) {
    // With too few points for turns, the bars of each point stand side by side.
    const dx = BAR_WIDTH * (turn - (turns - 1) / 2);
    return { under: barsAt(valued, key, dx), over: lineWithDots(points, valued, key) };
  }
  const shares = range(rounds).map((round) => (round * turns + turn + 1) / (rounds * turns));
  const chosen = shares.map((share) => valued[Math.round(share * (valued.length - 1))]!);
  return { under: barsAt(chosen, key), over: lineWithDots(points, chosen, key) };
}

export function scatter(points: readonly LinePoint[], { fill, symbol }: Key): Layers {
  return {
    under: ruleX(points.filter(hasInterval), { ...INNER, stroke: fill, strokeWidth: 2 }),
    over: dot(points.filter(hasValue), { x: 'x', y: 'y', r: 4, fill, symbol }),
  };
}

function lineWithDots(points: readonly LinePoint[], dotted: readonly LinePoint[], key: Key): Markish {
  const { fill, symbol } = key;
  const shown = new Set([...dotted.filter(hasValue), ...alone(points, hasValue)]);
  return [
    line(points, { x: 'x', y: 'y', stroke: fill, strokeWidth: 2 }),
    dot([...shown], { x: 'x', y: 'y', r: 3, fill, symbol }),
  ];
}

function barsAt(points: readonly LinePoint[], { fill }: Key, dx = 0): Markish {
  if (points.length === 0) return undefined;
  return [
    ruleX(points.filter(hasOuter), { ...OUTER, dx, stroke: fill, strokeOpacity: 0.7 }),
    ruleX(points.filter(hasInterval), {
      ...INNER,
      dx,
      stroke: fill,
      strokeOpacity: 0.55,
      strokeWidth: BAR_WIDTH,
    }),
  ];
}

/** The points that have something which neither neighbour has, so that no line or band would show it. */
function alone(points: readonly LinePoint[], has: (point: LinePoint) => boolean): LinePoint[] {
  const hasAt = points.map(has);
  return points.filter((_, index) => hasAt[index] && !hasAt[index - 1] && !hasAt[index + 1]);
}
