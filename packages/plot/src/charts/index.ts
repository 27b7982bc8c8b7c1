export { heatMap } from './heat-map';
export type { HeatCell, HeatMap } from './heat-map';
export { lineChart } from './line-chart';
export type { LineChart, LinePoint } from './line-chart';
export { histogram } from './histogram';
export type { Histogram } from './histogram';
export { rowChart } from './row-chart';
export type { RowChart, RowValue } from './row-chart';
export { SERIES_COLORS } from './chart-svg';
