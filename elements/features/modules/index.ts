import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { CanvasModules } from './canvas-modules.js';
import { importModule, shaderModule } from './module-tags.js';

const tags = [shaderModule, importModule] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags, controllers: { modules: (canvas) => new CanvasModules(canvas) } });
