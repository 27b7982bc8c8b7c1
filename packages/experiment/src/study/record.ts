import type { PlanRecord } from '../plan/plan';
import type { FitAnswer, FitQuestion } from './fit/question';
import type { SensitivityAnswer, SensitivityQuestion } from './sensitivity/question';
import type { ParamRange } from './study';
import type { TuneAnswer, TuneQuestion } from './tune/question';

/** A study with nothing left open: all that is needed to go on with it. */
export interface StudyRecord {
  /** Its `vary` has one valid point. Each round stores its own. */
  readonly plan: PlanRecord;
  readonly ranges: readonly (Required<ParamRange> & { readonly name: string })[];
  readonly question: SensitivityQuestion | TuneQuestion | FitQuestion;
}

/** The answer of any study, told apart by its `kind`. */
export type StudyAnswer = SensitivityAnswer | TuneAnswer | FitAnswer;

/** What was asked, and the answer. */
export interface FinishedStudy {
  readonly record: StudyRecord;
  readonly answer: StudyAnswer;
}
