import { register } from '../../../src/extensions/registry.js';
import type { TagNameMap } from '../../../src/scene/define-tag.js';
import { shaderPass } from './shader-pass.js';
import { shaderProgram } from './shader-program.js';
import { fragmentShader, vertexShader } from './shaders.js';
import { uniformValue } from './uniform-value.js';

export { fragmentShader, shaderOf } from './shaders.js';

const tags = [shaderProgram, vertexShader, fragmentShader, shaderPass, uniformValue] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags });
