import type { Scene } from '../../src/graph/scene.js';
import type { Camera, Size } from '../../src/graph/space/camera.js';
import { pictureBoxOf } from '../canvas/picture-box.js';

/** A point from the middle of a viewport, y down, and that viewport's size. */
export interface Place extends Size {
  x: number;
  y: number;
}

/** Where a pointer is in a camera's viewport. A target is taken to be shown over the whole canvas. */
export function placeOf(
  { shownIn }: Camera,
  { view, root }: Scene,
  pointer?: { clientX: number; clientY: number },
): Place {
  const { width, height } = shownIn ?? { width: view.cssWidth, height: view.cssHeight };
  if (!pointer) return { x: 0, y: 0, width, height };
  const rectangle = pictureBoxOf(root.element).getBoundingClientRect();
  let across = (pointer.clientX - rectangle.left) / rectangle.width;
  let up = (rectangle.bottom - pointer.clientY) / rectangle.height;
  if (shownIn?.viewport) {
    const { surface } = shownIn;
    const { args } = shownIn.viewport;
    across = (across * surface.width - args[0]) / args[2];
    up = (up * surface.height - args[1]) / args[3];
  }
  return { x: (across - 0.5) * width, y: (0.5 - up) * height, width, height };
}
