// dist/shader-elements.auto.js. The loader comes first, since a canvas may be waiting in the page.
import { loadFunction } from './load.js';
import type { Manifest } from './manifest.js';
import { partScripts } from './part-scripts.js';

declare const MANIFEST: Manifest;

export * from '../base.js';
export const load = loadFunction(MANIFEST.folders, partScripts);
