import { loadFailure } from '../../../src/index.js';

/** Every canvas in a page asks for the same files at the same time. */
const underWay = new Map<string, Promise<Document>>();

/** Of the ways to parse HTML, only this one needs no Trusted Types policy. */
const request = (url: string): Promise<Document> =>
  new Promise((resolve, reject) => {
    const loader = new XMLHttpRequest();
    loader.onloadend = () => {
      const { status, responseXML } = loader;
      const cause = status ? `The server answered ${status}. Check the path.` : undefined;
      if (responseXML && status < 400) resolve(responseXML);
      else reject(loadFailure(url, cause));
    };
    try {
      loader.open('GET', url);
      loader.responseType = 'document';
      loader.overrideMimeType('text/html');
      loader.send();
    } catch {
      reject(loadFailure(url));
    }
  });

/** An HTML file as an inert document: no script in it runs, and nothing in it loads. */
export function fetchDocument(url: string): Promise<Document> {
  if (!underWay.has(url))
    underWay.set(
      url,
      request(url).finally(() => underWay.delete(url)),
    );
  return underWay.get(url)!;
}
