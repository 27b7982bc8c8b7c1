import { spawnSync } from 'node:child_process';

/** The path of Chromium, for the tests of `title`. Without it they are left out, unless all tests must run. */
export function chromiumFor(title) {
  const path = spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout?.trim();
  if (path) return path;
  if (process.env.SIMS_ALL_TESTS)
    throw new Error('chromium is not installed, so the pages cannot be tested.');
  process.stderr.write(`The browser tests of ${title} are left out, because chromium is not installed.\n`);
}
