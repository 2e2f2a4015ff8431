import { FADE, type Pixels } from '../replay/player.js';
import { isSrgb, toSrgb } from '../replay/texels.js';

/** The colours of 0, 1, 2, … fragments on a pixel. The last stands for any more. */
export const HEAT = [
  [12, 12, 28],
  [48, 52, 140],
  [30, 130, 190],
  [40, 180, 130],
  [170, 215, 60],
  [250, 200, 40],
  [245, 120, 30],
  [220, 40, 50],
  [255, 235, 235],
];

/** An image, top row first, whose pixel for the four numbers from `at` is what `paint` gives. */
function imageOf(
  { width, height }: Pixels,
  paint: (at: number, channel: number) => number,
): ImageData {
  const image = new ImageData(width, height);
  const row = width * 4;
  for (let y = 0; y < height; y++)
    for (let i = 0; i < row; i++)
      image.data[(height - 1 - y) * row + i] = paint(y * row + (i & ~3), i & 3);
  return image;
}

/** The least and the greatest finite number in the colour channels. */
export function rangeOf({ data, format }: Pixels): [number, number] {
  const channels = format?.depth
    ? 1
    : format?.name.startsWith('rgb')
      ? 3
      : Math.min(3, format?.channels ?? 3);
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < data.length; i++) {
    if ((i & 3) >= channels || !Number.isFinite(data[i])) continue;
    low = Math.min(low, data[i]);
    high = Math.max(high, data[i]);
  }
  return [low, high];
}

/** Depth, integers and floats outside 0 to 1 are stretched to fit, and shown opaque. */
export function pictureOf(pixels: Pixels): ImageData {
  const { data, format } = pixels;
  if (!format)
    return imageOf(pixels, (at, c) => (c < 3 ? (data[at + c] * 255) / data[at + 3] : data[at + 3]));
  const [least, most] = rangeOf(pixels);
  const stretches = format.depth || format.base !== 'float' || least < 0 || most > 1;
  const [low, span] = stretches && most > least ? [least, most - least] : [0, 1];
  const isGrey = format.depth || /^r\d+\D*$/.test(format.name);
  const isOpaque = stretches || format.float;
  const srgb = isSrgb(format);
  return imageOf(pixels, (at, c) => {
    if (c === 3) return isOpaque ? 255 : data[at + 3] * 255;
    const value = (data[at + (isGrey ? 0 : c)] - low) / span;
    return 255 * (srgb ? toSrgb(value) : value);
  });
}

/** What is left of white, in a view that darkens the surface for each fragment. */
const lightAt = ({ data, format }: Pixels, at: number): number => data[at] / (format ? 1 : 255);

export function overdrawOf(pixels: Pixels): { image: ImageData; mean: number } {
  let [sum, count] = [0, 0];
  const image = imageOf(pixels, (at, c) => {
    if (!c)
      sum += count = Math.round(Math.log(Math.max(lightAt(pixels, at), 1 / 255)) / Math.log(FADE));
    return HEAT[Math.max(0, Math.min(count, HEAT.length - 1))][c] ?? 255;
  });
  return { image, mean: sum / (pixels.width * pixels.height) };
}

const WIRE = [130, 255, 220];

/** Bright lines over the darkened picture. */
export function wireframeOf(lines: Pixels, { data }: ImageData): ImageData {
  const image = imageOf(lines, (at) => 255 * (1 - lightAt(lines, at)));
  for (let i = 0; i < data.length; i++) {
    const line = image.data[i] / 255;
    const under = (data[i] * data[i | 3] * 0.4) / 255;
    image.data[i] = (i & 3) === 3 ? 255 : under + (WIRE[i & 3] - under) * line;
  }
  return image;
}
