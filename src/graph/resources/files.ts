import { fetchBytes, textOfElement } from '../../loaders/fetch.js';
import type { Derived } from '../derived.js';

export interface TextFile {
  /** As the author wrote it. */
  name: string;
  text: string;
  /** Absolute; none for an element. */
  url?: string;
}

export const absolute = (src: string, base?: string): string =>
  URL.parse(src, base?.startsWith('data:') ? document.baseURI : (base ?? document.baseURI))?.href ??
  src;

export function loadBytes(files: Derived, src: string): Uint8Array<ArrayBuffer> {
  const url = absolute(src);
  return files.load(`bytes ${url}`, (signal) => fetchBytes(url, signal));
}

/** The text of a URL or of an `#id`. */
export function loadText(files: Derived, src: string, base?: string): TextFile {
  if (src[0] === '#') return { name: src, text: textOfElement(files.element(src.slice(1))) };
  const url = absolute(src, base);
  const text = files.load(`text ${url}`, async (signal) =>
    new TextDecoder().decode(await fetchBytes(url, signal)),
  );
  return { name: src.startsWith('data:') ? 'the data: URL' : src, text, url };
}
