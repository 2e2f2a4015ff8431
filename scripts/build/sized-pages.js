// The pages whose weight the build prints and guards: all the script that each fetches, gzipped.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../lib/paths.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const example = (tag) => read(`docs/examples/${tag}.html`);

/**
 * `target` is what the project aims for, and the build fails past `ceiling`, both in bytes.
 * `keys` are what a page asks the registry for, other than its tags.
 */
export const sizedPages = [
  {
    name: "The README's triangle",
    markup: /^<shader-canvas[^]*?(?=^```)/m.exec(read('README.md'))[0],
    target: 50_000,
    ceiling: 53_500,
  },
  { name: 'A shader-pass', markup: example('shader-pass'), target: 50_000, ceiling: 53_500 },
  {
    name: 'Sprites and a camera',
    markup: example('point-sprites').replace('<point', '<camera-2d controls></camera-2d>$&'),
    keys: ['service:camera-controls'],
    target: 68_000,
    ceiling: 70_500,
  },
  { name: 'Paths', markup: example('vector-path'), target: 80_000, ceiling: 84_000 },
  {
    name: "De Casteljau's construction",
    markup: /<main>[^]*/.exec(read('examples/de-casteljau.html'))[0],
    target: 110_000,
    ceiling: 110_000,
  },
];

/** All that a page asks the registry for. */
export const keysOf = ({ markup, keys = [] }) => [
  ...keys,
  ...[...markup.matchAll(/<([\w-]+)/g)].map(([, tag]) => `tag:${tag}`),
];

/** Which of the auto script's files a page fetches. */
export function filesFetchedBy(page, files) {
  const wanted = keysOf(page);
  const fetched = new Set([files[0]]);
  for (const file of files) if (file.keys.some((key) => wanted.includes(key))) fetched.add(file);
  for (const { needs } of fetched) for (const index of needs) fetched.add(files[index]);
  return [...fetched];
}
