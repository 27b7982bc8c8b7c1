// npm runs this when it installs from a git URL. It takes only the root package then, in which `workspace:`
// cannot resolve. So the built packages are laid out under `dist`, where Node finds them as it would after any
// install, and the root's `dependencies` repeat all that they need from others.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, manifestOf, published, root } from './checkout.mjs';

// pnpm runs it too, at every install of the checkout.
if (process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

install();
// Nothing can be imported from such an install, so it needs no declarations.
for (const command of ['@sims/cli', '@sims/sweep']) build(command);
rmSync(join(root, 'dist'), { recursive: true, force: true });
for (const folder of published) {
  const copy = join(root, 'dist/node_modules', manifestOf(folder).name);
  for (const name of ['package.json', 'dist'])
    cpSync(join(root, folder, name), join(copy, name), { recursive: true });
}
