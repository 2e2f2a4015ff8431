// dist/shader-elements.core.min.js
import { loadFunction } from './load.js';
import type { Manifest } from './manifest.js';

declare const MANIFEST: Manifest;

export * from '../core.js';
export * as extend from '../../src/index.js';
export const load = loadFunction([...MANIFEST.folders, 'extend']);
