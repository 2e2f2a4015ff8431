/** What an image element does not tell of its file: its format and its depth. */
import { fetchBytes } from '../fetch.js';
import type { LoadedPicture } from './picture.js';
import { isDeepPng, isPng } from './png.js';

type Facts = Pick<LoadedPicture, 'kind' | 'isDeep'>;

const VECTOR: Facts = { kind: 'vector', isDeep: false };
const PHOTO: Facts = { kind: 'photo', isDeep: false };

const SVG_URL = /^data:image\/svg|^[^?#]*\.svg([?#]|$)/i;
const PHOTO_URL = /^data:image\/(jpeg|webp|avif)|^[^?#]*\.(jpe?g|webp|avif)([?#]|$)/i;
const PNG_URL = /^[^?#]*\.png([?#]|$)/i;
const PNG_DATA = /^data:image\/png;base64,([a-z\d+/]{36})/i;

const known = new WeakMap<
  HTMLImageElement,
  { url: string; facts?: Facts; asked: Promise<Facts> }
>();

/** The media type and the first bytes of a file. The rest is not downloaded. */
export async function fetchStart(url: string, signal: AbortSignal): Promise<[string, Uint8Array]> {
  let type = '';
  const start = await fetchBytes(url, signal, async (response) => {
    type = response.headers.get('content-type') ?? '';
    const reader = response.body?.getReader();
    const chunk = await reader?.read();
    void reader?.cancel();
    return new Uint8Array(chunk?.value ?? []).buffer;
  });
  return [type, start];
}

const factsOfBytes = (start: Uint8Array): Facts =>
  isPng(start) ? { kind: 'exact', isDeep: isDeepPng(start) } : PHOTO;

function factsOfUrl(url: string): Facts | undefined {
  const start = PNG_DATA.exec(url)?.[1];
  if (start) return factsOfBytes(Uint8Array.from(atob(start), (letter) => letter.charCodeAt(0)));
  if (SVG_URL.test(url)) return VECTOR;
  if (PHOTO_URL.test(url)) return PHOTO;
  return PNG_URL.test(url) ? { kind: 'exact' } : undefined;
}

/** What is known without waiting. `isDeep` is left out until the file has been looked at. */
export function knownFactsOf(image: HTMLImageElement): Facts | undefined {
  const entry = known.get(image);
  return (entry?.url === image.currentSrc && entry.facts) || factsOfUrl(image.currentSrc);
}

async function ask(image: HTMLImageElement): Promise<Facts> {
  const facts = factsOfUrl(image.currentSrc);
  if (facts?.isDeep !== undefined) return facts;
  try {
    const [type, start] = await fetchStart(image.currentSrc, new AbortController().signal);
    return type.startsWith('image/svg') ? VECTOR : factsOfBytes(start);
  } catch {
    // The address was revoked, or only images may load it. An SVG has a default or a styled size.
    const { naturalWidth: width, naturalHeight: height } = image;
    const mayBeSvg =
      width === 300 || height === 150 || width !== image.width || height !== image.height;
    return { kind: facts?.kind ?? (mayBeSvg ? 'vector' : 'exact'), isDeep: false };
  }
}

/** For an image that has loaded. Its file is looked at once. */
export function factsOf(image: HTMLImageElement): Promise<Facts> {
  const url = image.currentSrc;
  if (known.get(image)?.url !== url) {
    const asked: Promise<Facts> = ask(image).then((facts) => (entry.facts = facts));
    const entry = { url, asked, facts: undefined as Facts | undefined };
    known.set(image, entry);
  }
  return known.get(image)!.asked;
}
