import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as webComponents } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { fromRoot } from './scripts/lib/paths.js';
import { browserSupport } from './scripts/lint/browser-support.js';

/** Imports point down this list only. Every other folder of src/ is pure, and below them all. */
const layers = ['elements', 'scheduler', 'graph', 'gl'];

/** Keeps Lit, and the layers above `depth`, out of these files. */
function layerRule(files, depth) {
  const patterns = [
    { regex: '^(lit($|[-/])|@lit/)', message: 'The engine does without Lit.' },
    {
      regex: `^\\.\\.?/(.*/)?(${layers.slice(0, depth).join('|')})/`,
      message: `Imports point down only: ${layers.join(' → ')} → the pure folders.`,
    },
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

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
    plugins: { local: { rules: { 'browser-support': browserSupport } } },
    rules: { 'local/browser-support': 'error' },
  },
  layerRule('src/**', layers.length),
  ...layers.slice(1).map((layer) => layerRule(`src/${layer}/**`, layers.indexOf(layer))),
  {
    files: ['**/*.test.ts', 'test/**'],
    // Chai asserts with getters, as in `expect(list).to.be.empty`.
    rules: {
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
    },
  },
);
