import { answerFit } from './fit/fit';
import { lockFolder } from './folder/lock';
import { checkPlan } from './prepare/check-plan';
import { requireStored } from './prepare/resolve-plan';
import { answerSensitivity } from './sensitivity/sensitivity';
import type { Evaluator } from './study/evaluator';
import type { FinishedStudy, Question, StudyAnswer } from './study/record';
import { finishStudy, type StudyOptions } from './study/run-study';
import { readStudyFile } from './study/study-folder';
import { answerTune } from './tune/tune';

/** Finishes the study in a folder. Only runs that are missing or damaged are done. */
export function resumeStudy(folder: string, options: Omit<StudyOptions, 'out'> = {}): Promise<FinishedStudy> {
  return finishStudy(answer, { ...options, out: folder }, async (host) => {
    const record = readStudyFile(folder);
    requireStored(record.plan, 'be resumed');
    return { record, base: await checkPlan(record.plan, host), takeFolder: lockFolder };
  });
}

function answer(question: Question, evaluator: Evaluator, options: StudyOptions): Promise<StudyAnswer> {
  switch (question.kind) {
    case 'sensitivity':
      return answerSensitivity(question, evaluator);
    case 'tune':
      return answerTune(question, evaluator, options);
    case 'fit':
      return answerFit(question, evaluator);
  }
}
