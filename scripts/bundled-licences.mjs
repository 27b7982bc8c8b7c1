import { readdirSync, readFileSync, writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE = /^(licen[cs]e|notice)/i;

/**
 * An esbuild plugin for a package that bundles others, to keep an install small. It writes their licences to
 * `dist/LICENSES.txt`. `copied` are the folders of packages from which the build takes a file that is not code.
 */
export function bundledLicences(...copied) {
  return {
    name: 'bundled-licences',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
        const folders = new Set([...inputs.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []), ...copied]);
        mkdirSync('dist', { recursive: true });
        writeFileSync('dist/LICENSES.txt', noticesOf([...folders].sort()));
      });
    },
  };
}

/** Each text stands once, under the names of all that have it. */
function noticesOf(folders) {
  const owners = new Map();
  for (const folder of folders) {
    const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => NOTICE.test(file));
    if (files.length === 0) throw new Error(`${name} has no licence file, and so cannot be bundled.`);
    for (const text of files.map((file) => readFileSync(join(folder, file), 'utf8').trim()))
      owners.set(text, new Set(owners.get(text)).add(name));
  }
  return Array.from(owners, ([text, names]) => `===== ${[...names].join(', ')}\n\n${text}\n`).join('\n');
}
