import { countOf } from '@sims/core/internal';
import type { FinishedStudy } from '@sims/experiment';
import { studyFigures } from './figures/study-figures';
import { modelName } from './model-name';
import type { Inline, Report } from './report';
import { readingTables, vagueText } from './tables/fit-tables';
import { shortfallOf } from './tables/shortfall';
import { studyTables } from './tables/study-tables';

const TITLES = { sensitivity: 'which parameters matter', tune: 'tuned', fit: 'fitted to data' };

/** A report for a page that lies in the study's folder. */
export function studyReport(study: FinishedStudy): Report {
  const { record, answer } = study;
  const shortfall = shortfallOf(study);
  const vague = answer.kind === 'fit' ? vagueText(answer) : undefined;
  const tables = [...readingTables(record), ...studyTables(study)];
  const linkTo = (file: string): Inline => ({ link: file, text: file });
  return {
    title: `${modelName(record.plan.model)}: ${TITLES[answer.kind]}`,
    blocks: [
      {
        text: [
          `${countOf(answer.runs, 'run')} with seed `,
          { code: answer.seed },
          ', in ',
          linkTo('runs.csv'),
          '. The question is in ',
          linkTo('study.json'),
          ', and the answer in ',
          linkTo('answer.json'),
          '.',
        ],
      },
      ...(shortfall === undefined ? [] : [{ text: [shortfall], isFault: true }]),
      ...tables.flatMap((table) => [{ heading: table.title }, { table }]),
      ...(vague === undefined ? [] : [{ text: [vague] }]),
      { figures: studyFigures(study) },
    ],
  };
}
