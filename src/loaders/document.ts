import { loadFailure } from './fetch.js';

/**
 * An HTML file as an inert document: no script in it runs, and nothing in it loads. Of the ways to
 * parse HTML, only this one needs no Trusted Types policy.
 */
export const fetchDocument = (url: string, signal: AbortSignal): Promise<Document> =>
  new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.onloadend = () => {
      const { status, responseXML } = request;
      if (responseXML && status < 400) resolve(responseXML);
      else
        reject(
          loadFailure(url, status ? `The server answered ${status}. Check the path.` : undefined),
        );
    };
    signal.addEventListener('abort', () => request.abort());
    try {
      request.open('GET', url);
      request.responseType = 'document';
      request.overrideMimeType('text/html; charset=utf-8');
      request.send();
    } catch {
      reject(loadFailure(url));
    }
  });
