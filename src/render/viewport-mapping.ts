import type { StateValue } from '../gl/fixed-state.js';

/** The part of the canvas, or of a target, that something fills. */
export interface ShownIn {
  surface: { width: number; height: number };
  viewport?: StateValue;
}

/**
 * Turns shares of the canvas into shares of a viewport, both from the top left. A target is taken to
 * be shown over the whole canvas.
 */
export function inViewport(point: readonly number[], shown?: ShownIn): readonly number[] {
  if (!shown?.viewport) return point;
  const [across, down] = point;
  const { surface, viewport } = shown;
  viewport.fit!(surface.width, surface.height);
  const [left, bottom, width, height] = viewport.args;
  return [
    (across * surface.width - left) / width,
    1 - ((1 - down) * surface.height - bottom) / height,
  ];
}
