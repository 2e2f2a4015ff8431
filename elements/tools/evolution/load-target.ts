import { Mistake, quote } from '../../../src/diagnostics/mistake.js';
import { drawFitted } from '../../../src/loaders/pictures/fit.js';
import { loadPicture } from '../../../src/loaders/pictures/load.js';
import {
  asPicture,
  type LoadedPicture,
  sizeOfPicture,
  taintedPicture,
} from '../../../src/loaders/pictures/picture.js';
import { documentParsed } from '../../../src/page/document-parsed.js';
import { findById } from '../../../src/page/find-by-id.js';

async function openFile(file: Blob, signal: AbortSignal): Promise<LoadedPicture> {
  const url = URL.createObjectURL(file);
  try {
    // A bitmap needs no address, which a page's security policy may forbid, but it cannot be an SVG.
    return await loadPicture(await createImageBitmap(file).catch(() => url), signal);
  } catch {
    const name = file instanceof File ? quote(file.name) : 'the file';
    throw new Mistake(
      'bad-file',
      `${name} is no picture that this browser reads. Try a PNG or a JPEG.`,
    );
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function open(host: Element, from: unknown, signal: AbortSignal): Promise<LoadedPicture> {
  if (from instanceof Blob) return openFile(from, signal);
  if (typeof from !== 'string') return loadPicture(asPicture(from), signal);
  if (from[0] !== '#') return loadPicture(from, signal);
  await documentParsed();
  const element = findById(host, from.slice(1));
  if (element) return loadPicture(asPicture(element), signal);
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
  const loaded = await open(host, from, loading.signal).finally(() => loading.abort());
  const size = sizeOfPicture(loaded.picture);
  if (size.includes(0))
    throw new Mistake(
      'bad-file',
      `expected a picture with pixels, found one of ${size.join(' × ')}.`,
    );
  const scale = Math.min(1, longest / Math.max(...size));
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * scale)));
  const context = drawFitted(loaded, {
    part: [0, 0, ...size],
    to: [0, 0, width, height],
    width,
    height,
    smooth: true,
  });
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  // A video's canvas is used again.
  context.globalCompositeOperation = 'source-over';
  try {
    return context.getImageData(0, 0, width, height);
  } catch {
    throw taintedPicture();
  }
}
