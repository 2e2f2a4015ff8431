// dist/shader-elements.auto.js. The loader comes first, since a canvas may be waiting in the page.
import { extensionListeners } from '../../src/extensions/changes.js';
import { documentParsed } from '../../src/page/document-parsed.js';
import { fetchStandaloneTags } from '../../src/page/standalone-tags.js';
import { loadFunction } from './load.js';
import type { Manifest } from './manifest.js';
import { partScripts } from './part-scripts.js';

declare const MANIFEST: Manifest;

export * from '../base.js';
export const load = loadFunction(MANIFEST.folders, partScripts);

// A readout needs no canvas, so none may come to ask for its part.
void documentParsed().then(() => {
  extensionListeners.add(() => fetchStandaloneTags(document));
  fetchStandaloneTags(document);
});
