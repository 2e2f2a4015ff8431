import { GL } from '../values/gl-constants.js';
import type { Device } from './device.js';

const MAX_ANISOTROPY = 0x84fe;
const ANISOTROPY_LIMIT = 0x84ff;

/** Each parameter of sampling, and what GL starts it as. */
const PARAMETERS = {
  minFilter: [GL.TEXTURE_MIN_FILTER, GL.NEAREST_MIPMAP_LINEAR],
  magFilter: [GL.TEXTURE_MAG_FILTER, GL.LINEAR],
  wrapS: [GL.TEXTURE_WRAP_S, GL.REPEAT],
  wrapT: [GL.TEXTURE_WRAP_T, GL.REPEAT],
  wrapR: [GL.TEXTURE_WRAP_R, GL.REPEAT],
  compareMode: [GL.TEXTURE_COMPARE_MODE, GL.NONE],
  compareFunc: [GL.TEXTURE_COMPARE_FUNC, GL.LEQUAL],
  minLod: [GL.TEXTURE_MIN_LOD, -1000],
  maxLod: [GL.TEXTURE_MAX_LOD, 1000],
  anisotropy: [MAX_ANISOTROPY, 1],
};

export type Sampling = Record<keyof typeof PARAMETERS, number>;

/** Calls `set` for each parameter that differs from what the object has. */
export function changeSampling(
  device: Device,
  from: Sampling | undefined,
  to: Sampling,
  set: (parameter: number, value: number, form: 'i' | 'f') => void,
): void {
  for (const [key, [parameter, initial]] of Object.entries(PARAMETERS) as [
    keyof Sampling,
    number[],
  ][]) {
    let value = to[key];
    if (value === (from?.[key] ?? initial)) continue;
    if (key === 'anisotropy') {
      device.require('EXT_texture_filter_anisotropic', 'anisotropy', 'Leave the attribute out.');
      value = Math.min(value, device.limit(ANISOTROPY_LIMIT));
    }
    set(parameter, value, /Lod|aniso/.test(key) ? 'f' : 'i');
  }
}

/** A sampler object, which a device shares among all who sample alike. */
export interface Sampler {
  key: string;
  handle: WebGLSampler;
  deleted: boolean;
}

const MOST_SAMPLERS = 256;

export class SamplerCache {
  private readonly samplers = new Map<string, Sampler>();

  constructor(private readonly device: Device) {}

  get(sampling: Sampling): Sampler {
    const { device } = this;
    const key = Object.values(sampling).join();
    if (!this.samplers.has(key)) {
      const handle = device.gl.createSampler();
      this.samplers.set(key, { key, handle, deleted: false });
      changeSampling(device, undefined, sampling, (parameter, value, form) =>
        device.gl[`samplerParameter${form}`](handle, parameter, value),
      );
    }
    return this.samplers.get(key)!;
  }

  trim(): void {
    if (this.samplers.size > MOST_SAMPLERS) this.drain();
  }

  drain(): void {
    for (const sampler of this.samplers.values()) {
      sampler.deleted = true;
      this.device.gl.deleteSampler(sampler.handle);
    }
    this.samplers.clear();
  }
}
