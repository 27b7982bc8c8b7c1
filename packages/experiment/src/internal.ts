// What our other packages share. It may change in any release, which is why they depend on one exact version.
export { modelHasScene, modelParams } from './model-params';
export { parseValuesOf } from './plan/parse-values';
export { planOptionReaders } from './plan/plan-options';
export type { PlanOptions } from './plan/plan-options';
export { combinationsOf } from './plan/points';
export { readSweepPlan } from './read-sweep';
export { isStudyFolder } from './study/study-folder';
