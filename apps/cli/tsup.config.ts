import { defineConfig } from 'tsup';

// @sims/terminal is a development dependency, so it is bundled in.
export default defineConfig({ entry: ['src/main.ts'], format: 'esm', clean: true });
