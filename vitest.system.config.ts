import { defineConfig } from 'vitest/config';
import config from './vitest.config.ts';

/** The tests that need more than Node and Chromium: Firefox, or an install from the npm registry. */
export default defineConfig({
  ...config,
  test: {
    ...config.test,
    include: ['tests/system/*.test.ts'],
    fileParallelism: false,
    hookTimeout: 1_200_000,
  },
});
