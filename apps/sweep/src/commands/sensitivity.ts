import { sensitivity } from '@sims/experiment';
import { repeatable } from '@sims/terminal';
import type { Command } from 'commander';
import { conductStudy } from '../conduct-study';
import { locatingErrors } from '../settings';
import { readStudyOptions, samplesOf, studyCommand, type StudyCommandOptions } from '../study-options';

export function sensitivityCommand(): Command {
  return studyCommand('sensitivity', (command) =>
    command
      .option('--metric <name[=expression]>', 'a metric to explain; repeatable', repeatable)
      .option('--samples <n>', 'the base sample, best a power of two (default: 1024)'),
  )
    .description('find which parameters matter')
    .action(answer);
}

async function answer(model: string, given: StudyCommandOptions): Promise<void> {
  const { study, options, own, places } = await readStudyOptions(model, given, ['samples']);
  const question = { ...study, metric: study.metric ?? [], samples: samplesOf(own.samples) };
  await locatingErrors(
    places,
    conductStudy((settings) => sensitivity(question, settings), options),
  );
}
