import type { Message } from 'esbuild';
import { resolve } from 'node:path';

export function isTypeScript(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}

export interface Bundle {
  /** Nothing if there is a fault. */
  readonly code: string | undefined;
  /** The module and the local files that it imports, by their full paths. */
  readonly files: readonly string[];
  /** The first reason that it does not compile. */
  readonly fault: Message | undefined;
}

/** A module and its local imports as one piece of JavaScript. Packages stay imports, so that each is loaded once. */
export async function bundleModule(path: string): Promise<Bundle> {
  const { build } = await import('esbuild');
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [path],
      absWorkingDir: process.cwd(),
      // Nothing is written. This is what the paths in the source map start from.
      outfile: `${path}.js`,
      bundle: true,
      packages: 'external',
      format: 'esm',
      platform: 'node',
      target: `node${process.versions.node}`,
      keepNames: true,
      sourcemap: 'inline',
      write: false,
      metafile: true,
      logLevel: 'silent',
    });
    const files = Object.keys(metafile.inputs).map((file) => resolve(file));
    return { code: outputFiles[0]!.text, files, fault: undefined };
  } catch (error) {
    if (!(error instanceof Error && 'errors' in error)) throw error;
    return { code: undefined, files: [path], fault: (error.errors as Message[])[0] };
  }
}
