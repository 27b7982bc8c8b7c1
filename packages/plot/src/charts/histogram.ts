import { rectY, ruleY } from '@observablehq/plot';
import { max, min } from 'd3-array';
import { frameOf, numberAxis, RIGHT_MARGIN, uprightAxis } from './axes';
import { chartSvg, keyOf } from './chart-svg';
import { mostWidthOf, type ChartRoom } from './text-room';

/** What `histogram` draws. */
export interface Histogram {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly bins: readonly {
    readonly from: number;
    readonly to: number;
    readonly count: number;
    /** The bins of each group have a colour, and lie over those of the others. */
    readonly group?: string | undefined;
  }[];
}

const WIDTH = 520;
const PLOT_HEIGHT = 200;
const SEE_THROUGH = 0.5;

/** Counts in bins, as the text of an SVG file. */
export function histogram({ title, xLabel, yLabel, bins }: Histogram, room: ChartRoom = {}): string {
  const width = Math.min(WIDTH, mostWidthOf(room));
  const counts = [0, ...bins.map(({ count }) => count)];
  const up = uprightAxis({ label: yLabel, values: counts, length: PLOT_HEIGHT }, width);
  const across = numberAxis({
    label: xLabel,
    // Bins that are centred on whole numbers get no ticks between them.
    values: bins.map(({ from }) => from + 0.5),
    range: bins.length > 0 ? [min(bins, ({ from }) => from)!, max(bins, ({ to }) => to)!] : undefined,
    length: width - up.marginLeft - RIGHT_MARGIN,
  });
  const labels = [...new Set(bins.map(({ group }) => group))];
  const keys = labels.map((label, index) => ({ ...keyOf({ label }, index), symbol: 'square' as const }));
  const bar = { x1: 'from', x2: 'to', y1: 0, y2: 'count', insetLeft: 0.5, insetRight: 0.5 };
  const bars = keys.map(({ label, fill }) => {
    const own = bins.filter(({ group, count }) => group === label && count > 0);
    return rectY(own, { ...bar, fill, ...(keys.length > 1 && { stroke: fill, fillOpacity: SEE_THROUGH }) });
  });
  const panel = {
    ...frameOf(across, up, width, PLOT_HEIGHT),
    marks: [bars, ruleY([0])],
  };
  return chartSvg({ title, keys }, [panel], width);
}
