import { basename } from 'node:path';
import type { StockModels } from '../host/stock-models';

/** The models of a site: a program's own, and a user's modules. */
export interface SiteModels {
  readonly stock: StockModels;
  readonly files: readonly string[];
  /** The families whose stock boards it may use. */
  readonly boards: readonly string[];
  /** The policy of each of some players, by the id of their model. */
  readonly policies?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** Marks a page as one that may be written over. */
export const GENERATOR = '<meta name="generator" content="sims web" />';

const literal = JSON.stringify;

/** The modules that a user would otherwise write: the lists of models and boards, the page and its worker. */
export function sourcesOf({
  stock,
  files,
  boards,
  policies = {},
}: SiteModels): Readonly<Record<string, string>> {
  const imports = stock.map(
    ({ from, id }, index) => `import { ${id} as stock${index} } from ${literal(from)};`,
  );
  const own = files.map((file, index) => `[${literal(basename(file))}, () => import('own:${index}')]`);
  return {
    // A module that loads in Node may still fail in a browser, and must not take the others with it.
    models: `${imports.join('\n')}
      export const [entries, faults] = [[], []];
      for (const [file, load] of [${own.join()}]) {
        try {
          entries.push([(await load()).default, ['sims', 'play', file]]);
        } catch (error) {
          console.error(error);
          faults.push(file + ' cannot run in a page: ' + error?.message);
        }
      }
      for (const model of [${stock.map((_, index) => `stock${index}`).join()}]) entries.push([model, ['sims', model.id]]);
      export const models = entries.map(([model]) => model);`,
    boards: `import { ${boards.join()} } from '@sims/playground/internal';
      export const boards = [${boards.join()}];`,
    page: `import { mountPlayground } from '@sims/playground';
      import { boards } from 'site:boards';
      import { entries, faults, models } from 'site:models';
      const app = document.getElementById('app');
      const address = new URL(app.dataset.worker, location.href);
      const worker = () => new Worker(address, { type: 'module' });
      const commands = Object.fromEntries(entries.map(([model, words]) => [model.id, words]));
      for (const textContent of faults)
        app.before(Object.assign(document.createElement('p'), { role: 'alert', className: 'notice problem', textContent }));
      app.replaceChildren();
      mountPlayground(app, models, { boards, commands, policies: ${literal(policies)}, worker, ownsPage: true });`,
    worker: `import { boards } from 'site:boards';
      import { serveModels } from '@sims/playground/worker';
      import { models } from 'site:models';
      serveModels(models, boards);`,
  };
}

/** `page` and `worker` are the paths of the two scripts. */
export function indexHtml(page: string, worker: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    ${GENERATOR}
    <link rel="icon" href="data:," />
    <title>Sims</title>
  </head>
  <body>
    <div id="app" data-worker="${worker}">This page needs JavaScript, and must come from a web server.</div>
    <script type="module" src="${page}"></script>
  </body>
</html>
`;
}
