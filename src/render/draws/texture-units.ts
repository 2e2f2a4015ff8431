import type { Env } from '../../compile/env.js';
import { asMistake, Mistake } from '../../diagnostics/mistake.js';
import type { Device } from '../../gl/device.js';
import type { Variable } from '../../gl/reflection.js';
import { type Sampler, SamplerCache, type Sampling } from '../../gl/sampling.js';
import type { GpuTexture } from '../../gl/texture.js';
import { requireFilterable } from '../../gl/texture-checks.js';
import {
  givesSampling,
  isFiltered,
  resolveSampling,
  type SamplingOptions,
} from '../../resources/sampling-options.js';
import type { Texture } from '../../resources/texture.js';
import type { Scene } from '../../scene/scene.js';
import { type GlslType, glslTypes, type UniformShape } from '../../values/glsl-types.js';
import type { Frame } from '../frame.js';
import { resolutions, sharedValue } from './built-ins.js';
import type { Computed, Fill } from './computed.js';
import type { SamplerUnit } from './sampler-unit.js';

/** A texture in scope. `overrides` go before its own sampling, and `node` is blamed for a misfit. */
export class TextureSetting {
  constructor(
    readonly store: Texture,
    readonly node: object | undefined = store.owner.element && store.owner,
    readonly overrides: SamplingOptions[] = [],
  ) {}

  /** The sampler type that reads it without comparing. */
  get samplerType(): GlslType {
    const { kind, contents } = this.store;
    return Object.values(glslTypes).find(
      ({ sampler, base }) =>
        sampler?.kind === kind && !sampler.shadow && base === contents.format.base,
    )!;
  }

  /** The value of the uniform that has its sampler's name and then `Resolution` or `Rects`. */
  uniformFor(fact: string, shape: UniformShape, scene: Scene): Computed {
    const { store } = this;
    if (fact === 'Resolution') return resolutions([store], shape, scene);
    const fill: Fill = (out) => {
      const { rectangles = [0, 0, 1, 1] } = store.contents;
      for (let i = 0; i < out.length; i++) out[i] = rectangles[i] ?? 0;
    };
    return sharedValue(scene, `rectangles ${store.id}`, shape, fill, [store.owner]);
  }

  unitFor({ name, type }: Variable, env: Env, device: Device, warnings: Mistake[]): SamplerUnit {
    const { shadow, kind } = type.sampler!;
    const { store, node } = this;
    const { format, smooth, warning } = store.contents;
    if (kind !== store.kind || type.base !== format.base || (shadow && !format.depth)) {
      const message = `the shader declares a ${type.name}, and this is a ${store.kind} texture of ${format.name}. Declare a ${this.samplerType.name}.`;
      throw new Mistake('type-mismatch', message, { culprit: node });
    }
    if (warning) warnings.push(asMistake(warning, store.owner.element && store.owner));
    const overrides = [env.find<SamplingOptions>('sampler', name) ?? {}, ...this.overrides].filter(
      givesSampling,
    );
    const layers = [...overrides, store.sampling ?? {}];
    const sampling = resolveSampling(layers, smooth, !!store.mipmapped, shadow);
    try {
      if (!shadow && isFiltered(sampling)) requireFilterable(device, format, 'linear filtering of');
    } catch (thrown) {
      throw asMistake(thrown, node);
    }
    return new TextureUnit(store, node, sampling, shadow || overrides.length > 0);
  }
}

/** The environment in which a sampler of this name reads a texture. */
export const withTexture = (
  env: Env,
  name: string,
  texture: Texture,
  node?: object,
  overrides?: SamplingOptions[],
): Env => env.with('texture', name, new TextureSetting(texture, node, overrides));

class TextureUnit implements SamplerUnit {
  private sampler: Sampler | undefined = undefined;
  private texture!: GpuTexture;

  constructor(
    readonly store: Texture,
    private readonly node: object | undefined,
    private readonly sampling: Sampling,
    /** A sampler object is for readers that differ from the texture's own tag. */
    private readonly overridden: boolean,
  ) {}

  update(frame: Frame): void {
    const { device } = frame;
    this.texture = this.store.current(frame);
    device.cause = this.node ?? device.cause;
    if (!this.overridden) this.texture.sample(this.sampling);
    else if (!this.sampler || this.sampler.deleted)
      this.sampler = device.cache(SamplerCache).get(this.sampling);
  }

  bind(device: Device, unit: number): void {
    device.cause = this.node ?? device.cause;
    device.bindings.texture(unit, this.texture.target, this.texture.handle);
    device.bindings.sampler(unit, this.sampler?.handle ?? null);
  }
}
