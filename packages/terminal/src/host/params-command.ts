import type { Model } from '@sims/core';
import { jsonSchemaOf, listOf, printable, textTable } from '@sims/core/internal';
import { isModulePath } from '@sims/files';
import { Command, Option } from 'commander';
import { stdout } from '../io';
import { colors } from './colors';
import { findModel } from './find-model';
import { idsOf, type StockModels } from './stock-models';

export function paramsCommand(stock: StockModels): Command {
  return new Command('params')
    .description("list a model's parameters: default, range and meaning")
    .argument('<model>', listOf([...idsOf(stock), 'your own module'], 'or'))
    .addOption(new Option('--yaml', 'print a config to edit').conflicts('json'))
    .option('--json', 'print the JSON Schema of a config')
    .action(async (name: string, options: { yaml?: boolean; json?: boolean }) => {
      const model = await findModel(name, stock);
      if (options.json) stdout.json(jsonSchemaOf(model.params));
      else if (options.yaml)
        stdout.write(
          (await import('./config-template')).configTemplate(
            model,
            isModulePath(name) ? ['play', name] : [model.id],
          ),
        );
      else stdout.lines([...paramLines(model), ...presetLines(model)]);
    });
}

function paramLines(model: Model): string[] {
  return model.params
    .list(undefined, { withUnset: true })
    .flatMap(({ name, value, meaning, allowed }) => [
      `${colors().bold(name)} = ${value === undefined ? '(unset)' : JSON.stringify(value)}`,
      `    ${printable(meaning)}: ${colors().dim(allowed)}`,
    ]);
}

function presetLines({ presets }: Model): string[] {
  const rows = Object.entries(presets).map(([name, { meaning }]) => [`--preset ${name}`, meaning]);
  return rows.length > 0 ? ['', ...textTable(rows, 'll').map(printable)] : [];
}
