import { areaY, dot, line, ruleY, text } from '@observablehq/plot';
import { printable } from '@sims/core';
import { INK } from '../theme';
import { chartSvg, SERIES_COLORS } from './chart-svg';

export interface LinePoint {
  readonly x: number;
  readonly y: number;
  /** With `high`, a band around the line. */
  readonly low?: number;
  readonly high?: number;
}

export interface LineChart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly lines: readonly {
    readonly label: string;
    /** A CSS colour. Default: the next of a palette for colour-blind readers. */
    readonly color?: string;
    readonly points: readonly LinePoint[];
  }[];
}

const SIZE = { width: 840, height: 360, marginLeft: 60, marginRight: 180, marginTop: 28, marginBottom: 44 };
const SYMBOLS = ['circle', 'triangle', 'square', 'diamond', 'cross', 'star', 'wye'] as const;
const MOST_DOTS = 60;

/** Lines over a shared axis, with a legend, as the text of an SVG file. */
export function lineChart({ title, xLabel, yLabel, lines }: LineChart): string {
  const marks = lines.flatMap(({ label, points, ...style }, index) => {
    const color = style.color ?? SERIES_COLORS[index % SERIES_COLORS.length]!;
    const marker = { fill: color, symbol: SYMBOLS[index % SYMBOLS.length]! };
    const legend = { frameAnchor: 'top-right', dy: 8 + 20 * index } as const;
    return [
      areaY(points.filter(hasBand), { x: 'x', y1: 'low', y2: 'high', fill: color, fillOpacity: 0.15 }),
      line(points, { x: 'x', y: 'y', stroke: color, strokeWidth: 2 }),
      dot(points.length <= MOST_DOTS ? points : [], { x: 'x', y: 'y', r: 3, ...marker }),
      dot([label], { ...legend, ...marker, dx: 22, r: 4.5 }),
      text([printable(label)], { ...legend, dx: 34, fill: INK, textAnchor: 'start', lineAnchor: 'middle' }),
    ];
  });
  const x = { label: printable(xLabel), labelAnchor: 'center', labelArrow: 'none' } as const;
  const y = { label: printable(yLabel), labelArrow: 'none', grid: true, nice: true } as const;
  return chartSvg(title, [{ ...SIZE, x, y, marks: [ruleY([0]), ...marks] }]);
}

function hasBand({ low, high }: LinePoint): boolean {
  return low !== undefined && high !== undefined;
}
