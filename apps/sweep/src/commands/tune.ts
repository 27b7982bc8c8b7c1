import { invalidArgument } from '@sims/core/internal';
import { tune } from '@sims/experiment';
import { anyNumber } from '@sims/files';
import type { Command } from 'commander';
import { addOptions, modelCommand, type CommandOptions } from '../options';
import { byName, readStudyRequest } from '../read-study';
import { newStudy } from '../study-and-report';

export function tuneCommand(): Command {
  return addOptions(modelCommand('tune').description('find the settings that give some means')).action(
    answer,
  );
}

async function answer(name: string, given: CommandOptions): Promise<void> {
  const { study, options, locatingErrors } = await readStudyRequest('tune', name, given);
  const { target = [], maximize, minimize } = options;
  const targets = byName('--target', target, anyNumber('--target'));
  const metrics = Object.keys(targets).concat(maximize ?? minimize ?? []);
  const tolerance = readTolerances(options.tolerance ?? [], metrics);
  const question = { ...study, targets, maximize, minimize, tolerance };
  await locatingErrors(() => newStudy('tune', name, (studyOptions) => tune(question, studyOptions), options));
}

/** A bare number is for each of `metrics` that has no `METRIC=T` of its own. */
function readTolerances(texts: readonly string[], metrics: readonly string[]): Record<string, number> {
  const read = anyNumber('--tolerance');
  const named = texts.filter((text) => text.includes('='));
  const [shared, another] = new Set(texts.filter((text) => !text.includes('=')));
  if (another !== undefined) throw invalidArgument('--tolerance is given twice, and can be given only once.');
  const defaults = shared === undefined ? [] : metrics.map((metric) => [metric, read(shared)] as const);
  return { ...Object.fromEntries(defaults), ...byName('--tolerance', named, read) };
}
