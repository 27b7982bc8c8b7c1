// The part of a report that needs nothing of Node's, for the playground. It may change in any release.
export type { Results } from '../results';
export { cellText, estimateText } from '../tables/estimate-text';
export { shownMetrics } from '../tables/shown-metrics';
export { estimateTables } from '../tables/sweep-tables';
export type { Table } from '../tables/table';
export { distributionFigures } from './distribution-figures';
export { estimateFigures } from './estimate-figures';
export { figureSvg } from './figure';
export type { Figure } from './figure';
export { axesOf, pointName } from './point-names';
export { seriesFigures } from './series-figures';
