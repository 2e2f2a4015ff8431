/** Turns placed pictures into texels, the same ones whether they are cut, scaled or neither. */
import type { Device } from '../../../src/gl/device.js';
import type { GpuTexture } from '../../../src/gl/texture.js';
import { drawFitted, type Fit, resample } from '../../../src/loaders/pictures/fit.js';
import {
  is,
  isPictureReady,
  type LoadedPicture,
  sizeOfPicture,
  taintedPicture,
} from '../../../src/loaders/pictures/picture.js';
import type { TextureStore } from '../../../src/resources/texture-store.js';
import { GL } from '../../../src/values/gl-constants.js';
import { fromSrgb, toSrgb } from '../../../src/values/srgb.js';
import type { TextureFormat } from '../../../src/values/texture-formats.js';
import type { AtlasBox } from './atlas-packing.js';
import type { PictureContents, PlacedPicture } from './picture-contents.js';
import { readPicturePixels } from './picture-pixels.js';
import { uploadChecked, uploadRegion } from './upload-region.js';
import { isStoredAsShown } from './video.js';

export interface PictureReading {
  flip: boolean;
  premultiply: boolean;
  smooth: boolean;
  /** As the author says, if they do: the picture is data, or it is colour. */
  raw?: boolean;
  /** A built-in tag shows it. */
  isShown?: boolean;
}

const FULL_DEPTH = 0xffff;

/** Whether a format says that its picture is data. Undefined leaves the question open. */
const holdsData = ({ name, channels, float, base }: TextureFormat): boolean | undefined =>
  name.startsWith('srgb') ? false : channels < 3 || float || base !== 'float' || undefined;

/** Whether a picture's colour profile is left out. */
export function isReadRaw(
  { kind }: LoadedPicture,
  format: TextureFormat,
  { raw, isShown }: Partial<PictureReading>,
): boolean {
  const isData = raw ?? holdsData(format) ?? (kind === 'exact' && !isShown);
  return isData && (kind === 'exact' || kind === 'photo');
}

/** Whether its stored numbers can be had. WebGL refuses even a part of a picture past its limit. */
export const isReadable = ({ picture, deepPixels }: LoadedPicture, device: Device): boolean =>
  !!deepPixels ||
  is(picture, 'ImageData') ||
  Math.max(...sizeOfPicture(picture)) <= device.limit(GL.MAX_TEXTURE_SIZE);

function fitOf({ part, to, slot }: PlacedPicture, { flip, smooth }: PictureReading): Fit {
  const [, , width, height] = slot;
  const below = to[1] - slot[1];
  const top = flip ? height - below - to[3] : below;
  return { part, to: [to[0] - slot[0], top, to[2], to[3]], width, height, smooth };
}

/** RGBA from 0 to 65,535 and top row first, as the format takes it. */
function deepTexels(
  pixels: Float32Array,
  width: number,
  format: TextureFormat,
  reading: PictureReading,
) {
  const { channels, float } = format;
  const height = pixels.length / 4 / width;
  const texels = new (float ? Float32Array : Uint16Array)(width * height * channels);
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const from = ((reading.flip ? height - 1 - y : y) * width + x) * 4;
      const alpha = reading.premultiply ? pixels[from + 3] / FULL_DEPTH : 1;
      for (let c = 0; c < channels; c++) {
        const value = pixels[from + c] * (c < 3 ? alpha : 1);
        texels[to++] = float ? value / FULL_DEPTH : Math.round(value);
      }
    }
  return texels;
}

/** GL would multiply the encoded numbers, but it is the decoded light that is filtered. */
function premultipliedSrgb(image: ImageData): ImageData {
  const { data } = image;
  for (let i = 0; i < data.length; i += 4)
    for (let c = i; c < i + 3 && data[i + 3] < 255; c++)
      data[c] = 255 * toSrgb((fromSrgb(data[c] / 255) * data[i + 3]) / 255);
  return image;
}

function uploadPictures(
  texture: GpuTexture,
  pictures: readonly PlacedPicture[],
  reading: PictureReading,
): void {
  const { format } = texture.shape;
  const { flip, premultiply, isShown } = reading;
  const isData = reading.raw ?? holdsData(format);
  /** The cells of a sheet follow each other, so it is read once. */
  let read: { source: LoadedPicture; pixels: ArrayLike<number> } | undefined;

  for (const placed of pictures) {
    const { source, part, slot, to, layer } = placed;
    const { picture, kind, deepPixels } = source;
    // It is loading something else, and the texture is filled again when that is there.
    if (!isPictureReady(picture)) continue;
    const size = sizeOfPicture(picture);
    const [x, y, width, height] = slot;
    const region = { x, y, z: layer, width, height, depth: 1 };
    const fit = fitOf(placed, reading);
    const raw = isReadRaw(source, format, reading);
    const isAsItIs = [part, to, slot].every((box) => box[2] === size[0] && box[3] === size[1]);
    // WebGL neither flips nor converts a bitmap, and nothing tells whether one is premultiplied.
    const isBitmap = is(picture, 'ImageBitmap');
    const uploadsRight = isBitmap
      ? !flip && !isShown && !premultiply
      : is(picture, 'HTMLVideoElement')
        ? isStoredAsShown(picture)
        : kind !== 'vector';
    // A 2D canvas is faster, and serves wherever no number that it would change can be read.
    const needsNumbers = isBitmap ? isData && !isShown : raw || (kind === 'exact' && !premultiply);

    if (deepPixels) {
      const pixels = resample(
        deepPixels,
        size[0],
        fit,
        !isData || premultiply,
        new Float32Array(width * height * 4),
      );
      uploadRegion(texture, deepTexels(pixels, width, format, reading), region);
    } else if (isShown && premultiply && format.name === 'srgb8-alpha8') {
      const image = drawFitted(source, fit).getImageData(0, 0, width, height);
      uploadChecked(texture, premultipliedSrgb(image), region, { flip, raw: true });
    } else if (isAsItIs && uploadsRight)
      uploadChecked(texture, picture, region, { flip, premultiply, raw });
    else if (needsNumbers && isReadable(source, texture.device)) {
      if (read?.source !== source) {
        const pixels = is(picture, 'ImageData')
          ? picture.data
          : readPicturePixels(texture.device, picture, size, raw);
        read = { source, pixels };
      }
      const fitted = new ImageData(width, height);
      resample(read.pixels, size[0], fit, !isData || premultiply, fitted.data);
      uploadChecked(texture, fitted, region, { flip, premultiply, raw: true });
    } else uploadChecked(texture, drawFitted(source, fit).canvas, region, { flip, premultiply });
  }
}

export function fillTexture(
  texture: GpuTexture,
  contents: PictureContents,
  store: TextureStore,
): void {
  const { kind, width, height, format } = texture.shape;
  const { flipY = kind !== 'cube', premultiply, filter, raw } = store.options;
  // A target stretches its first contents over itself.
  const whole: AtlasBox = [0, 0, width, height];
  const placed = store.isTarget
    ? contents.pictures.map((each) => ({ ...each, to: whole, slot: whole }))
    : contents.pictures;
  try {
    uploadPictures(texture, placed, {
      flip: flipY,
      premultiply: !!premultiply || !!contents.premultiplies,
      smooth: filter !== 'nearest' && format.base === 'float',
      raw,
      isShown: contents.isShown,
    });
  } catch (thrown) {
    throw thrown instanceof DOMException ? taintedPicture() : thrown;
  }
}
