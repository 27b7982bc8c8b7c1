import { invalidArgument, listOf } from '@sims/core/internal';
import { isModulePath } from '@sims/files';
import { Command } from 'commander';
import { divertPrints } from '../divert-prints';
import { io } from '../io';
import { findModel } from './find-model';
import { play } from './play';
import { policyFiles } from './policies';
import {
  addOutputOptions,
  addPositionOptions,
  addSpecialOptions,
  narrates,
  refuseUnsuited,
  type RunOptions,
} from './run-options';
import { idsOf, loadStockModel, type StockModels, type StockModel } from './stock-models';

/** `sims play MODEL`. It has every option, since the model is not known until the line has been read. */
export function playCommand(stock: StockModels): Command {
  const command = new Command('play')
    .description('play or watch any model, your own too')
    .argument('<model>', listOf([...idsOf(stock), 'a module in JavaScript or TypeScript'], 'or'))
    .argument('[values...]', "the model's positional arguments");
  return addSpecialOptions(addOutputOptions(addPositionOptions(command))).action(
    async (name: string, values: string[], options: RunOptions) => {
      // Where standard output is data, what the user's code prints must stay out of it.
      if (isModulePath(name) && !narrates(options)) divertPrints(io.stderr);
      const model = await findModel(name, stock);
      const { positionals = [] } = model.show;
      const isOwn = isModulePath(name);
      // A user's model need not have a policy of its own to be played by one.
      const { policy, ...others } = options;
      refuseUnsuited(model, isOwn && policyFiles(policy).length > 0 ? others : options);
      if (values.length > positionals.length) {
        const taken = positionals.length > 0 ? `only ${listOf(positionals)}` : 'no arguments';
        throw invalidArgument(`${model.id} takes ${taken}. Give other parameters with --set.`);
      }
      await play(model, { ...options, ...(isOwn && { module: name }), positionals: values });
    },
  );
}

/** `sims zombie`: the same, with only what suits one model. */
export async function stockCommand(entry: StockModel): Promise<Command> {
  const model = await loadStockModel(entry);
  const command = new Command(model.id).description(entry.does);
  for (const name of model.show.positionals ?? [])
    command.argument(`[${name}]`, model.params.find(name)!.meaning);
  if (entry.question) command.addCommand(entry.question(entry));
  return addSpecialOptions(addOutputOptions(addPositionOptions(command)), model).action(() =>
    play(model, { ...command.opts(), positionals: command.args }),
  );
}
