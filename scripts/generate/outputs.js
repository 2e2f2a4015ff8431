import { readFileSync } from 'node:fs';
import { fromRoot } from '../lib/paths.js';
import { api } from './api.js';
import { completionData } from './completion-data.js';
import { coverage } from './coverage.js';
import { customElementsManifest, vsCodeData, webTypes } from './editor-data.js';
import { jsxTypes } from './jsx-types.js';
import { diagnostics, reference } from './reference.js';

const packageFacts = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));

const withWidgets = ({ tags, widgets }) => ({ tags: [...tags, ...widgets] });

/** The text of every generated file, by its path. */
export const generatedFiles = async (declarations) => ({
  'docs/reference.md': reference(declarations),
  'docs/api.md': api(),
  'docs/diagnostics.md': diagnostics(declarations),
  'docs/coverage.md': await coverage(declarations),
  'editors/custom-elements.json': customElementsManifest(withWidgets(declarations)),
  'editors/vscode.html-data.json': vsCodeData(withWidgets(declarations)),
  'editors/web-types.json': webTypes(withWidgets(declarations), packageFacts),
  'elements/tools/live-example/tag-data.ts': completionData(declarations),
  'editors/jsx.d.ts': jsxTypes(declarations),
});

export const missingExamples = ({ tags }) =>
  tags
    .filter(({ name, example }) => !new RegExp(`<${name}[\\s>]`).test(example))
    .map(({ name }) => `docs/examples/${name}.html`);
