/** A URL as the browser would read it, or undefined if it is malformed. */
export function parseUrl(src: string, base = document.baseURI): URL | undefined {
  try {
    // A data: URL has no folder, so its addresses count from the page.
    return new URL(src, base.startsWith('data:') ? document.baseURI : base);
  } catch {
    return undefined;
  }
}

/** A malformed address is left as it is, for the load to report. */
export const absolute = (src: string, base?: string): string => parseUrl(src, base)?.href ?? src;
