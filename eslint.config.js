import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as webComponents } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { fromRoot } from './scripts/lib/paths.js';
import { boundaries } from './scripts/lint/boundaries.js';
import { browserSupport } from './scripts/lint/browser-support.js';

export default defineConfig(
  { ignores: ['dist/', '.cache/', 'editors/jsx.d.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // Pages may forbid both.
      'no-eval': 'error',
      'no-new-func': 'error',
      // A feature adds its tags to the DOM's own map of them.
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: [
      '*.js',
      '*.mjs',
      'scripts/**',
      'bench/runner/**',
      'bench/{soak,survey}/*.js',
      'test/package/**',
      'test/{pages,pictures}/**',
      'examples/**/*.mjs',
    ],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['elements/**/*.ts'],
    extends: [lit['flat/recommended'], webComponents['flat/recommended']],
  },
  {
    files: ['{src,elements}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: fromRoot() },
    },
    plugins: { local: { rules: { 'browser-support': browserSupport, boundaries } } },
    rules: { 'local/browser-support': 'error', 'local/boundaries': 'error' },
  },
  {
    files: ['**/*.test.ts', 'test/**'],
    // Chai asserts with getters, as in `expect(list).to.be.empty`.
    rules: {
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
    },
  },
);
