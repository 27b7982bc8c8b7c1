export type { Slice, Trace } from './engine/batch';
export type { QueueOptions } from './engine/choose-runner';
export { extendSweep } from './extend';
export type { Extension } from './extend';
export { fit } from './fit';
export { mergeShards } from './merge';
export type { Progress, QueueNews, RunOptions } from './options';
export type { Catalog, ModuleRef } from './plan/catalog';
export { parseValue, parseValues } from './plan/parse-values';
export type { ModelSource, ModuleSource, Plan, PlanRecord, Point, PolicySource, Probes } from './plan/plan';
export type { PlanOptions } from './plan/plan-options';
export type { Value, VariedValue } from './plan/values';
export { readPlan } from './read-plan';
export type { ReadPlanOptions, WrittenPlan } from './read-plan';
export { readSweep } from './read-sweep';
export type { Counted } from './results/event-count';
export { histograms } from './results/histogram';
export type { Bin, Histograms } from './results/histogram';
export type { SeriesRow } from './results/point-series';
export { pooledMean } from './results/pooled-mean';
export type { Run } from './results/row';
export type { PointSummary, Summary } from './results/summary';
export type { Estimate } from './results/tally';
export type { TraceSummary } from './results/traces';
export { sensitivity } from './sensitivity';
export { serveQueue } from './serve-queue';
export type { WorkerNews, WorkerOptions } from './serve-queue';
export { resumeStudy } from './study/conduct-study';
export type { FitAnswer, FitQuestion, FitStudy, Observed } from './study/fit/question';
export type { StudyOptions } from './study/options';
export type { FinishedStudy, StudyAnswer, StudyRecord } from './study/record';
export type {
  SensitivityAnswer,
  SensitivityQuestion,
  SensitivityStudy,
  SobolIndices,
} from './study/sensitivity/question';
export type { ParamRange, Study } from './study/study';
export { readStudy } from './study/study-folder';
export type {
  Answer,
  Goal,
  Measurement,
  Question,
  TuneAnswer,
  TuneQuestion,
  TuneStudy,
} from './study/tune/question';
export { resumeSweep, runSweep } from './sweep';
export type { Extras, Sweep, SweepOptions } from './sweep';
export type { AfterRun, AfterRunRef } from './threads/protocol';
export { tune } from './tune';
export type { TuneOptions } from './tune';
