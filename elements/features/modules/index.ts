import { hostOf, register, type TagNameMap } from '../../../src/index.js';
import { MODULES } from '../templates/index.js';
import { CanvasModules } from './canvas-modules.js';
import { importModule, shaderModule } from './module-tags.js';

const tags = [shaderModule, importModule] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({
  tags,
  controllers: { modules: (canvas) => new CanvasModules(canvas) },
  services: [
    MODULES.providedBy((scene, name, user) =>
      hostOf(scene).controller<CanvasModules>('modules').moduleFor(name, user),
    ),
  ],
});
