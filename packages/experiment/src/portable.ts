// The part of a sweep that needs nothing of Node's, for a page or its workers.
export { prepareSweep } from './prepare-sweep';
export type { PortablePlan, PreparedSweep } from './prepare-sweep';
export type { Entry } from './run/outcome';
