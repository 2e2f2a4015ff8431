import type { Sampling } from '../gl/sampling.js';
import { constantOf, GL } from '../values/gl-constants.js';
import { memo } from '../values/memo.js';

/** How a texture is read, as the author writes it. */
export interface SamplingOptions {
  filter?: string;
  minFilter?: string;
  magFilter?: string;
  wrap?: readonly string[];
  compare?: string;
  anisotropy?: number;
  minLod?: number;
  maxLod?: number;
}

const KEYS = [
  'filter',
  'minFilter',
  'magFilter',
  'wrap',
  'compare',
  'anisotropy',
  'minLod',
  'maxLod',
] as const;

export const givesSampling = (options: SamplingOptions): boolean =>
  KEYS.some((key) => options[key] !== undefined);

const remembered = memo<Sampling>(256);

/**
 * GL's parameters, each from the first of `layers` that has a say in it. Equal ones are mostly one
 * object, which is how a texture knows at once that it has them.
 */
export function resolveSampling(
  layers: readonly SamplingOptions[],
  smooth: boolean,
  mipmapped: boolean,
  shadow: boolean,
): Sampling {
  const given = layers.filter(givesSampling);
  const options = given.map((layer) => KEYS.map((key) => layer[key]).join(' '));
  return remembered(`${smooth} ${mipmapped} ${shadow} ${options.join(';')}`, () =>
    parametersOf(given, smooth, mipmapped, shadow),
  );
}

function parametersOf(
  layers: readonly SamplingOptions[],
  smooth: boolean,
  mipmapped: boolean,
  shadow: boolean,
): Sampling {
  const first = <T>(pick: (options: SamplingOptions) => T | undefined) =>
    layers.map(pick).find((value) => value !== undefined);
  const fallback = smooth ? 'linear' : 'nearest';
  const withMipmaps = (filter?: string) =>
    filter && mipmapped && !filter.includes('-') ? `${filter}-mipmap-${filter}` : filter;
  const wrap = first(({ wrap }) => wrap) ?? ['clamp-to-edge'];
  const [wrapS, wrapT, wrapR] = [0, 1, 2].map((axis) => constantOf(wrap[axis] ?? wrap.at(-1)));
  return {
    minFilter: constantOf(
      first(({ minFilter, filter }) => minFilter ?? withMipmaps(filter)) ?? withMipmaps(fallback)!,
    ),
    magFilter: constantOf(
      first(({ magFilter, filter }) => magFilter ?? filter?.split('-')[0]) ?? fallback,
    ),
    wrapS,
    wrapT,
    wrapR,
    compareMode: shadow ? GL.COMPARE_REF_TO_TEXTURE : GL.NONE,
    compareFunc: constantOf(first(({ compare }) => compare) ?? 'lequal'),
    minLod: first(({ minLod }) => minLod) ?? -1000,
    maxLod: first(({ maxLod }) => maxLod) ?? 1000,
    anisotropy: first(({ anisotropy }) => anisotropy) ?? 1,
  };
}

export const isFiltered = ({ minFilter, magFilter }: Sampling): boolean =>
  magFilter !== GL.NEAREST || (minFilter !== GL.NEAREST && minFilter !== GL.NEAREST_MIPMAP_NEAREST);
