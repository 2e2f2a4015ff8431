import type { TagNameMap } from '../src/scene/define-tag.js';
import { defineElement, registerTags } from './canvas/scene-element.js';
import { ShaderCanvas, type ShaderCanvasElement } from './canvas/shader-canvas.js';
import { coreTags } from './core-tags.js';

export type { Stats } from '../src/scheduler/driver.js';
export type { Diagnostic } from './canvas/diagnostics-channel.js';
export type { ShaderCanvasElement, TraceEntry } from './canvas/shader-canvas.js';
export { ShaderCanvas };

type CoreElements = TagNameMap<typeof coreTags>;

declare global {
  interface HTMLElementTagNameMap extends CoreElements {
    'shader-canvas': ShaderCanvasElement;
  }
}

registerTags(coreTags);
defineElement('shader-canvas', () => ShaderCanvas);
