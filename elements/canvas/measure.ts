import { type Mistake, warning } from '../../src/diagnostics/mistake.js';
import type { View } from '../../src/graph/surroundings.js';

/** Browsers refuse, or quietly shrink, drawing buffers past about this. */
const LONGEST_SIDE = 8192;
const LARGEST_AREA = 5760 ** 2;

/** The length in pixels of a computed style, which is only one while the element is laid out. */
const pixels = (length: string): number => (length.endsWith('px') ? parseFloat(length) : NaN);

/**
 * Sizes a view from the computed style of the box that shows it. A canvas that is not laid out keeps
 * its last size, and at first takes that of its attributes. Returns a warning if it had to be coarser.
 */
export function measure(
  view: View,
  style: CSSStyleDeclaration,
  given: { width: number; height: number; pixelRatio?: number },
): Mistake | undefined {
  let width = pixels(style.width);
  let height = pixels(style.height);
  if (!(width >= 0 && height >= 0)) {
    width = view.cssWidth || given.width;
    height = view.cssHeight || given.height;
  }
  const wanted = given.pixelRatio ?? devicePixelRatio;
  const ratio = Math.min(
    wanted,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(LARGEST_AREA / (width * height)),
  );
  view.resize(width, height, ratio);
  if (!(width && height))
    return warning(
      'draws-nothing',
      `its size is ${width} × ${height}. Check its attributes and its CSS.`,
    );
  if (ratio < wanted)
    return warning(
      'limit',
      `it is too large for a pixel ratio of ${wanted}, so it is drawn at ${view.width} × ${view.height} and stretched.`,
    );
  return undefined;
}
