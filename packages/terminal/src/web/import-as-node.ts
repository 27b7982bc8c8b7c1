import { findImport } from '@sims/files';
import type { Plugin } from 'esbuild';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { shapeOf, standInFor } from './stand-in';

/** The namespace of the stand-ins for the files that a user has named. */
export const OWN = 'own';
const STAND_IN = 'stand-in';
/** Marks our own question to the resolver, which would otherwise come back to us. */
const ASKING = Symbol();

/**
 * Has the imports in a user's files mean in a page what they mean in the commands. esbuild differs in two ways, and such
 * an import passes through a stand-in. It prefers `rules.js` to the `rules.ts` beside it. And it takes the default of
 * CommonJS with `__esModule` for `exports.default`, unless the importer is a `.mjs` file.
 */
export const importAsNode: Plugin = {
  name: 'import-as-node',
  setup(build) {
    const usersFiles = new Set<string>();
    build.onResolve({ filter: /./ }, async ({ path, importer, namespace, kind, resolveDir, pluginData }) => {
      const isUsers = namespace === OWN || usersFiles.has(importer);
      if (!isUsers || pluginData === ASKING || path.startsWith('@sims/')) return undefined;
      const found = await build.resolve(path, { importer, kind, resolveDir, pluginData: ASKING });
      if (found.namespace !== 'file') return undefined;
      const local = namespace === OWN ? undefined : findImport(path, importer);
      const file = local ? realpathSync(local) : found.path;
      // A published package may have been built for bundlers, and count on their way.
      if (!file.split(sep).includes('node_modules')) usersFiles.add(file);

      const isRequired = kind === 'require-call';
      const differs = file !== found.path || (!isRequired && (await shapeOf(file))?.isCommonJs);
      if (!differs) return undefined;
      return { path: file + (isRequired ? '.cjs' : '.mjs'), namespace: STAND_IN, pluginData: file };
    });
    build.onLoad({ filter: /./, namespace: STAND_IN }, ({ path, pluginData }) =>
      standInFor(pluginData as string, path.endsWith('.cjs')),
    );
  },
};
