export type { QueueOptions } from './engine/choose-runner';
export type { Slice, Trace } from './engine/batch';
export { extendSweep } from './extend';
export type { Extension } from './extend';
export { fit } from './fit';
export { mergeShards } from './merge';
export { modelHasScene, modelParams } from './model-params';
export type { Progress, QueueNews, RunOptions } from './options';
export type { Catalog } from './plan/library';
export { parseValue, parseValues, parseValuesOf } from './plan/parse-values';
export type { ModelSource, ModuleSource, Plan, PlanRecord, Point, PolicySource, Probes } from './plan/plan';
export { planOptionReaders } from './plan/plan-options';
export type { PlanOptions } from './plan/plan-options';
export { combinationsOf } from './plan/points';
export type { Value, VariedValue } from './plan/values';
export { readPlan } from './read-plan';
export type { ReadPlanOptions, WrittenPlan } from './read-plan';
export { readSweep, readSweepPlan } from './read-sweep';
export type { Counted } from './results/event-count';
export { histograms } from './results/histogram';
export type { Bin, Histograms } from './results/histogram';
export type { SeriesRow } from './results/point-series';
export { pooledMean } from './results/pooled-mean';
export type { Run } from './results/row';
export type { PointSummary, Summary } from './results/summarize';
export type { Estimate } from './results/tally';
export type { TraceSummary } from './results/traces';
export { sensitivity } from './sensitivity';
export type { SensitivityAnswer, SensitivityQuestion, SensitivityStudy, SobolIndices } from './sensitivity';
export { serveQueue } from './serve-queue';
export type { WorkerNews, WorkerOptions } from './serve-queue';
export { resumeStudy } from './study/conduct-study';
export type { FitAnswer, FitQuestion, FitStudy, Observed } from './study/fit/question';
export type { FinishedStudy, ParamRange, Study, StudyAnswer, StudyOptions, StudyRecord } from './study/study';
export { isStudyFolder, readStudy } from './study/study-folder';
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
export type { AfterRun, AfterRunRef, ModuleRef } from './threads/protocol';
export { tune } from './tune';
export type { TuneOptions } from './tune';
