import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { autoScript } from '../../rollup.config.js';
import { fromRoot } from '../../scripts/lib/paths.js';

/** three.js as a bundler ships it to a page that draws a triangle. */
const shakenThree = () =>
  buildSync({
    entryPoints: [fromRoot('bench/shared/shaken-three.js')],
    bundle: true,
    minify: true,
    globalName: 'THREE',
    write: false,
  }).outputFiles[0].contents;

/** Serves /gzipped/three.js, and the scripts of dist/ beside it, compressed ahead of any request. */
export function gzippedScripts() {
  const names = readdirSync(fromRoot('dist/parts')).map((name) => `parts/${name}`);
  const ours = [autoScript.file, ...names.filter((name) => name.endsWith('.js'))];
  const bodies = new Map(
    [
      ['three.js', shakenThree()],
      ...ours.map((name) => [name, readFileSync(fromRoot(`dist/${name}`))]),
    ].map(([name, code]) => [`/gzipped/${name}`, gzipSync(code, { level: 9 })]),
  );
  return (context, next) => {
    if (!bodies.has(context.path)) return next();
    context.type = 'js';
    context.set('Content-Encoding', 'gzip');
    context.body = bodies.get(context.path);
  };
}
