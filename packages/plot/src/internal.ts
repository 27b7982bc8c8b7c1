// For the other packages of Sims. Any release may change it.
export type { HeatMap } from './charts/heat-map';
export type { Histogram } from './charts/histogram';
export type { LineChart, LinePoint } from './charts/line-chart';
export type { RowChart, RowValue } from './charts/row-chart';
export { mapBounds } from './scene/layout';
export { SERIES_COLORS } from './theme';
