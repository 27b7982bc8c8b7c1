import { fit } from '@sims/experiment';
import type { Command } from 'commander';
import { badArgument } from '../messages';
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
  const { observed, samples } = options;
  if (observed === undefined) throw badArgument('Name the data, with --observed FILE.csv.');
  const question = { ...study, observed, samples };
  await locatingErrors(() => newStudy('fit', name, (studyOptions) => fit(question, studyOptions), options));
}
