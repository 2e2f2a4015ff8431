import { inViewport, type Scene } from '../../../src/index.js';
import type { Size } from '../space/index.js';
import type { Camera } from './camera.js';

/** A point from the middle of a viewport, y down, and that viewport's size. */
export interface Place extends Size {
  x: number;
  y: number;
}

/** Where a point, in shares of the canvas, is in a camera's viewport. Without one, it is the middle. */
export function placeOf({ shownIn }: Camera, { view }: Scene, point?: readonly number[]): Place {
  const { width, height } = shownIn ?? { width: view.cssWidth, height: view.cssHeight };
  const [across, down] = point ? inViewport(point, shownIn) : [0.5, 0.5];
  return { x: (across - 0.5) * width, y: (down - 0.5) * height, width, height };
}
