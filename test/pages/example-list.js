import { examplePages } from '../../scripts/gallery/pages.js';
import { fromRoot } from '../../scripts/lib/paths.js';

/** A phone's, so that sprites pass its largest point sooner. */
export const EXAMPLE_PIXEL_RATIO = 2;

/** Each example's file, and the name of its tests and pictures. */
export const examples = examplePages().map(({ file }) => ({
  name: `examples/${file.replace(/\.html$/, '')}`,
  path: fromRoot(`examples/${file}`),
}));
