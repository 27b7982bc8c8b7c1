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
      const siteModels = { stock, files };
      if (build === undefined) {
        const { serveSite } = await import('../web/serve-site');
        await serveSite(siteModels, port);
      } else {
        const { writeSite } = await import('../web/write-site');
        await writeSite(siteModels, build);
      }
    });
}
