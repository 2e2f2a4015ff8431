import { Mistake } from '../diagnostics/mistake.js';
import { unexpected } from '../values/number-lists.js';
import { loadFailure } from './fetch.js';

export type Picture =
  | HTMLImageElement
  | HTMLCanvasElement
  | HTMLVideoElement
  | OffscreenCanvas
  | ImageBitmap
  | ImageData;

const VIDEO = /\.(mp4|webm|ogv|mov|m4v)([?#]|$)|^data:video/i;
const WHOLE_SOURCE = /^(#|data:|blob:|https?:)|\.\w{3,4}([?#]|$)/;

/** The sources in a `src`. Spaces only separate them if every piece could stand alone. */
export function splitSources(src: string): string[] {
  const pieces = src.split(/,?\s+/);
  return pieces.every((piece) => WHOLE_SOURCE.test(piece)) ? pieces : [src];
}

export function asPicture(source: unknown): Picture {
  const types = [
    HTMLImageElement,
    HTMLCanvasElement,
    HTMLVideoElement,
    OffscreenCanvas,
    ImageBitmap,
    ImageData,
  ];
  if (types.some((type) => source instanceof type)) return source as Picture;
  throw unexpected('an image, a canvas or a video', source);
}

export function sizeOfPicture(picture: Picture): [number, number] {
  if (picture instanceof HTMLImageElement) return [picture.naturalWidth, picture.naturalHeight];
  if (picture instanceof HTMLVideoElement) return [picture.videoWidth, picture.videoHeight];
  return [picture.width, picture.height];
}

/** An element that starts loading the URL. A video plays, silently and in a loop. */
export function openPicture(url: string, signal: AbortSignal): Picture {
  const element = VIDEO.test(url) ? document.createElement('video') : new Image();
  element.crossOrigin = 'anonymous';
  element.src = url;
  if (element instanceof HTMLVideoElement) {
    element.muted = element.loop = element.playsInline = true;
    // A browser that refuses to play still shows the first frame.
    element.play().catch(() => {});
    signal.addEventListener('abort', () => element.pause());
  }
  return element;
}

export const isPictureReady = (picture: Picture): boolean =>
  picture instanceof HTMLImageElement
    ? picture.complete && picture.naturalWidth > 0
    : !(picture instanceof HTMLVideoElement) || picture.readyState >= picture.HAVE_CURRENT_DATA;

/** Resolves once a picture has pixels to give. */
export async function pictureReady(picture: Picture): Promise<Picture> {
  if (picture instanceof HTMLImageElement) {
    // A lazy image that is not shown would never load.
    picture.loading = 'eager';
    // Firefox would decode the picture that the image held before.
    if (!picture.complete) {
      await new Promise((resolve) => {
        for (const type of ['load', 'error'])
          picture.addEventListener(type, resolve, { once: true });
      });
    }
    await picture.decode().catch(() => Promise.reject(loadFailure(picture.src)));
  } else if (picture instanceof HTMLVideoElement && !isPictureReady(picture)) {
    if (picture.preload !== 'auto') picture.preload = 'auto';
    await new Promise((resolve, reject) => {
      const fail = () => reject(loadFailure(picture.currentSrc || picture.src));
      if (picture.error || !(picture.src || picture.srcObject || picture.querySelector('source')))
        fail();
      picture.addEventListener('loadeddata', resolve, { once: true });
      picture.addEventListener('error', fail, { once: true, capture: true });
    });
  }
  return picture;
}

export const taintedPicture = (): Mistake =>
  new Mistake(
    'load-failed',
    'the browser will not let WebGL read this picture, because it comes from file:// or from another site. ' +
      'Serve it with the page over HTTP, give the element a crossorigin attribute, or use a data: URL.',
  );

/** A part of a picture, counted from its top left, at a new size. */
export function cropPicture(
  picture: Picture,
  part: [number, number, number, number],
  width: number,
  height: number,
  smooth: boolean,
): Picture {
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  if (picture instanceof ImageData) {
    const whole = new OffscreenCanvas(picture.width, picture.height);
    whole.getContext('2d')!.putImageData(picture, 0, 0);
    picture = whole;
  }
  context.imageSmoothingEnabled = smooth;
  context.drawImage(picture, ...part, 0, 0, width, height);
  return context.canvas;
}
