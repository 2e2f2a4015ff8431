import type { Env } from '../../compile/env.js';
import { explain } from '../../extensions/explainer.js';
import { type Mistake, UnsetInput } from '../../diagnostics/mistake.js';
import type { Dependent } from '../../extensions/extension-point.js';
import { Service } from '../../extensions/registry.js';
import type { Device } from '../../gl/device.js';
import type { Variable } from '../../gl/reflection.js';
import type { Texture } from '../../resources/texture.js';
import type { GlslType } from '../../values/glsl-types.js';
import type { Frame } from '../frame.js';
import type { TextureSetting } from './texture-units.js';

/** What one sampler of a program reads. The texture in scope makes it, so draws hold no texture code. */
export interface SamplerUnit {
  readonly store?: Texture;
  /** Uploads and edits use a unit too, so all of a draw's textures update before any is bound. */
  update(frame: Frame): void;
  bind(device: Device, unit: number): void;
}

/** Makes the unit of a sampler that has no texture in scope. */
export const blankUnits = new Service<(type: GlslType) => SamplerUnit>(
  'blank-textures',
  'a sampler with no texture in scope needs',
);

/** `program` is blamed for a missing texture, and `user` waits for whatever that needs. */
export function samplerUnit(
  sampler: Variable,
  env: Env,
  device: Device,
  program: object,
  user: Dependent,
  warnings: Mistake[],
): SamplerUnit {
  const { name, type } = sampler;
  const setting = env.find<TextureSetting>('texture', name);
  if (setting) return setting.unitFor(sampler, env, device, warnings);
  warnings.push(explain(new UnsetInput('missing-texture', '', program), 'missingTexture', sampler));
  return blankUnits.need(user)(type);
}
