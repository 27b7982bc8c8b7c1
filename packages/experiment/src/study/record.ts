import type { PlanRecord } from '../plan/plan';
import type { FitAnswer, FitQuestion } from './fit-types';
import type { SensitivityAnswer, SensitivityQuestion } from './sensitivity-types';
import type { ParamRange } from './study';
import type { TuneAnswer, TuneQuestion } from './tune-types';

export type Question = SensitivityQuestion | TuneQuestion | FitQuestion;

export interface NamedRange extends ParamRange {
  readonly name: string;
  readonly whole: boolean;
}

/** A study with nothing left open: all that is needed to go on with it. */
export interface StudyRecord<Asked extends Question = Question> {
  /** Its `vary` has one valid point. Each round stores its own. */
  readonly plan: PlanRecord;
  readonly ranges: readonly NamedRange[];
  readonly question: Asked;
}

/** The answer of any study, told apart by its `kind`. */
export type StudyAnswer = SensitivityAnswer | TuneAnswer | FitAnswer;

/** What was asked, and the answer. */
export interface FinishedStudy<Answer extends StudyAnswer = StudyAnswer> {
  readonly record: StudyRecord;
  readonly answer: Answer;
}
