import { sensitivity } from '@sims/experiment';
import type { Command } from 'commander';
import { addOptions, modelCommand, type CommandOptions } from '../options';
import { readStudyRequest } from '../read-study';
import { newStudy } from '../study-and-report';

export function sensitivityCommand(): Command {
  return addOptions(modelCommand('sensitivity').description('find which parameters matter')).action(answer);
}

async function answer(name: string, given: CommandOptions): Promise<void> {
  const { study, options, locatingErrors } = await readStudyRequest('sensitivity', name, given);
  const question = { ...study, metric: study.metric ?? [], samples: options.samples };
  await locatingErrors(() =>
    newStudy('sensitivity', name, (studyOptions) => sensitivity(question, studyOptions), options),
  );
}
