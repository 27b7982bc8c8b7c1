export { heatMap } from './heat-map';
export { histogram } from './histogram';
export { lineChart } from './line-chart';
export { rowChart } from './row-chart';
