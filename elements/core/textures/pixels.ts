import { checkRegion } from '../../../src/gl/target-checks.js';
import type { Region } from '../../../src/gl/texture.js';
import { checkPixelCount, type TextureContents } from '../../../src/resources/texture-contents.js';
import { ELEMENT_ARRAYS } from '../../../src/values/element-types.js';
import { asNumbers, HalfArray, toHalves, viewAsHalves } from '../../../src/values/halves.js';
import {
  colorReader,
  convertNumbers,
  flatNumbers,
  type Numbers,
  type TypedArray,
} from '../../../src/values/number-lists.js';
import type { TextureFormat } from '../../../src/values/texture-formats.js';

/** Numbers as a format stores them. Colours count as pixels. */
export function encodePixels(data: Numbers, format: TextureFormat): TypedArray {
  const Type = ELEMENT_ARRAYS[format.element];
  const numbers = flatNumbers(
    data,
    format.channels > 2
      ? colorReader(format.channels, format.element === 'unsigned-byte' ? 255 : 1)
      : undefined,
  );
  const halves = format.name.endsWith('16f') && viewAsHalves(numbers);
  if (halves) return halves;
  if (numbers instanceof Type) return numbers as TypedArray;
  if (numbers instanceof Uint8ClampedArray && format.element === 'unsigned-byte') return numbers;
  return convertNumbers(numbers, Type);
}

/** Replaces a part of the contents' data, and gives that part with nothing left out. */
export function writePixels(
  contents: TextureContents,
  values: Numbers,
  part: Partial<Region>,
): Region {
  const { format } = contents;
  const {
    x = 0,
    y = 0,
    z = 0,
    width = contents.width - x,
    height = contents.height - y,
    depth = contents.depth - z,
  } = part;
  const region = { x, y, z, width, height, depth };
  checkRegion(region, contents.width, contents.height, contents.depth);
  const data = (contents.data ??= new ELEMENT_ARRAYS[format.element](
    contents.width * contents.height * contents.depth * format.channels,
  ));
  // A 16f format keeps halves or floats, whichever it was first given.
  const given = asNumbers(encodePixels(values, format));
  const pixels = data instanceof HalfArray ? toHalves(given) : given;
  checkPixelCount(pixels.length, format, width, height, depth);
  const row = width * format.channels;
  for (let i = 0; i < height * depth; i++) {
    const start =
      ((z + Math.floor(i / height)) * contents.height + y + (i % height)) * contents.width + x;
    data.set(pixels.subarray(i * row, (i + 1) * row), start * format.channels);
  }
  contents.hasGaps = false;
  return region;
}
