import { Command } from 'commander';
import { importModel } from './find-model';
import { loadSaveFile } from './load-save-file';
import { addOutputOptions, addShowOptions, refuseUnsuited, type RunOptions } from './run-options';
import { loadStockModel, type StockModels } from './stock-models';
import { runUnattended } from './unattended';
import { inputsOf } from './used-files';

export function replayCommand(stock: StockModels): Command {
  const command = new Command('replay')
    .description('show a saved run again')
    .argument('<file>', 'a save')
    .option('--module <file>', 'your own model, if the save is of one');
  return addShowOptions(addOutputOptions(command)).action(async (path: string, options: RunOptions) => {
    const { module } = options;
    const models = await Promise.all(
      module === undefined ? stock.map(loadStockModel) : [importModel(module)],
    );
    // Loading it silently first finds any damage before a line is printed or a file is written.
    const { model, run } = await loadSaveFile(
      path,
      models,
      'If that is your own, name its file with --module.',
    );
    refuseUnsuited(model, options);
    const inputs = { ...inputsOf(options), 'the save being replayed': path };
    await runUnattended(model, { start: run.save(), options: { ...options, replayed: path }, inputs });
  });
}
