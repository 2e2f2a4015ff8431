import { RGBA8 } from '../../../src/values/canvas-formats.js';
import {
  formatNamed,
  formatNames,
  type TextureFormat,
} from '../../../src/values/texture-formats.js';
import { oneOf, type ValueType } from '../../../src/values/value-types.js';
import { compressedFormat, compressedFormatNames } from './compressed-formats.js';

const formatName = oneOf([...formatNames(), ...compressedFormatNames], {
  rgba: 'rgba8',
  rgb: 'rgb8',
  'depth-component16': 'depth16',
  'depth-component24': 'depth24',
  'depth-component32f': 'depth32f',
});

/** By exact name, which spares each new set of contents a search of the aliases. */
const known = new Map(formatNames().map((name) => [name, formatNamed(name)]));

/** A format by any of its names, compressed or not. The same format is always the same object. */
export function parseFormat(written: unknown): TextureFormat {
  if (known.has(written as string)) return known.get(written as string)!;
  const compressed = typeof written === 'string' ? compressedFormat(written.trim()) : undefined;
  if (!compressed) return formatNamed(formatName.parse(written));
  const { name, code: internal } = compressed;
  if (!known.has(name))
    known.set(name, { ...RGBA8, name, internal, renderable: false, compressed });
  return known.get(name)!;
}

export const textureFormat: ValueType<string> = {
  label: 'a format',
  options: formatName.options,
  parse: (raw) => parseFormat(raw).name,
};
