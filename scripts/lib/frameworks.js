import { build } from 'esbuild';
import { fromRoot } from './paths.js';

const contents = `
  export { html, render } from 'lit';
  export { guard } from 'lit/directives/guard.js';
  export { repeat } from 'lit/directives/repeat.js';
  export { createElement } from 'react';
  export { flushSync } from 'react-dom';
  export { createRoot } from 'react-dom/client';
  export { createApp, nextTick, ref } from 'vue/dist/vue.esm-browser.prod.js';`;

let bundle;

/** Serves /frameworks.js, for tests and the benchmark. React comes in no form that a browser can import. */
export async function frameworksMiddleware(context, next) {
  if (context.path !== '/frameworks.js') return next();
  bundle ??= build({
    stdin: { contents, resolveDir: fromRoot() },
    bundle: true,
    format: 'esm',
    write: false,
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  context.type = 'js';
  context.body = (await bundle).outputFiles[0].text;
}
