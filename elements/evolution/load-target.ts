import { Mistake, quote } from '../../src/diagnostics/mistake.js';
import {
  asPicture,
  cropPicture,
  openPicture,
  type Picture,
  pictureReady,
  sizeOfPicture,
  taintedPicture,
} from '../../src/loaders/pictures.js';
import { findById } from '../canvas/find-by-id.js';
import { documentParsed } from '../document-parsed.js';

/** A file goes through an image element, which unlike `createImageBitmap` also reads SVG. */
async function openFile(file: Blob): Promise<Picture> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    return await createImageBitmap(file).catch(() => pictureReady(image));
  } catch {
    const name = file instanceof File ? quote(file.name) : 'the file';
    throw new Mistake(
      'bad-file',
      `${name} is no picture that this browser reads. Try a PNG or a JPEG.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function open(host: Element, from: unknown, signal: AbortSignal): Promise<Picture> {
  if (from instanceof Blob) return openFile(from);
  if (typeof from !== 'string') return pictureReady(asPicture(from));
  if (from[0] !== '#') return pictureReady(openPicture(from, signal));
  await documentParsed();
  const element = findById(host, from.slice(1));
  if (element) return pictureReady(asPicture(element));
  throw new Mistake(
    'unknown-id',
    `nothing in the page has the id ${quote(from.slice(1))}; expected an image or a canvas.`,
  );
}

/** The pixels of a URL, an `#id`, a file or a picture: over white, and no longer than `longest` on a side. */
export async function loadTarget(
  host: Element,
  from: unknown,
  longest: number,
): Promise<ImageData> {
  const loading = new AbortController();
  const picture = await open(host, from, loading.signal).finally(() => loading.abort());
  const size = sizeOfPicture(picture);
  if (size.includes(0))
    throw new Mistake(
      'bad-file',
      `expected a picture with pixels, found one of ${size.join(' × ')}.`,
    );
  const scale = Math.min(1, longest / Math.max(...size));
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = cropPicture(picture, [0, 0, ...size], width, height, true) as OffscreenCanvas;
  const context = canvas.getContext('2d')!;
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  try {
    return context.getImageData(0, 0, width, height);
  } catch {
    throw taintedPicture();
  }
}
