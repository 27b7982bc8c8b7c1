// The part of a sweep that needs nothing of Node's, for a page or its workers.
export { prepareSweep } from './prepare-sweep';
export type { PortablePlan, PreparedSweep } from './prepare-sweep';
export type { Entry } from './run/outcome';

// For `@sims/report`, whose figures a page draws too. These may change in any release.
export { roundTo } from './plan/round-to';
export { binsOf } from './statistics/histogram';
