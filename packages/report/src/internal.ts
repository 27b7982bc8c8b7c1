// What our other packages share. It may change in any release, which is why they depend on one exact version.
export { estimateText } from './tables/estimate-text';
export { shownMetrics } from './tables/shown-metrics';
export { countTables, estimateTables } from './tables/sweep-tables';
export type { Table } from './tables/table';
export { imprecisionOf, shortfallOf } from './tables/shortfall';
export { studyTables } from './tables/study-tables';
export type { Block, Inline } from './report';
export { readingTables, vagueText } from './tables/fit-tables';
