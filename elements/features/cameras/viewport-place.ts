import type { StateValue } from '../../../src/gl/fixed-state.js';
import type { Scene } from '../../../src/scene/scene.js';
import type { Camera, Size } from '../transforms/index.js';

/** A point from the middle of a viewport, y down, and that viewport's size. */
export interface Place extends Size {
  x: number;
  y: number;
}

/** The part of the canvas, or of a target, that something fills. */
export interface ShownIn {
  surface: Size;
  viewport?: StateValue;
}

/**
 * Turns shares of the canvas into shares of a viewport, both from the top left. A target is taken to
 * be shown over the whole canvas.
 */
export function inViewport([across, down]: readonly number[], shown?: ShownIn): [number, number] {
  if (!shown?.viewport) return [across, down];
  const { surface, viewport } = shown;
  viewport.fit!(surface.width, surface.height);
  const [left, bottom, width, height] = viewport.args;
  return [
    (across * surface.width - left) / width,
    1 - ((1 - down) * surface.height - bottom) / height,
  ];
}

/** Where a point, in shares of the canvas, is in a camera's viewport. Without one, it is the middle. */
export function placeOf({ shownIn }: Camera, { view }: Scene, point?: readonly number[]): Place {
  const { width, height } = shownIn ?? { width: view.cssWidth, height: view.cssHeight };
  const [across, down] = point ? inViewport(point, shownIn) : [0.5, 0.5];
  return { x: (across - 0.5) * width, y: (down - 0.5) * height, width, height };
}
