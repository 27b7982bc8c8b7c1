import { wholeNumber } from '@sims/files';
import { Command, Option } from 'commander';
import { policyOption } from './run-options';
import { idsOf, type StockModels } from './stock-models';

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
    .addOption(policyOption('who plays at first, in a model with players: o=search; repeatable'))
    .option('--stock', 'with --build and files: put the stock models in the folder too')
    .action(
      async (
        files: string[],
        options: { port?: number; build?: string; stock?: boolean; policy?: string[] },
      ) => {
        const { port, build, policy } = options;
        const policies = policy && (await (await import('../web/site-policies')).sitePolicies(files, policy));
        if (build === undefined) {
          const { serveSite } = await import('../web/serve-site');
          await serveSite({ stock, files, boards: idsOf(stock), policies }, port);
        } else {
          const { writeSite } = await import('../web/write-site');
          const hasStock = files.length === 0 || options.stock === true;
          await writeSite({ stock: hasStock ? stock : [], files, boards: idsOf(stock), policies }, build);
        }
      },
    );
}
