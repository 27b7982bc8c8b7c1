import { SimsError, type Simulation } from '@sims/core';
import { invalidArgument, listOf } from '@sims/core/internal';
import { Command } from 'commander';
import { importModel } from './find-model';
import { loadStockModel, type StockModel } from './stock-models';
import { openRun } from './start';
import { addPositionOptions, type RunOptions } from './run-options';

/** A question about a position of one game, or of a mod of it. Its options may stand before its name or after. */
export function questionCommand(
  name: string,
  entry: StockModel,
  answer: (game: Simulation, options: RunOptions) => Promise<void>,
): Command {
  const command: Command = addPositionOptions(new Command(name))
    .option('--module <file>', 'a mod of this game, in its place')
    .option('--json', 'print one JSON object and nothing else')
    .action(async () => {
      refuseForeignOptions(command);
      const options = command.optsWithGlobals<RunOptions>();
      const stock = await loadStockModel(entry);
      const model = options.module === undefined ? stock : await importModel(options.module);
      if (model.family !== stock.id)
        throw new SimsError('INVALID_MODEL', `${options.module!} is no mod of ${stock.id}.`);
      await answer(await openRun(model, options), options);
    });
  return command;
}

function refuseForeignOptions(question: Command): void {
  const game = question.parent!;
  const own = question.options.map((option) => option.attributeName());
  const foreign = game.options
    .filter(
      (option) =>
        !own.includes(option.attributeName()) && game.getOptionValue(option.attributeName()) !== undefined,
    )
    .map(({ long }) => long!);
  if (foreign.length > 0) throw invalidArgument(`${question.name()} does not take ${listOf(foreign, 'or')}.`);
}
