import { SimsError } from '@sims/core';
import { matchName, quote } from '@sims/core/internal';
import { context, type BuildContext, type BuildResult, type Message, type Plugin } from 'esbuild';
import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { idsOf } from '../host/stock-models';
import { importAsNode, OWN } from './import-as-node';
import { inspectModules, type Identity } from './inspect-modules';
import { indexHtml, sourcesOf, type SiteModels } from './site-sources';
import { standInFor } from './stand-in';

export const INDEX = 'index.html';
export const SCRIPTS = 'sims-scripts';

/** All the files of a page, by their paths from its folder. */
export type Site = ReadonlyMap<string, Uint8Array | string>;

/** Bundles the playground with some models. `onEnd` hears of every build, those of a watch too. */
export function siteBundler(
  siteModels: SiteModels,
  { minify, onEnd }: { readonly minify: boolean; readonly onEnd?: (result: BuildResult) => void },
): Promise<BuildContext> {
  const sources = sourcesOf(siteModels);
  // Our own packages are found from the program, and a module's from that module.
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const plugin: Plugin = {
    name: 'site',
    setup(build) {
      build.onResolve({ filter: /^site:/ }, ({ path }) => ({
        path: path.replace('site:', ''),
        namespace: 'site',
      }));
      build.onResolve({ filter: /^own:/, namespace: 'site' }, ({ path }) => ({
        path: path.replace('own:', ''),
        namespace: OWN,
      }));
      build.onLoad({ filter: /./, namespace: OWN }, ({ path }) =>
        standInFor(resolve(siteModels.files[Number(path)]!)),
      );
      build.onLoad({ filter: /./, namespace: 'site' }, ({ path }) => ({
        contents: sources[path],
        resolveDir,
      }));
      if (onEnd) build.onEnd(onEnd);
    },
  };
  return context({
    entryPoints: { page: 'site:page', worker: 'site:worker' },
    // A cache can then never mix the files of two builds.
    entryNames: '[name]-[hash]',
    chunkNames: 'part-[hash]',
    outdir: SCRIPTS,
    bundle: true,
    // For a module that has none of our packages beside it.
    nodePaths: createRequire(import.meta.url).resolve.paths('@sims/core') ?? [],
    // As in Node, `require` and `import` then get the same copy of a package.
    conditions: ['module', 'module-sync'],
    splitting: true,
    format: 'esm',
    target: 'es2022',
    minify,
    // So that the browser's console names the line of a fault.
    sourcemap: !minify,
    keepNames: true,
    write: false,
    logLevel: 'silent',
    plugins: [plugin, importAsNode],
  });
}

/** The site of a build. Throws `INVALID_MODEL`, with the file and the line, if it has failed. */
export function siteOf({
  errors,
  outputFiles = [],
}: Pick<BuildResult, 'errors'> & Partial<BuildResult>): Site {
  if (errors[0]) throw new SimsError('INVALID_MODEL', errorText(errors[0]));
  const scripts = new Map(outputFiles.map((file) => [`${SCRIPTS}/${basename(file.path)}`, file.contents]));
  const entry = (name: string): string =>
    [...scripts.keys()].find((path) => path.includes(`/${name}-`) && path.endsWith('.js'))!;
  return new Map<string, Uint8Array | string>([
    ...scripts,
    [INDEX, indexHtml(entry('page'), entry('worker'))],
  ]);
}

/** The model of each file. Throws `INVALID_MODEL` if one does not load, or has the id of another. */
export async function checkModules(
  { stock, files }: SiteModels,
  { mustStart = false } = {},
): Promise<Identity[]> {
  const models = await inspectModules(files, { mustStart });
  for (const [index, { id, rulesVersion }] of models.entries()) {
    const first = models.findIndex((other) => other.id === id && other.rulesVersion === rulesVersion);
    const clash = (owner: string): SimsError =>
      new SimsError(
        'INVALID_MODEL',
        `${files[index]!} has the id ${quote(id)}, as ${owner} has. A link needs its own.`,
      );
    if (matchName(id, idsOf(stock))) throw clash('a stock model');
    if (first < index) throw clash(files[first]!);
  }
  return models;
}

function errorText(message: Message): string {
  const { text, location } = message;
  const place = location ? ` (${location.file}, line ${location.line})` : '';
  return `Cannot put the model in a page: ${text}${place}.${adviceOn(message)}`;
}

function adviceOn({ text, notes }: Message): string {
  if (notes.some((note) => note.text.includes('built into node')))
    return " A page has none of Node's modules.";
  return /^Could not resolve .*\*/.test(text) ? " Take the * out of the file's name." : '';
}
