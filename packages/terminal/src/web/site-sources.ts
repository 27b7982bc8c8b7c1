import { basename, resolve } from 'node:path';
import type { Shelf } from '../host/shelf';

/** The models of a site: a program's own, and a user's modules. */
export interface Contents {
  readonly shelf: Shelf;
  readonly files: readonly string[];
}

/** Marks a page as one that may be written over. */
export const GENERATOR = '<meta name="generator" content="sims web" />';

const literal = JSON.stringify;

/** The modules that a user would otherwise write: the list of models, the page and its worker. */
export function sourcesOf({ shelf, files }: Contents): Readonly<Record<string, string>> {
  const entries = [
    ...files.map((file) => ({ from: resolve(file), name: 'default', words: ['play', basename(file)] })),
    ...shelf.map(({ id, from }) => ({ from, name: id, words: [id] })),
  ];
  const imports = entries.map(
    ({ from, name }, index) => `import { ${name} as model${index} } from ${literal(from)};`,
  );
  const commands = entries.map(({ words }, index) => `[model${index}.id]: ${literal(['sims', ...words])}`);
  return {
    models: `${imports.join('\n')}
      export const models = [${entries.map((_, index) => `model${index}`).join()}];
      export const commands = { ${commands.join()} };`,
    page: `import { mountPlayground } from '@sims/playground';
      import { stockBoards } from '@sims/playground/boards';
      import { commands, models } from 'site:models';
      const app = document.getElementById('app');
      const address = new URL(app.dataset.worker, location.href);
      const worker = () => new Worker(address, { type: 'module' });
      app.replaceChildren();
      mountPlayground(app, models, { boards: stockBoards, commands, worker, ownsPage: true });`,
    worker: `import { serveModels } from '@sims/playground/worker';
      import { models } from 'site:models';
      serveModels(models);`,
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
    <title>Sims</title>
  </head>
  <body>
    <div id="app" data-worker="${worker}">This page needs JavaScript, and must come from a web server.</div>
    <script type="module" src="${page}"></script>
  </body>
</html>
`;
}
