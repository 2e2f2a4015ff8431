import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

/** Holds back any response whose address has `?delay=milliseconds`, and sends `?redirect=path` there. */
export async function delayMiddleware(context, next) {
  if (context.query.redirect) return context.redirect(context.query.redirect);
  if (context.query.delay) await sleep(Number(context.query.delay));
  await next();
}

async function* slowly(chunks, gap) {
  for (const [index, chunk] of chunks.entries()) {
    if (index > 0) await sleep(gap);
    yield chunk;
  }
}

/** Answers `serve` of test/runner/commands.ts: keeps a response, and gives it an address. */
export function servePlugin() {
  const responses = new Map();
  return {
    name: 'serve',

    executeCommand({ command, payload }) {
      if (command !== 'serve') return undefined;
      const path = `/served/${responses.size}`;
      responses.set(path, payload);
      return path;
    },

    /** Writes past the dev server, which would gather the chunks and inject its own script. */
    middleware(context, next) {
      const response = responses.get(context.path);
      if (!response) return next();
      const { chunks, gap, status, headers } = response;
      context.respond = false;
      context.res.setHeader('content-type', 'text/html; charset=utf-8');
      context.res.writeHead(status, headers);
      Readable.from(slowly(chunks, gap)).pipe(context.res);
    },
  };
}
