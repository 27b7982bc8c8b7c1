import { zombie } from '@sims/zombie-sim';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect } from 'vitest';
import { useChromium } from './browser';
import { itForRelease } from './tier';

const { site, describeInBrowser } = useChromium();

describeInBrowser("the outbreak on a page's own thread", () => {
  itForRelease.each([
    ["script-src 'self' 'wasm-unsafe-eval'", false],
    ["script-src 'self'", true],
  ])('gives the same run, and no error, under %s', async (policy, usedClasses) => {
    const entry = fileURLToPath(new URL('strict-page.ts', import.meta.url));
    const lib = { entry, formats: ['iife'], name: 'page', fileName: () => 'page.js' };
    await build({ configFile: false, logLevel: 'error', build: { lib, outDir: site.path('strict') } });
    site.write(
      'strict/index.html',
      `<meta http-equiv="Content-Security-Policy" content="${policy}"><link rel="icon" href="data:,">
      <main class="sims"><h1></h1></main><script src="page.js"></script>`,
    );
    const page = await site.open(await site.host('strict'));
    const { fingerprint } = zombie.create({ seed: 1 }).play().save();
    expect(JSON.parse(await page.locator('h1').textContent())).toEqual({ usedClasses, fingerprint });
  });
});
