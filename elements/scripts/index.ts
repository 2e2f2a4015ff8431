// dist/shader-elements.min.js
import { loadFunction } from './load.js';
import type { Manifest } from './manifest.js';

declare const MANIFEST: Manifest;

export * from '../index.js';
export * as extend from '../extend.js';
export const load = loadFunction([...MANIFEST.folders, 'extend']);
