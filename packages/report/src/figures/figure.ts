import { heatMap, histogram, lineChart, rowChart } from '@sims/plot/charts';
import type { ChartRoom, HeatMap, Histogram, LineChart, RowChart } from '@sims/plot/internal';

/** A chart as plain data. `name` is for its file. */
export type Figure = { readonly name: string } & (
  | { readonly kind: 'lines'; readonly chart: LineChart }
  | { readonly kind: 'rows'; readonly chart: RowChart }
  | { readonly kind: 'heat'; readonly chart: HeatMap }
  | { readonly kind: 'histogram'; readonly chart: Histogram }
);

/** The text of an SVG file. `{ width: 360 }` lays it out for a phone. */
export function figureSvg(figure: Figure, room: ChartRoom = {}): string {
  switch (figure.kind) {
    case 'lines':
      return lineChart(figure.chart, room);
    case 'rows':
      return rowChart(figure.chart, room);
    case 'heat':
      return heatMap(figure.chart, room);
    case 'histogram':
      return histogram(figure.chart, room);
  }
}
