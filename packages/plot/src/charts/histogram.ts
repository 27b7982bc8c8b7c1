import { rectY, ruleY } from '@observablehq/plot';
import { printable } from '@sims/core';
import { chartSvg, SERIES_COLORS } from './chart-svg';

export interface Histogram {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly bins: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

/** Counts in bins, as the text of an SVG file. */
export function histogram({ title, xLabel, yLabel, bins }: Histogram): string {
  // Bins that are centred on a few whole numbers get a tick each, and none between.
  const isCounted =
    bins.length <= 12 && bins.every(({ from, to }) => to - from === 1 && Number.isInteger(from + 0.5));
  const ticks = isCounted ? { ticks: bins.map(({ from }) => from + 0.5), tickFormat: ',d' } : { ticks: 6 };
  return chartSvg(title, [
    {
      width: 540,
      height: 260,
      marginLeft: 64,
      marginTop: 28,
      marginBottom: 44,
      x: { label: printable(xLabel), labelAnchor: 'center', labelArrow: 'none', ...ticks },
      y: { label: printable(yLabel), labelArrow: 'none', grid: true },
      marks: [
        rectY(bins, {
          x1: 'from',
          x2: 'to',
          y: 'count',
          fill: SERIES_COLORS[0],
          insetLeft: 0.5,
          insetRight: 0.5,
        }),
        ruleY([0]),
      ],
    },
  ]);
}
