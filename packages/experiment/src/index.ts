export type { AfterRun } from './batch';
export { meanMetrics } from './mean-metrics';
export type { ModuleRef } from './module-ref';
export { checkPlan } from './plan';
export type { CheckedPlan, Plan, Point, Value } from './plan';
export { runPlan } from './run-plan';
export type { Row, RunOptions } from './run-plan';
