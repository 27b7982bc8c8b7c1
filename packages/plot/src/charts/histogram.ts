import { rectY, ruleY } from '@observablehq/plot';
import { SERIES_COLORS } from '../theme';
import { numberAxis, upright } from './axes';
import { chartSvg } from './chart-svg';
import { labelText, textWidth } from './text-room';

/** What `histogram` draws. */
export interface Histogram {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly bins: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

const PLOT = { width: 450, height: 200 };

/** Counts in bins, as the text of an SVG file. */
export function histogram({ title, xLabel, yLabel, bins }: Histogram): string {
  const length = Math.max(PLOT.width, textWidth(labelText(xLabel)));
  const range = bins.length > 0 ? ([bins[0]!.from, bins.at(-1)!.to] as const) : undefined;
  // Bins that are centred on whole numbers get no ticks between them.
  const across = numberAxis({ label: xLabel, values: bins.map(({ from }) => from + 0.5), range, length });
  const counts = [0, ...bins.map(({ count }) => count)];
  const up = upright(
    numberAxis({ label: yLabel, values: counts, length: PLOT.height, isUpright: true }),
    PLOT.height,
  );
  return chartSvg({ title }, [
    {
      ...up,
      width: up.marginLeft + length + across.overhang,
      height: up.marginTop + PLOT.height + across.margin,
      marginRight: across.overhang,
      marginBottom: across.margin,
      x: across.scale,
      y: { ...up.y, grid: true },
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
