import { Mistake } from '../diagnostics/mistake.js';
import { parseUrl } from './address.js';

/** Says why a URL probably did not load. Browsers keep the true reason from scripts. */
export function loadFailure(url: string, known?: string): Mistake {
  const { protocol, origin } = parseUrl(url) ?? {};
  const cause =
    known ??
    (protocol === 'file:'
      ? 'A page opened from file:// may not read other files. Serve its folder over HTTP, or use a data: URL or #id.'
      : protocol === 'data:' || protocol === 'blob:'
        ? "It is malformed, or the page's Content-Security-Policy forbids it."
        : origin === location.origin
          ? "The server gave no whole answer, or the page's Content-Security-Policy forbids the request. Check the connection."
          : 'Its server does not allow other sites to read it (CORS), or the address is wrong. Copy it to your own site.');
  return new Mistake(
    'load-failed',
    `could not load ${url.length > 200 ? `${url.slice(0, 60)}…` : url}. ${cause}`,
  );
}

export async function fetchBytes(
  url: string,
  signal: AbortSignal,
  read = (response: Response) => response.arrayBuffer(),
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok)
      throw loadFailure(url, `The server answered ${response.status}. Check the path.`);
    return new Uint8Array(await read(response));
  } catch (thrown) {
    throw thrown instanceof Mistake ? thrown : loadFailure(url);
  }
}

/** What is typed into a text area, or written in any other element. */
export const textOfElement = (element: Element): string =>
  element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement
    ? element.value
    : element.textContent;
