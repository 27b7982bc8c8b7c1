import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { root } from '../../scripts/checkout.mjs';
import { freePort } from '../../scripts/free-port.mjs';

/** An empty registry on 127.0.0.1, with no link to any other, until the test ends. Gives its address. */
export async function startVerdaccio(folder) {
  const address = `http://127.0.0.1:${await freePort()}/`;
  const config = join(folder, 'verdaccio.yaml');
  const settings = {
    storage: 'storage',
    auth: { htpasswd: { file: 'htpasswd' } },
    packages: { '@sims/*': { access: '$all', publish: '$all' } },
  };
  writeFileSync(config, JSON.stringify(settings));
  const program = join(root, 'release/node_modules/verdaccio/bin/verdaccio');
  const server = spawn(process.execPath, [program, '--config', config, '--listen', address], {
    stdio: 'ignore',
  });
  onTestFinished(() => void server.kill());
  await expect.poll(async () => (await fetch(`${address}-/ping`)).ok, { timeout: 60_000 }).toBe(true);
  return address;
}
