// For the other packages of Sims. Any release may change it.
export type { HeatMap } from './charts/heat-map';
export type { Histogram } from './charts/histogram';
export type { LineChart } from './charts/line-chart';
export type { LinePoint } from './charts/line-marks';
export type { RowChart, RowValue } from './charts/row-chart';
export type { ChartRoom } from './charts/text-room';
export { drawScene } from './scene/draw-scene';
export { mapBounds } from './scene/layout';
export { legendOf } from './scene/legend';
export type { SceneKey } from './scene/legend';
export { SERIES_COLORS } from './theme';
