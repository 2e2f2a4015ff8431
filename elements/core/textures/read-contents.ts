import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { Texels } from '../../../src/extensions/texels.js';
import { loadBytes, loadText } from '../../../src/resources/files.js';
import {
  checkPixelCount,
  type TextureContents,
  type TextureValues,
} from '../../../src/resources/texture-contents.js';
import type { Derived } from '../../../src/scene/derived.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { ELEMENT_ARRAYS } from '../../../src/values/element-types.js';
import type { TextureKind } from '../../../src/values/glsl-types.js';
import { isTypedArray, type Numbers } from '../../../src/values/number-lists.js';
import type { TextureFormat } from '../../../src/values/texture-formats.js';
import { whole } from '../../../src/values/value-types.js';
import { compressedContents } from './compressed-contents.js';
import { parseFormat } from './format-attribute.js';
import { loadTexels } from './load-texels.js';
import { encodePixels } from './pixels.js';

const RAW = /\.(bin|raw)([?#]|$)|^data:application\/octet-stream/i;
const TEXT = /\.(txt|json)([?#]|$)|^data:(text\/plain|application\/json|,)/i;

const formatOf = ({ format }: { format?: string }, data?: Numbers): TextureFormat =>
  parseFormat(format ?? (data instanceof Float32Array ? 'rgba32f' : 'rgba8'));

/** What a tag's attributes, text and files give its texture. */
export function readTextureContents(
  { values, text }: SceneNode<TextureValues>,
  kind: TextureKind,
  isTarget: boolean,
  files: Derived,
): TextureContents {
  const { src = '', source } = values;
  let data = values.data ?? (src || source || !text.trim() ? undefined : text);
  let format = formatOf(values, data);
  if (data === undefined && !source && src) {
    if (RAW.test(src)) {
      const { buffer } = loadBytes(files, src);
      const Type = format.name.endsWith('16f') ? Uint16Array : ELEMENT_ARRAYS[format.element];
      if (buffer.byteLength % Type.BYTES_PER_ELEMENT)
        throw new Mistake(
          'bad-file',
          `${buffer.byteLength} bytes are not whole pixels of ${format.name}.`,
        );
      data = new Type(buffer);
    } else if (
      TEXT.test(src) ||
      (src[0] === '#' && !/\s/.test(src) && files.element(src.slice(1)).matches('script'))
    )
      data = loadText(files, src).text;
  }
  let stated: Partial<Texels> = values;
  if (data === undefined && (source || src)) {
    const texels = loadTexels({ bytes: () => loadBytes(files, src), kind, format, values, files });
    if ('upload' in texels) return texels;
    stated = texels as Texels;
    data = stated.data;
    format = formatOf(values.format ? values : stated, data);
    for (const side of [stated.width, stated.height, stated.depth ?? 1]) whole(1).parse(side);
  }

  const pixels = data === undefined ? undefined : encodePixels(data, format);
  const smooth =
    stated.smooth ??
    ((isTarget || !pixels) && format.element === 'unsigned-byte' && format.base === 'float');
  if (isTarget)
    return { format, width: 0, height: 0, depth: 1, data: pixels, smooth, hasGaps: !pixels };

  // Whatever is left out follows from the amount of data.
  const count = pixels && !format.compressed ? Math.floor(pixels.length / format.channels) : 0;
  const layered = kind === '3d' || kind === 'array';
  const isCube = kind === 'cube';
  const fit = (a = 0, b = 1) => a && Math.floor(count / a / b);
  const width = stated.width ?? (isCube ? (stated.height ?? 0) : layered ? 0 : fit(stated.height));
  const height = stated.height ?? (isCube ? width : fit(width, stated.depth));
  const depth = isCube ? 6 : layered ? (stated.depth ?? fit(width, height)) : 1;
  if (!(width >= 1 && height >= 1 && depth >= 1)) {
    const sides = layered ? 'width, height and depth' : 'width and height';
    throw new Mistake(
      'missing-value',
      pixels ? `its data needs a ${sides} that it fills.` : `expected a src, a use, or a ${sides}.`,
    );
  }
  if (isCube && width !== height)
    throw new Mistake('bad-value', `expected square faces, found ${width} × ${height}.`);
  if (format.compressed) {
    if (!pixels)
      throw new Mistake('missing-value', 'a compressed format needs data, or a .ktx2 file in src.');
    const given = isTypedArray(data) ? data : pixels;
    return compressedContents(format, width, height, depth, kind, [
      new Uint8Array(given.buffer, given.byteOffset, given.byteLength),
    ]);
  }
  if (pixels) checkPixelCount(pixels.length, format, width, height, depth);
  return { format, width, height, depth, data: pixels, smooth, hasGaps: !pixels };
}
