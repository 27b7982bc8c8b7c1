import type { QueueOptions } from '../engine/choose-runner';
import type { Plan, PlanRecord } from '../plan/plan';
import type { FitAnswer, FitQuestion } from './fit/question';
import type { SensitivityAnswer, SensitivityQuestion } from '../sensitivity';
import type { Measurement, TuneAnswer, TuneQuestion } from './tune/question';

/** Both bounds are inclusive. */
export interface ParamRange {
  readonly low: number;
  readonly high: number;
  /** For a plain function: whether only whole values are tried. A model's schema knows. */
  readonly whole?: boolean;
}

/** What every study is given. */
export interface Study extends Pick<
  Plan,
  'model' | 'preset' | 'presets' | 'set' | 'seed' | 'maxSteps' | 'timeout'
> {
  /** By dotted name. */
  readonly params: Readonly<Record<string, ParamRange>>;
  /** `NAME=EXPRESSION` adds a metric, as in a plan. */
  readonly metric?: readonly string[];
}

/** A study with nothing left open: all that is needed to go on with it. */
export interface StudyRecord {
  /** Its `vary` has one valid point. Each round stores its own. */
  readonly plan: PlanRecord;
  readonly ranges: readonly (Required<ParamRange> & { readonly name: string })[];
  readonly question: SensitivityQuestion | TuneQuestion | FitQuestion;
}

export type StudyAnswer = SensitivityAnswer | TuneAnswer | FitAnswer;

export interface FinishedStudy {
  readonly record: StudyRecord;
  readonly answer: StudyAnswer;
}

/** How a study is run. None of it changes the answer. */
export interface StudyOptions extends QueueOptions {
  /** A new or empty folder, for the runs and the answer. `resumeStudy` goes on from it. */
  readonly out?: string;
  /** Called before the first run, once the study is known to be valid and any folder is locked. */
  readonly onStart?: (record: StudyRecord) => void;
  /** Hears each value that is tried, where one parameter is tuned to one target. */
  readonly onMeasured?: (measurement: Measurement) => void;
}
