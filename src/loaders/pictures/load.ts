/** The one route from any source to a picture that has pixels to give. */
import { Mistake, warning } from '../../diagnostics/mistake.js';
import { fetchBytes, loadFailure } from '../fetch.js';
import { factsOf, fetchStart, knownFactsOf } from './file-facts.js';
import { svgUrlOf } from './inline-svg.js';
import { ownVideos } from './own-videos.js';
import { is, isPictureReady, type LoadedPicture, type Picture, PICTURE_EVENTS } from './picture.js';
import { decodeDeepPng } from './png.js';

type Media = HTMLImageElement | HTMLVideoElement;

const VIDEO = /\.(mp4|webm|ogv|mov|m4v)([?#]|$)|^data:video/i;

/** It plays, silently and in a loop. */
function openVideo(src: string, signal: AbortSignal): HTMLVideoElement {
  const video = Object.assign(document.createElement('video'), { crossOrigin: 'anonymous', src });
  video.muted = video.loop = true;
  video.setAttribute('playsinline', '');
  // A browser that refuses to play still shows the first frame.
  video.play().catch(() => {});
  ownVideos.add(video);
  signal.addEventListener('abort', () => {
    ownVideos.delete(video);
    video.pause();
  });
  return video;
}

/** An element does not say why it failed, so the server is asked whether the file is there. */
async function failureOf(url: string, signal: AbortSignal): Promise<Mistake> {
  await fetchStart(url, signal);
  return loadFailure(
    url,
    'It is there, but this browser cannot show it. Check that it is a whole picture or video in a common format, and that an SVG has an xmlns, a width and a height.',
  );
}

const hasSource = (media: Media): unknown =>
  media.src ||
  (is(media, 'HTMLImageElement')
    ? media.srcset || media.currentSrc || !media.complete
    : media.srcObject || media.querySelector('source'));

const hasFailed = (media: Media): unknown =>
  is(media, 'HTMLImageElement')
    ? media.complete
    : media.error ||
      // A video whose <source> children have all failed has no error of its own.
      (!media.src &&
        !media.srcObject &&
        media.currentSrc &&
        media.networkState === media.NETWORK_NO_SOURCE);

/** Waits until an element has pixels. */
async function ready<M extends Media>(media: M, signal: AbortSignal): Promise<M> {
  while (!isPictureReady(media)) {
    if (!hasSource(media))
      throw warning('missing-value', `its <${media.localName}> has no source yet.`);
    if (hasFailed(media)) throw await failureOf(media.currentSrc || media.src, signal);
    // Out of sight, a lazy image or a video might never load.
    if (is(media, 'HTMLImageElement')) media.loading = 'eager';
    else media.preload = 'auto';
    const waiting = new AbortController();
    await new Promise((resolve) => {
      signal.addEventListener('abort', resolve, waiting);
      // The error of a <source> does not bubble, and the video gives up only after it.
      for (const type of PICTURE_EVENTS)
        media.addEventListener(type, () => setTimeout(resolve), {
          capture: true,
          signal: waiting.signal,
        });
    });
    waiting.abort();
    signal.throwIfAborted();
  }
  return media;
}

/** An address need not tell that it is a video's, as that of a file which the user chose does not. */
async function open(src: string, signal: AbortSignal): Promise<Media> {
  if (!VIDEO.test(src))
    try {
      return await ready(Object.assign(new Image(), { crossOrigin: 'anonymous', src }), signal);
    } catch (thrown) {
      const [type] = await fetchStart(src, signal);
      if (!type.startsWith('video/')) throw thrown;
    }
  return openVideo(src, signal);
}

/** Such an image reports a size that is divided by its density, and not that of its pixels. */
const isResponsive = (image: HTMLImageElement): boolean =>
  !!image.srcset || is(image.parentNode, 'HTMLPictureElement');

/** What `loadPicture` would give, if that needs no waiting. */
export function pictureAtHand(
  picture: Picture | SVGSVGElement,
  wantsDepth: boolean,
): LoadedPicture | undefined {
  if (is(picture, 'SVGSVGElement') || !isPictureReady(picture)) return undefined;
  if (!is(picture, 'HTMLImageElement')) {
    const storesNumbers = is(picture, 'ImageData') || is(picture, 'ImageBitmap');
    return { picture, kind: storesNumbers ? 'exact' : 'drawn' };
  }
  const facts = !isResponsive(picture) && knownFactsOf(picture);
  const lacksDepth = wantsDepth && facts && facts.isDeep !== false;
  return facts && !lacksDepth ? { picture, ...facts } : undefined;
}

/** A URL or an element, once it has pixels. `wantsDepth` also reads those of a 16-bit PNG. */
export async function loadPicture(
  source: string | Picture | SVGSVGElement,
  signal: AbortSignal,
  wantsDepth = false,
): Promise<LoadedPicture> {
  if (is(source, 'SVGSVGElement')) source = svgUrlOf(source);
  let picture = typeof source === 'string' ? await open(source, signal) : source;
  if (is(picture, 'HTMLVideoElement')) await ready(picture, signal);
  if (!is(picture, 'HTMLImageElement'))
    return pictureAtHand(picture, false) ?? { picture, kind: 'drawn' };

  await ready(picture, signal);
  if (isResponsive(picture)) {
    const { crossOrigin, referrerPolicy, currentSrc: src } = picture;
    picture = await ready(Object.assign(new Image(), { crossOrigin, referrerPolicy, src }), signal);
  }
  const url = picture.currentSrc;
  const facts = await factsOf(picture);
  const deepPixels =
    wantsDepth && facts.isDeep ? await decodeDeepPng(await fetchBytes(url, signal)) : undefined;
  return { picture, ...facts, deepPixels };
}
