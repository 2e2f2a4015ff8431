// A web site for tests of loading: one page, the files of dist/, and a record of the requests.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before } from 'node:test';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { fromRoot } from '../../scripts/lib/paths.js';

/** `tab` is the browser's, and `scripts` are the files of dist/ that its page has asked for. */
export function site() {
  let browser;
  let page;
  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, 'http://site').pathname.slice(1);
    if (!path) return response.writeHead(200, page.headers).end(page.html);
    const isScript = /^dist\/.*\.js$/.test(path) && existsSync(fromRoot(path));
    if (!isScript) return response.writeHead(404).end();
    const name = path.slice('dist/'.length);
    self.scripts.push(name);
    const code = await page.serve(name, readFileSync(fromRoot(path), 'utf8'));
    const headers = { 'content-type': 'text/javascript', 'cache-control': 'no-store' };
    response.writeHead(code ? 200 : 404, headers).end(code);
  });

  const self = {
    /** `serve` may change a script's text, delay it, or give nothing for a 404. */
    async open(html, { policy, serve = (_, code) => code } = {}) {
      const headers = { 'content-type': 'text/html; charset=utf-8' };
      if (policy) headers['content-security-policy'] = policy;
      await self.tab.goto('about:blank');
      page = { html: `<!doctype html>${html}`, headers, serve };
      Object.assign(self, { scripts: [], uncaught: [] });
      await self.tab.goto(self.origin, { waitUntil: 'domcontentloaded' });
    },
  };
  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    self.origin = `http://127.0.0.1:${server.address().port}`;
    browser = await launchChromium();
    self.tab = await browser.newPage();
    self.tab.on('pageerror', ({ message }) => self.uncaught.push(message));
  });
  after(async () => {
    await browser.close();
    server.close();
  });
  return self;
}
