/** Gives every canvas `pick()` and pointer events on its commands. It must run before the canvas is defined. */
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { DRIVER } from '../../canvas/scene-element.js';
import { ShaderCanvas } from '../../canvas/shader-canvas.js';
import { pickableOf } from './id-compiler.js';
import type { Hit } from './id-pass.js';
import { Picker } from './picker.js';
import { EVENT_TYPES, PointerEvents } from './pointer-events.js';
import { TouchAction } from './touch-action.js';

declare module '../../canvas/shader-canvas.js' {
  interface ShaderCanvas {
    /** The pickable command at a place, in CSS pixels from the top left. */
    pick(x: number, y: number): Promise<Hit | null>;
  }
}

declare global {
  interface MouseEvent {
    /** On a pickable command, which of the things that it draws is under the pointer. */
    readonly instance?: number;
  }
}

function pickerOf(canvas: ShaderCanvas): Picker {
  const driver = canvas[DRIVER];
  return (driver.scene.idCache as Picker | undefined) ?? new Picker(driver);
}

/** Looks only at what has been restructured since a moment, so that a steady frame costs nothing. */
const holdsPickableSince = (node: SceneNode, moment: number): boolean =>
  node.subtreeRestructuredAt > moment &&
  (pickableOf(node) || node.children.some((child) => holdsPickableSince(child, moment)));

ShaderCanvas.prototype.pick = async function (x, y) {
  if (!Number.isFinite(x) || !Number.isFinite(y))
    throw new TypeError(`pick(x, y) expected two numbers, found ${x} and ${y}.`);
  await this.updateComplete;
  const { cssWidth, cssHeight } = this[DRIVER].scene.view;
  return this.isConnected ? pickerOf(this).at(x / cssWidth, y / cssHeight) : null;
};

ShaderCanvas.addInitializer((element) => {
  const canvas = element as ShaderCanvas;
  const touchAction = new TouchAction(canvas);
  let events: PointerEvents | undefined;
  const hear = (event: Event) => {
    if (!('clientX' in event) || !canvas.hasUpdated) return;
    events ??= new PointerEvents(canvas, pickerOf(canvas), touchAction);
    events.hear(event as MouseEvent);
  };
  for (const type of EVENT_TYPES) canvas.addEventListener(type, hear, true);

  let searchedAt = 0;
  const search = () => {
    const { root, compiledAt } = canvas[DRIVER].scene;
    if (holdsPickableSince(root, searchedAt)) {
      touchAction.listen();
      canvas.removeEventListener('frame', searchAfterFrame);
    }
    searchedAt = compiledAt;
  };
  const searchAfterFrame = () => queueMicrotask(search);
  canvas.addEventListener('frame', searchAfterFrame);
});
