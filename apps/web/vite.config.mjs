import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the files work from any sub-path.
  base: './',
  worker: { format: 'es' },
});
