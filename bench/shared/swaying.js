// What the scenes of many moving shapes and labels share.
import { addCanvas, canvasSize } from './raw.js';

export const palette = ['#e4572e', '#f3a712', '#29bf9b', '#3d8bfd', '#b56bff'];

/** Sets the `x` and `y` of each thing to where it is in this frame. */
export function swayed(homes, things, frame) {
  const [across, down] = [8 * Math.sin(frame / 10), 8 * Math.cos(frame / 10)];
  for (let i = 0; i < homes.length; i++) {
    things[i].x = homes[i].x + (i & 1 ? across : -down);
    things[i].y = homes[i].y + (i & 2 ? down : across);
  }
}

export function createPainter() {
  // This keeps it on the CPU. Through a software GPU, a frame of many paths takes seconds.
  const context = addCanvas().getContext('2d', { willReadFrequently: true });
  function clear() {
    context.fillStyle = 'black';
    context.fillRect(0, 0, canvasSize, canvasSize);
  }
  return { context, clear };
}
