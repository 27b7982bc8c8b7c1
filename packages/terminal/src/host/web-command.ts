import { wholeNumber } from '@sims/files';
import { Command, Option } from 'commander';
import type { StockModels } from './stock-models';

export function webCommand(stock: StockModels): Command {
  return new Command('web')
    .description('the playground in your browser, with your own models too')
    .argument('[files...]', 'modules in JavaScript or TypeScript; the page reloads when one changes')
    .option(
      '--port <n>',
      'on 127.0.0.1 (default: 4173, or any that is free)',
      wholeNumber('--port', 0, 65_535),
    )
    .addOption(
      new Option('--build <dir>', 'write a folder for any static host, and serve nothing').conflicts('port'),
    )
    .action(async (files: string[], { port, build }: { port?: number; build?: string }) => {
      const contents = { stock, files };
      if (build === undefined) await (await import('../web/serve-site')).serveSite(contents, port);
      else await (await import('../web/write-site')).writeSite(contents, build);
    });
}
