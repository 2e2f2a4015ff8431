import { extensionListeners } from '../../src/extensions/changes.js';
import { register, registry } from '../../src/extensions/registry.js';
import { HOST } from '../../src/page/element-nodes.js';
import { builtInUniforms } from '../../src/render/draws/built-ins.js';
import { defineElement, defineMember, defineTagElements } from './scene-element.js';
import { ShaderCanvas, type ShaderCanvasElement } from './shader-canvas.js';

export type { Stats } from '../../src/scheduler/driver.js';
export type { Diagnostic } from './diagnostics-channel.js';
export type { ShaderCanvasElement, TraceEntry } from './shader-canvas.js';
export { ShaderCanvas };

declare global {
  interface HTMLElementTagNameMap {
    'shader-canvas': ShaderCanvasElement;
  }
}

/** Gives the page what has been registered: elements for the tags, and members for the canvas. */
function publish(): void {
  defineTagElements();
  for (const [key, member] of registry.canvasMembers)
    defineMember(ShaderCanvas, key, member, (canvas, use) => use(canvas[HOST]));
}

extensionListeners.add(publish);
register({
  uniforms: builtInUniforms,
  valueFunctions: {
    input: (id, node) => node.scene!.page.controlValue(node, id.replace(/^#/, '')),
  },
});
defineElement('shader-canvas', () => ShaderCanvas);
