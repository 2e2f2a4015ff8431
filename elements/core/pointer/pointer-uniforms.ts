import { type BuiltIn, sharedValue } from '../../../src/render/draws/built-ins.js';
import type { Surface } from '../../../src/render/frame.js';
import type { PointerMemory } from './pointer-memory.js';
import { Pointer } from './pointer.js';

/** `last` is what the present pass saw in its last run. */
type Fill = (out: Float64Array, pointer: Pointer, last: PointerMemory, surface: Surface) => void;

/** `follows` says whether every move changes it, or only those of a pressed pointer. */
const uniform =
  (name: string, follows: 'moves' | 'drags', fill: Fill): BuiltIn =>
  (shape, _, scene) => {
    const pointer = Pointer.of(scene);
    return sharedValue(
      scene,
      name,
      shape,
      (out, { run, surface }) => fill(out, pointer, pointer.memoryOf(run), surface),
      follows === 'moves' ? [pointer, scene.view] : [pointer.drag],
    );
  };

// A run is shown the presses that it missed, before the pointer as it is now.
const isPressed = (pointer: Pointer, last: PointerMemory) =>
  last.missedPresses.length > 0 || pointer.down;
const dragOf = (pointer: Pointer, last: PointerMemory) => last.missedPresses.at(0) ?? pointer.drag;

export const pointerUniforms: Record<string, BuiltIn> = {
  u_mouseDown: uniform('u_mouseDown', 'drags', (out, pointer, last) => {
    out[0] = +isPressed(pointer, last);
  }),

  u_mouse: uniform('u_mouse', 'moves', (out, pointer, last, { width, height }) => {
    const { x, y } = last.missedPresses.at(0) ?? pointer;
    out[0] = x * width;
    out[1] = y * height;
  }),

  u_mousePrevious: uniform('u_mousePrevious', 'moves', (out, pointer, last, { width, height }) => {
    const drag = dragOf(pointer, last);
    // A new press starts a new stroke, as a finger does, and must not be joined to the last place.
    const isNewPress = drag.startedAt > last.changedAt;
    out[0] = (isNewPress ? drag.startX : last.x) * width;
    out[1] = (isNewPress ? drag.startY : last.y) * height;
  }),

  iMouse: uniform('iMouse', 'drags', (out, pointer, last, { width, height }) => {
    const drag = dragOf(pointer, last);
    out[0] = drag.x * width;
    out[1] = drag.y * height;
    out[2] = drag.startX * width * (isPressed(pointer, last) ? 1 : -1);
    out[3] = drag.startY * height * (drag.startedAt > last.changedAt ? 1 : -1);
  }),
};
