// The part of a sweep that needs nothing of Node's, for a page or its workers.
export { prepareSweep } from './prepare-sweep';
export type { PortablePlan, PreparedSweep } from './prepare-sweep';
export type { Entry } from './run/outcome';

// For the playground, and the figures that it draws. These may change in any release.
export { parseValuesOf } from './plan-file/parse-values';
export { roundTo } from './plan/round-to';
export { binsOf } from './statistics/histogram';
