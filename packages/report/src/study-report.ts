import { countOf } from '@sims/core/internal';
import type { FinishedStudy } from '@sims/experiment';
import { studyFigures } from './figures/study-figures';
import { modelName } from './model-name';
import type { Report } from './report';
import { shortfallOf } from './tables/shortfall';
import { studyTables } from './tables/study-tables';

const TITLES = { sensitivity: 'which parameters matter', tune: 'tuned', fit: 'fitted to data' };

/** A report for a page that lies in the study's folder. */
export function studyReport(study: FinishedStudy): Report {
  const { record, answer } = study;
  const shortfall = shortfallOf(study);
  const [runs, json, question] = ['runs.csv', 'answer.json', 'study.json'].map((file) => ({
    link: file,
    text: file,
  }));
  return {
    title: `${modelName(record.plan.model)}: ${TITLES[answer.kind]}`,
    blocks: [
      {
        text: [
          `${countOf(answer.runs, 'run')} with seed `,
          { code: answer.seed },
          ', in ',
          runs!,
          '. The question is in ',
          question!,
          ', and the answer in ',
          json!,
          '.',
        ],
      },
      ...(shortfall === undefined ? [] : [{ text: [shortfall], isFault: true }]),
      ...studyTables(study).flatMap((table) => [{ heading: table.title }, { table }]),
      { figures: studyFigures(study) },
    ],
  };
}
