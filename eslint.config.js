import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/** Imports run one way: app → content → components → lib. */
function mayNotImport(folder, above, packages = []) {
  const patterns = [
    {
      regex: `^(@/|(\\.\\./)+)(${[...above, 'scripts', 'tests'].join('|')})/`,
      message: 'Imports run one way: app → content → components → lib.',
    },
    ...packages.map((name) => ({ regex: `^${name}($|/)`, message: `${folder}/ is free of React.` })),
  ];
  return {
    files: [`${folder}/**`],
    ignores: ['**/*.test.ts', '**/*.{mdx,md,css,json,py,svg,png,txt}'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default tseslint.config(
  {
    ignores: [
      '.next',
      '.cache',
      '.venv',
      'out',
      'dist',
      'test-results',
      'playwright-report',
      'next-env.d.ts',
    ],
  },
  js.configs.recommended,
  tseslint.configs.recommended,
  reactHooks.configs.flat.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**', '**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  // Playwright calls its fixtures' callback `use`, which is no React hook.
  { files: ['tests/**'], rules: { 'react-hooks/rules-of-hooks': 'off' } },
  mayNotImport('lib', ['app', 'content', 'components'], ['react', 'react-dom', 'next']),
  mayNotImport('components', ['app', 'content']),
  mayNotImport('content', ['app']),
);
