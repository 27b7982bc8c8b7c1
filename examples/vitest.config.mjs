import { mergeConfig } from 'vitest/config';
import shared from '../vitest.config.mjs';

export default mergeConfig(shared, {
  test: { typecheck: { enabled: true, tsconfig: 'test/tsconfig.json' } },
});
