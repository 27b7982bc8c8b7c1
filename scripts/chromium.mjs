import { spawnSync } from 'node:child_process';

/** The headless shell is Chromium without its windows, and opens a page in a third of the time. */
const PROGRAMS = ['chromium-headless-shell', 'chromium'];

/** The path of Chromium, for the tests of `title`. Without it they are left out, unless all tests must run. */
export function chromiumFor(title) {
  const path = spawnSync('which', PROGRAMS, { encoding: 'utf8' }).stdout?.split('\n')[0];
  if (path) return path;
  if (process.env.SIMS_ALL_TESTS)
    throw new Error('chromium is not installed, so the pages cannot be tested.');
  process.stderr.write(`The browser tests of ${title} are left out, because chromium is not installed.\n`);
}
