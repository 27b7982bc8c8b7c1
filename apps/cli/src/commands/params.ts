import { listOf, type Model } from '@sims/core';
import { stdout } from '@sims/terminal';
import { Command, Option } from 'commander';
import { colors } from '../colors';
import { findPresenter, MODEL_IDS } from '../models';

export function paramsCommand(): Command {
  return new Command('params')
    .description("list a model's parameters: default, range and meaning")
    .argument('<model>', listOf(MODEL_IDS, 'or'))
    .addOption(new Option('--yaml', 'print a config to edit').conflicts('json'))
    .option('--json', 'print the JSON Schema of a config')
    .action(async (name: string, options: { yaml?: boolean; json?: boolean }) => {
      const { model } = await findPresenter(name);
      if (options.json) stdout.json(model.params.jsonSchema());
      else if (options.yaml) stdout.write((await import('../config-template')).configTemplate(model));
      else stdout.lines(paramLines(model));
    });
}

function paramLines(model: Model): string[] {
  return model.params
    .list()
    .flatMap(({ name, value, meaning, allowed }) => [
      `${colors.bold(name)} = ${JSON.stringify(value)}`,
      `    ${meaning}: ${colors.dim(allowed)}`,
    ]);
}
