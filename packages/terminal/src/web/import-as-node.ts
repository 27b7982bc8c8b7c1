import { build as compile, type ImportKind, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { standInFor } from './stand-in';

/** The namespace of the stand-ins for the files that a user has named. */
export const OWN = 'own';
const NAMESPACE = 'commonjs';
const IMPORTS: readonly ImportKind[] = ['import-statement', 'dynamic-import'];
/** Marks our own question to the resolver, which would otherwise come back to us. */
const ASKING = Symbol();

/**
 * In Node, the default import of CommonJS is always `module.exports`. esbuild gives `exports.default` instead, where
 * the module has `__esModule`, unless the importer is known to be Node's. So such an import passes through a `.mjs` file.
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
      // A published package may have been built for bundlers, and count on their way.
      if (!found.path.split(sep).includes('node_modules')) usersFiles.add(found.path);
      if (!IMPORTS.includes(kind) || !(await isCommonJs(found.path))) return undefined;
      return { path: `${found.path}.mjs`, namespace: NAMESPACE, pluginData: found.path };
    });
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ pluginData }) => standInFor(pluginData as string));
  },
};

/** As esbuild finds it. A file that does not compile is not, and the build tells of its fault. */
async function isCommonJs(file: string): Promise<boolean> {
  if (!/\.c?[jt]s$/.test(file)) return false;
  const stdin = { contents: readFileSync(file), sourcefile: file, loader: 'default' } as const;
  try {
    const { metafile } = await compile({
      stdin,
      format: 'esm',
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
    return Object.values(metafile.inputs)[0]!.format === 'cjs';
  } catch {
    return false;
  }
}
