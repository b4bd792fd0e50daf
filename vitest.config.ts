import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['{lib,components,content,scripts}/**/*.test.ts'],
    exclude: ['**/*.full.test.ts'],
    globalSetup: ['tests/build-kernel.ts'],
    setupFiles: ['tests/seed-property-tests.ts', 'tests/free-buffers.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
