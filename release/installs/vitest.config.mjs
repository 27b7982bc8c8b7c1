import { defineConfig } from 'vitest/config';

const TEN_MINUTES = 600_000;

// These tests download packages, so `npm test` leaves them out.
export default defineConfig({
  test: { root: import.meta.dirname, testTimeout: TEN_MINUTES, hookTimeout: TEN_MINUTES },
});
