import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { typecheck: { enabled: true, tsconfig: 'test/tsconfig.json' } } });
