import { Mistake } from '../../diagnostics/mistake.js';
import { unexpected } from '../../values/number-lists.js';

/** What WebGL and a 2D canvas can take pixels from. */
export type Picture =
  | HTMLImageElement
  | HTMLCanvasElement
  | HTMLVideoElement
  | OffscreenCanvas
  | ImageBitmap
  | ImageData;

/** Left, top, width and height, in a picture's pixels. */
export type Box = [number, number, number, number];

/** A picture that has pixels to give, and what is known of them. */
export interface LoadedPicture {
  picture: Picture;
  /**
   * `vector` is sharp at any size. `drawn` exists only as the colours of a canvas or a video.
   * `photo` and `exact` store numbers, and `exact` ones, as in a PNG, may well be data.
   */
  kind: 'vector' | 'drawn' | 'photo' | 'exact';
  /** Its file has 16 bits a channel. */
  isDeep?: boolean;
  /** Those numbers, if they were asked for: RGBA, top row first. */
  deepPixels?: Uint16Array;
}

const WHOLE_SOURCE = /^(#|data:|blob:|https?:)|\.\w{3,4}([?#]|$)/;

/** The sources in a `src`. Spaces only separate them if every piece could stand alone. */
export function splitSources(src: string): string[] {
  const pieces = src.split(/,?\s+/);
  return pieces.every((piece) => WHOLE_SOURCE.test(piece)) ? pieces : [src];
}

type Sources = {
  HTMLImageElement: HTMLImageElement;
  HTMLPictureElement: HTMLPictureElement;
  HTMLVideoElement: HTMLVideoElement;
  SVGSVGElement: SVGSVGElement;
  ImageBitmap: ImageBitmap;
  ImageData: ImageData;
};

const typeOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** Like `instanceof`, but also true of what comes from an iframe or another window. */
export const is = <Type extends keyof Sources>(
  value: unknown,
  type: Type,
): value is Sources[Type] => typeOf(value) === type;

const PICTURE_TYPES =
  /^(HTML(Image|Canvas|Video)Element|SVGSVGElement|OffscreenCanvas|ImageBitmap|ImageData)$/;

export function asPicture(source: unknown): Picture | SVGSVGElement {
  const picture = is(source, 'HTMLPictureElement') ? source.querySelector('img') : source;
  if (PICTURE_TYPES.test(typeOf(picture))) return picture as Picture;
  throw unexpected('an image, a canvas or a video', source);
}

export function sizeOfPicture(picture: Picture): [number, number] {
  if (is(picture, 'HTMLImageElement')) return [picture.naturalWidth, picture.naturalHeight];
  if (is(picture, 'HTMLVideoElement')) return [picture.videoWidth, picture.videoHeight];
  return [picture.width, picture.height];
}

export const isPictureReady = (picture: Picture): boolean =>
  is(picture, 'HTMLImageElement')
    ? picture.complete && picture.naturalWidth > 0
    : !is(picture, 'HTMLVideoElement') || picture.readyState >= picture.HAVE_CURRENT_DATA;

/** The events after which an image or a video may hold something else. */
export const PICTURE_EVENTS = ['load', 'error', 'loadstart', 'loadeddata', 'emptied', 'resize'];

export const taintedPicture = (): Mistake =>
  new Mistake(
    'load-failed',
    'the browser will not let WebGL read this picture, because it comes from file:// or from another site. ' +
      'Serve it with the page over HTTP, give the element a crossorigin attribute, or use a data: URL.',
  );
