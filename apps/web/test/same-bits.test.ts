import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { describe, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { describeInBothBrowsers } from './both-browsers';
import { results } from './results';

async function resultsAsScript() {
  const entry = fileURLToPath(new URL('results.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'bits' } },
  });
  return output[0].code;
}

describe.runIf(isRelease)('distributions and agent models', () =>
  describeInBothBrowsers('the same bits', (visit) => {
    it('are drawn here as in Node', async () => {
      const page = await visit('#/', { width: 800, height: 600 });
      expect(await page.evaluate(`${await resultsAsScript()}; bits.results()`)).toEqual(results());
    });
  }),
);
