/** Lets every canvas use modules. It must run before the canvas is defined. */
import type { DefinedTag } from '../../../src/scene/define-tag.js';
import {
  defineElement,
  elementClass,
  NODE,
  type NodeHolder,
  registeredTags,
} from '../../canvas/scene-element.js';
import { ShaderCanvas } from '../../canvas/shader-canvas.js';
import { CanvasModules, modulesChanged } from './canvas-modules.js';
import { lastRead } from './definitions.js';
import { importModule, shaderModule } from './module-tags.js';

ShaderCanvas.extend = (canvas, mirror) => new CanvasModules(canvas, mirror);

// These two may stand outside any canvas, where nothing else would notice them come, go or change.
for (const tag of [shaderModule, importModule] as DefinedTag[]) {
  registeredTags.set(tag.name, tag);
  const [attribute] = tag.attributes;
  // A control or an animation changes the value within a frame, and with no edit to the page.
  tag.changed = (node) => {
    if (lastRead.has(node.element) && lastRead.get(node.element) !== node.get(attribute))
      queueMicrotask(modulesChanged);
  };
  defineElement(tag.name, () => {
    const Base = elementClass(tag);
    Object.assign(Base.prototype, {
      connectedCallback: modulesChanged,
      disconnectedCallback: modulesChanged,
    });
    Object.defineProperty(Base.prototype, attribute.key, {
      set(this: NodeHolder, value: unknown) {
        this[NODE].set(attribute, value);
        modulesChanged();
      },
    });
    return Base;
  });
}
