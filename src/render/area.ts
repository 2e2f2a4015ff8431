/** Turns the rectangles that authors write into pixels. */
import type { StateKind, StateValue } from '../gl/fixed-state.js';
import type { Rectangle } from '../gl/framebuffer.js';
import type { View } from '../scene/inputs.js';
import type { Length } from '../values/length.js';
import type { Surface } from './frame.js';

/** A rectangle as it is written, from the bottom left. */
export type Area = Partial<Record<keyof Rectangle, Length>>;

/** Any edge within this of the origin leaves a width that GL's 32-bit arguments can hold. */
const FARTHEST = 2 ** 29;

/** `side` is the whole length in pixels, and `units` the same in what plain numbers count. */
const toPixels = (length: Length, side: number, units?: number): number =>
  typeof length === 'number'
    ? length * (units ? side / units : 1)
    : (parseFloat(length) * side) / 100;

/** The small bias makes an edge round alike whether it was written down or summed. */
const snap = (edge: number): number =>
  Math.round(Math.min(Math.max(edge, -FARTHEST), FARTHEST) + 1e-6);

/**
 * The pixels of an area in an image of this size. With `view`, numbers count its CSS pixels. Edges are
 * rounded, and not sizes, so that neighbours meet. A size that is left out reaches the far edge or,
 * with `keepsSize`, is that of the image.
 */
export function fitArea(
  out: Rectangle,
  { x = 0, y = 0, width, height }: Area,
  fullWidth: number,
  fullHeight: number,
  view?: View,
  keepsSize = false,
): Rectangle {
  const left = toPixels(x, fullWidth, view?.cssWidth);
  const bottom = toPixels(y, fullHeight, view?.cssHeight);
  out.x = snap(left);
  out.y = snap(bottom);
  if (width === undefined) out.width = fullWidth - (keepsSize ? 0 : out.x);
  else out.width = snap(left + toPixels(width, fullWidth, view?.cssWidth)) - out.x;
  if (height === undefined) out.height = fullHeight - (keepsSize ? 0 : out.y);
  else out.height = snap(bottom + toPixels(height, fullHeight, view?.cssHeight)) - out.y;
  return out;
}

/** What `fitArea` needs for numbers to count as they do on this surface. */
export const cssViewOf = (surface: Surface, view: View): View | undefined =>
  surface.hasOwnSize ? undefined : view;

/**
 * A viewport or a scissor. Without a size, it reaches from `x` and `y` as far as the target is large.
 * With `view`, its numbers count CSS pixels.
 */
export function rectangleState(kind: StateKind, area: Area, view?: View): StateValue {
  const args = [0, 0, 0, 0];
  const pixels = { x: 0, y: 0, width: 0, height: 0 };
  return {
    kind,
    args,
    fit(width, height) {
      fitArea(pixels, area, width, height, view, true);
      args[0] = pixels.x;
      args[1] = pixels.y;
      args[2] = pixels.width;
      args[3] = pixels.height;
    },
  };
}
