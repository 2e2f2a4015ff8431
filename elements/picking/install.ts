/** Gives every canvas `pick()` and pointer events on its commands. It must run before the canvas is defined. */
import { ShaderCanvas } from '../canvas/shader-canvas.js';
import { DRIVER } from '../scene-element.js';
import type { Hit } from './id-pass.js';
import { Picker } from './picker.js';
import { EVENT_TYPES, PointerEvents } from './pointer-events.js';

declare module '../canvas/shader-canvas.js' {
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

ShaderCanvas.prototype.pick = async function (x, y) {
  if (!Number.isFinite(x) || !Number.isFinite(y))
    throw new TypeError(`pick(x, y) expected two numbers, found ${x} and ${y}.`);
  await this.updateComplete;
  const { cssWidth, cssHeight } = this[DRIVER].scene.view;
  return this.isConnected ? pickerOf(this).at(x / cssWidth, y / cssHeight) : null;
};

ShaderCanvas.addInitializer((element) => {
  const canvas = element as ShaderCanvas;
  let events: PointerEvents | undefined;
  const hear = (event: Event) => {
    if (event instanceof MouseEvent && canvas.hasUpdated)
      (events ??= new PointerEvents(canvas, pickerOf(canvas))).hear(event);
  };
  for (const type of EVENT_TYPES) canvas.addEventListener(type, hear, true);
});
