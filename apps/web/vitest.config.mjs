import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.mjs';

export default mergeConfig(shared, { test: { hookTimeout: 60_000, fileParallelism: false } });
