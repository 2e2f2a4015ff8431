import type { Env } from '../../compile/env.js';
import { asMistake, Mistake, quote, warning } from '../../diagnostics/mistake.js';
import type { Device } from '../../gl/device.js';
import type { Variable } from '../../gl/reflection.js';
import type { Sampler, Sampling } from '../../gl/sampling.js';
import { requireFilterable } from '../../gl/texture-checks.js';
import type { GpuTexture } from '../../gl/texture.js';
import {
  givesSampling,
  isFiltered,
  resolveSampling,
  type SamplingOptions,
} from '../../resources/sampling-options.js';
import type { TextureStore } from '../../resources/texture-store.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { type GlslType, glslTypes } from '../../values/glsl-types.js';
import type { Frame } from '../frame.js';

/** What a texture tag puts in scope. `overrides` come from the tags that `use` the store's own. */
export interface TextureSetting {
  node: SceneNode;
  store: TextureStore;
  overrides: SamplingOptions[];
}

/** The sampler type that reads a store without comparing. */
export const samplerTypeFor = ({ kind, contents }: TextureStore): GlslType =>
  Object.values(glslTypes).find(
    ({ sampler, base }) =>
      sampler?.kind === kind && !sampler.shadow && base === contents.format.base,
  )!;

const BLANK_SAMPLING = [false, true].map((shadow) => resolveSampling([], false, false, shadow));

/** What one sampler of a program reads, and how. */
export class TextureUnit {
  readonly store?: TextureStore;
  private readonly node?: SceneNode;
  private readonly type: GlslType;
  private readonly sampling: Sampling;
  /** A sampler object is for readers that differ from the texture's own tag. */
  private readonly overridden: boolean = false;
  private sampler?: Sampler;
  private texture!: GpuTexture;

  constructor(
    { name, type }: Variable,
    env: Env,
    device: Device,
    program: SceneNode,
    warnings: Mistake[],
  ) {
    const { shadow, kind } = type.sampler!;
    const setting = env.find<TextureSetting>('texture', name);
    this.type = type;
    this.sampling = BLANK_SAMPLING[+shadow];
    if (!setting) {
      warnings.push(
        warning(
          'missing-texture',
          `the sampler ${quote(name)} has no <texture-${kind} name="${name}"> in scope, so it reads zero.`,
          program,
        ),
      );
      return;
    }
    const { store, node } = setting;
    const { format, smooth } = store.contents;
    if (kind !== store.kind || type.base !== format.base || (shadow && !format.depth)) {
      const message = `the shader declares a ${type.name}, and this is a ${store.kind} texture of ${format.name}. Declare a ${samplerTypeFor(store).name}.`;
      throw new Mistake('type-mismatch', message, { culprit: node });
    }
    if (store.contents.warning) warnings.push(asMistake(store.contents.warning, store.node));
    const overrides = [
      env.find<SamplingOptions>('sampler', name) ?? {},
      ...setting.overrides,
    ].filter(givesSampling);
    this.store = store;
    this.node = node;
    this.overridden = shadow || overrides.length > 0;
    this.sampling = resolveSampling(
      [...overrides, store.node.values],
      smooth,
      store.mipmapped,
      shadow,
    );
    try {
      if (!shadow && isFiltered(this.sampling))
        requireFilterable(device, format, 'linear filtering of');
    } catch (thrown) {
      throw asMistake(thrown, node);
    }
  }

  /** Uploads and edits use a unit too, so all of a draw's textures update before any is bound. */
  update(frame: Frame): void {
    const { device } = frame;
    this.texture = this.store ? this.store.current(frame) : device.scratch.blank(this.type);
    device.cause = this.node ?? device.cause;
    if (!this.overridden) this.texture.sample(this.sampling);
    else if (!this.sampler || this.sampler.deleted)
      this.sampler = device.samplers.get(this.sampling);
  }

  bind(device: Device, unit: number): void {
    device.cause = this.node ?? device.cause;
    device.bindings.texture(unit, this.texture.target, this.texture.handle);
    device.bindings.sampler(unit, this.sampler?.handle ?? null);
  }
}
