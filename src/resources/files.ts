import { Service } from '../extensions/registry.js';
import { absolute } from '../loaders/address.js';
import { fetchBytes, textOfElement } from '../loaders/fetch.js';
import type { Derived } from '../scene/derived.js';

export interface TextFile {
  /** As the author wrote it. */
  name: string;
  text: string;
  /** Absolute, and after any redirects; none for an element. */
  url?: string;
}

export { absolute };

export function loadBytes(files: Derived, src: string): Uint8Array<ArrayBuffer> {
  const url = absolute(src);
  return files.load(`bytes ${url}`, (signal) => fetchBytes(url, signal));
}

/** The text of a URL or of an `#id`. */
export function loadText(files: Derived, src: string, base?: string): TextFile {
  if (src[0] === '#') return textAt(files, src);
  const asked = absolute(src, base);
  const file = files.load(`text ${asked}`, async (signal) => {
    let url = asked;
    const bytes = await fetchBytes(asked, signal, (response) => {
      if (response.redirected) url = response.url;
      return response.arrayBuffer();
    });
    return { url, text: new TextDecoder().decode(bytes) };
  });
  return { name: src.startsWith('data:') ? 'the data: URL' : src, ...file };
}

export const TEXT_FILES = new Service<typeof loadText>('text-files', 'a URL in src needs');

/** As `loadText`, for the tags that every page has: the code that fetches comes only with a URL. */
export function textAt(files: Derived, src: string): TextFile {
  if (src[0] !== '#') return TEXT_FILES.need(files)(files, src);
  return { name: src, text: textOfElement(files.element(src.slice(1))) };
}
