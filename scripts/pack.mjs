// npm run pack [-- FOLDER]: a tarball of every package that goes to npm.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { buildWithDeclarations, install, manifestOf, pnpmCommand, published, root } from './checkout.mjs';

const [given] = process.argv.slice(2);
const folder = given ? resolve(process.env.INIT_CWD ?? '.', given) : join(root, 'out/packages');

install();
buildWithDeclarations();
const filters = published.map((path) => `--filter=${manifestOf(path).name}`);
const { status } = spawnSync(
  ...pnpmCommand([...filters, 'pack', '--pack-destination', folder], ['ignore', 'ignore', 'inherit']),
);
if (status !== 0) process.exit(1);
console.log(`${published.length} tarballs are in ${folder}`);
