import { invalidArgument, quote } from '@sims/core/internal';
import { fit } from '@sims/experiment';
import type { Command } from 'commander';
import { addOptions, modelCommand, type CommandOptions } from '../options';
import { readStudyRequest } from '../read-study';
import { newStudy } from '../study-and-report';

export function fitCommand(): Command {
  return addOptions(
    modelCommand('fit').description('find the parameters that could have given some data'),
  ).action(answer);
}

async function answer(name: string, given: CommandOptions): Promise<void> {
  const { study, options, locatingErrors } = await readStudyRequest('fit', name, given);
  const { observed, samples, column = [], time, start, step } = options;
  if (observed === undefined) throw invalidArgument('Name the data, with --observed FILE.csv.');
  const question = { ...study, observed, samples, columns: columnsOf(column), time, start, step };
  await locatingErrors(() => newStudy('fit', name, (studyOptions) => fit(question, studyOptions), options));
}

/** An expression may have `=` in it, so the header is what follows the last. */
function columnsOf(texts: readonly string[]): Record<string, string> {
  const columns = new Map<string, string>();
  for (const text of new Set(texts)) {
    const [, expression, header] = /^\s*(.+?)\s*=\s*([^=]+?)\s*$/.exec(text) ?? [];
    if (!expression || !header)
      throw invalidArgument(`--column takes EXPRESSION=HEADER, not ${quote(text)}.`);
    if (columns.has(expression)) throw invalidArgument(`--column has ${expression} twice.`);
    columns.set(expression, header);
  }
  return Object.fromEntries(columns);
}
