import { defineConfig } from 'vitest/config';

// Every package's tests find this, unless they have a config of their own.
export default defineConfig({
  test: {
    testTimeout: 120_000,
    // Node loads the built packages itself. Vitest would make each import a getter, and a simulation much slower.
    server: { deps: { external: [/\/dist\//] } },
  },
});
