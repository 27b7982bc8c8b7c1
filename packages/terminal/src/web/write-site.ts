import { invalidArgument, printable } from '@sims/core/internal';
import { makeFolder, writeWholeFile, writing } from '@sims/files';
import type { BuildFailure } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stdout } from '..';
import { idsOf } from '../host/stock-models';
import { checkModules, INDEX, SCRIPTS, siteBundler, siteOf } from './site-bundler';
import { GENERATOR, type SiteModels } from './site-sources';

const OWN_SCRIPT = /^(page|worker|part)-[A-Z\d]{8}\.js$/;

/** Writes a site into a folder. It replaces an earlier one there, and leaves all else as it is. */
export async function writeSite(siteModels: SiteModels, folder: string): Promise<void> {
  // A page that is served shows its author why a model cannot start. One that is built would show the public.
  const own = await checkModules(siteModels, { mustStart: true });
  // A board brings its game's code with it.
  const families = [...idsOf(siteModels.stock), ...own.flatMap(({ id, family }) => [id, family])];
  const boards = siteModels.boards.filter((family) => families.includes(family));
  const bundler = await siteBundler({ ...siteModels, boards }, { minify: true });
  const result = await bundler.rebuild().catch((failure: unknown) => failure as BuildFailure);
  await bundler.dispose();
  const site = siteOf(result);

  const index = join(folder, INDEX);
  const hasIndex = makeFolder(folder).includes(INDEX);
  if (hasIndex && !writing(index, () => readFileSync(index)).includes(GENERATOR))
    throw invalidArgument(`--build: ${index} is not from sims web. Name another folder.`);
  const earlier = makeFolder(join(folder, SCRIPTS)).filter((name) => OWN_SCRIPT.test(name));
  // The page is last, so it never names a script that is not there.
  for (const [path, content] of site) writeWholeFile(join(folder, path), content);
  for (const name of earlier) if (!site.has(`${SCRIPTS}/${name}`)) rmSync(join(folder, SCRIPTS, name));
  stdout.line(printable(`The playground is in ${folder}. Copy that to any static host, under any path.`));
}
