import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const inside = (folder, path) => readdirSync(join(root, folder)).map((name) => join(folder, name, path));

/** Every Markdown page of the project. */
export const pages = [
  ...inside('.', ''),
  ...inside('docs', ''),
  ...inside('examples', ''),
  ...inside('packages', 'README.md'),
  ...inside('apps', 'README.md'),
]
  .filter((name) => name.endsWith('.md') && existsSync(join(root, name)))
  .map((name) => ({ name, path: join(root, name), text: readFileSync(join(root, name), 'utf8') }));
