import type { Device, DeviceCache } from '../../../src/gl/device.js';
import { GpuTexture } from '../../../src/gl/texture.js';
import type { SamplerUnit } from '../../../src/render/draws/sampler-unit.js';
import { resolveSampling } from '../../../src/resources/sampling-options.js';
import type { GlslType } from '../../../src/values/glsl-types.js';
import { formatNamed } from '../../../src/values/texture-formats.js';

const FORMATS = { float: 'rgba8', int: 'rgba8i', uint: 'rgba8ui', bool: '' };

/** One texel of zero for each type of sampler. */
class BlankTextures implements DeviceCache {
  private readonly textures = new Map<GlslType, GpuTexture>();

  constructor(private readonly device: Device) {}

  get(type: GlslType): GpuTexture {
    if (!this.textures.has(type)) {
      const { kind, shadow } = type.sampler!;
      const format = formatNamed(shadow ? 'depth16' : FORMATS[type.base]);
      const shape = {
        kind,
        format,
        width: 1,
        height: 1,
        depth: kind === 'cube' ? 6 : 1,
        levels: 1,
      };
      this.textures.set(type, new GpuTexture(this.device, shape));
    }
    return this.textures.get(type)!;
  }

  drain(): void {
    for (const texture of this.textures.values()) texture.delete();
    this.textures.clear();
  }
}

/** What a sampler reads when no texture is in scope. */
export function blankUnit(type: GlslType): SamplerUnit {
  const sampling = resolveSampling([], false, false, type.sampler!.shadow);
  let texture: GpuTexture;
  return {
    update({ device }) {
      texture = device.cache(BlankTextures).get(type);
      texture.sample(sampling);
    },
    bind({ bindings }, unit) {
      bindings.texture(unit, texture.target, texture.handle);
      bindings.sampler(unit, null);
    },
  };
}
