import { extensionListeners } from '../../src/extensions/changes.js';
import { register, registry } from '../../src/extensions/registry.js';
import { HOST } from '../../src/page/element-nodes.js';
import { builtInUniforms } from '../../src/render/draws/built-ins.js';
import { NAMED_VALUES } from '../../src/scene/value-functions.js';
import { isNamedValue } from './page-links.js';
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
    defineMember(ShaderCanvas, key, member, (canvas) => canvas[HOST]);
}

extensionListeners.add(publish);
register({
  uniforms: builtInUniforms,
  valueFunctions: {
    input(argument, node, call) {
      const id = argument.replace(/^#/, '');
      const page = node.scene?.page;
      const isNamed =
        !call.attribute ||
        node.findLocal?.(id, 'input')?.node.tag.standsFor ||
        isNamedValue(page!.control(node, id));
      return isNamed ? NAMED_VALUES.need(node)(id, node, call) : page!.controlValue(node, id);
    },
  },
});
defineElement('shader-canvas', () => ShaderCanvas);
