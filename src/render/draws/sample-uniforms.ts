import { resolveSampling, type SamplingOptions } from '../../resources/sampling-options.js';
import type { Texture } from '../../resources/texture.js';
import { GL } from '../../values/gl-constants.js';
import type { Fill } from './computed.js';

/** The uniforms of `se_sample`, for a store that is sampled under these overrides. */
export function sampleUniforms(
  store: Texture,
  overrides: SamplingOptions[],
  isPart: () => boolean,
): Record<string, Fill> {
  const { contents, sampling: own = {}, mipmapped = false } = store;
  const sampling = resolveSampling([...overrides, own], contents.smooth, mipmapped, false);
  const wraps = sampling.wrapS !== GL.CLAMP_TO_EDGE || sampling.wrapT !== GL.CLAMP_TO_EDGE;
  const readsLevels = mipmapped && sampling.minFilter > GL.LINEAR;
  const blendsAlpha = sampling.magFilter === GL.LINEAR && contents.format.channels === 4;
  return {
    se_isPremultiplied: (out) => (out[0] = +!!store.isPremultiplied),
    // The shader has to weigh straight texels by their alpha itself.
    se_weighs: (out) => (out[0] = +(blendsAlpha && !store.isPremultiplied)),
    se_readsLevels: (out) => (out[0] = +readsLevels),
    // Coarse levels could reach a neighbour, or the opposite edge.
    se_limitsLevels: (out) => (out[0] = +(readsLevels && (wraps || isPart()))),
    se_hasMargins: (out) => (out[0] = +!!store.contents.hasMargins),
  };
}
