import { tune } from '@sims/experiment';
import { anyNumber } from '@sims/files';
import { repeatable } from '@sims/terminal';
import type { Command } from 'commander';
import { conductStudy } from '../conduct-study';
import { locatingErrors } from '../settings';
import { byName, oneOf, readStudyOptions, studyCommand, type StudyCommandOptions } from '../study-options';

export function tuneCommand(): Command {
  return studyCommand('tune', (command) =>
    command
      .option('--target <metric=value>', 'a mean to reach; repeatable', repeatable)
      .option('--maximize <metric>', 'in place of targets: make its mean the highest')
      .option('--minimize <metric>', 'or the lowest')
      .option(
        '--tolerance <t>',
        'how near is near enough, or METRIC=T for each (default: 0.01, or 1% of the target)',
        repeatable,
      )
      .option('--metric <name=expression>', 'work out a new metric; repeatable', repeatable),
  )
    .description('find the settings that give some means')
    .action(answer);
}

async function answer(model: string, given: StudyCommandOptions): Promise<void> {
  const { study, options, own, places } = await readStudyOptions(model, given, [
    'target',
    'maximize',
    'minimize',
    'tolerance',
  ]);
  const targets = byName('--target', own.target, anyNumber('--target'));
  const [maximize, minimize] = [oneOf('--maximize', own.maximize), oneOf('--minimize', own.minimize)];
  const readTolerance = anyNumber('--tolerance');
  const shared = oneOf(
    '--tolerance',
    own.tolerance.filter((text) => !text.includes('=')),
  );
  const metrics = shared === undefined ? [] : Object.keys(targets).concat(maximize ?? minimize ?? []);
  const tolerance = {
    ...Object.fromEntries(metrics.map((metric) => [metric, readTolerance(shared!)])),
    ...byName(
      '--tolerance',
      own.tolerance.filter((text) => text.includes('=')),
      readTolerance,
    ),
  };
  await locatingErrors(
    places,
    conductStudy((settings) => tune({ ...study, targets, maximize, minimize, tolerance }, settings), options),
  );
}
