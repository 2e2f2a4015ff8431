// npm start: builds, then serves the example gallery.
import { ensureBuild } from './lib/install.js';

const redirectToGallery = (context, next) =>
  context.path === '/' ? context.redirect('/examples/') : next();

ensureBuild();
// Not a static import: on a fresh clone, what it needs has only just been installed.
const { serveRepository } = await import('./lib/static-server.js');
const { origin } = await serveRepository([redirectToGallery], Number(process.env.PORT ?? 8000));
console.log(`The examples are at ${origin}/examples/`);
