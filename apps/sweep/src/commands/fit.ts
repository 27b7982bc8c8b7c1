import { SimsError } from '@sims/core';
import { fit } from '@sims/experiment';
import { repeatable } from '@sims/terminal';
import type { Command } from 'commander';
import { conductStudy } from '../conduct-study';
import { locatingErrors } from '../settings';
import { oneOf, readStudyOptions, samplesOf, studyCommand, type StudyCommandOptions } from '../study-options';

export function fitCommand(): Command {
  return studyCommand('fit', (command) =>
    command
      .option('--observed <file>', 'the data as CSV: a column step, and one for each metric')
      .option('--metric <name=expression>', 'work out a new metric, for a column; repeatable', repeatable)
      .option('--samples <n>', 'the runs of a round (default: 2048)'),
  )
    .description('find the parameters that could have given some data')
    .action(answer);
}

async function answer(model: string, given: StudyCommandOptions): Promise<void> {
  const { study, options, own, places } = await readStudyOptions(model, given, ['observed', 'samples']);
  const observed = oneOf('--observed', own.observed);
  if (observed === undefined)
    throw new SimsError('INVALID_ARGUMENT', 'Name the data, with --observed FILE.csv.');
  const question = { ...study, observed, samples: samplesOf(own.samples) };
  await locatingErrors(
    places,
    conductStudy((settings) => fit(question, settings), options),
  );
}
