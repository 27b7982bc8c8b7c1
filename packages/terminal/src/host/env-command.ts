import { listOf } from '@sims/core/internal';
import { wholeNumber } from '@sims/files';
import { Command } from 'commander';
import { addSetOptions } from '../options';
import { policyOption, presetOption, type RunOptions } from './run-options';
import { idsOf, type StockModels } from './stock-models';

const MAX_STEPS = 1_000_000;

export function envCommand(stock: StockModels): Command {
  const command = new Command('env')
    .description('let a program in any language play, by lines of JSON')
    .argument('<model>', listOf([...idsOf(stock), 'a module in JavaScript or TypeScript'], 'or'));
  return addSetOptions(command)
    .addOption(presetOption())
    .addOption(
      policyOption('who plays the others: o=search for one, or search for all but the first; repeatable'),
    )
    .option(
      '--max-steps <n>',
      'truncate a run after this many steps',
      wholeNumber('--max-steps', 1, 1e9),
      MAX_STEPS,
    )
    .action(async (name: string, options: RunOptions & { readonly maxSteps: number }) => {
      const { serveEnv } = await import('../env/serve-env');
      await serveEnv(name, stock, options);
    });
}
