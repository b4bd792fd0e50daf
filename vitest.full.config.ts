import { defineConfig } from 'vitest/config';
import config from './vitest.config.ts';

/** The tests that need the whole model. One file at a time, since twelve blocks take most of a gigabyte. */
export default defineConfig({
  ...config,
  test: {
    ...config.test,
    include: ['{lib,components,content,scripts}/**/*.full.test.ts'],
    exclude: [],
    globalSetup: ['tests/gpt2/fetch-model.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
  },
});
