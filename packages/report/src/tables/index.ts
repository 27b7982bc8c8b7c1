export { estimateText } from './estimate-text';
export { shownMetrics } from './shown-metrics';
export { countTables, estimateTables } from './sweep-tables';
export type { Table } from './table';
export { shortfallOf } from './shortfall';
export { studyTables } from './study-tables';
