import { readdirSync, readFileSync } from 'node:fs';
import { fromRoot } from '../lib/paths.js';

/** The gallery's sections, in order. A page names its own in `<meta name="section">`. */
export const sections = {
  Basics: 'Start here, and view the source of each page.',
  Techniques: 'Targets, stencils, textures and light.',
  Shapes: 'Points, paths, distance fields, text and grids.',
  Scale: 'Very many things, in very few draws.',
  Computing: 'State that lives on the GPU.',
  Tools: 'Look inside a scene, and edit it as it runs.',
  Course: 'WebGL2, one idea to a page.',
};

/** What a page says of itself. The text is left as HTML. */
function describe(file) {
  const html = readFileSync(fromRoot(`examples/${file}`), 'utf8');
  const meta = (name) => new RegExp(`<meta\\s+name="${name}"\\s+content="([^"]*)"`).exec(html)?.[1];
  const page = {
    file,
    thumbnail: `thumbnails/${file.replace(/\.html$/, '.webp').replaceAll('/', '-')}`,
    title: /<title>([^]*?)<\/title>/.exec(html)?.[1],
    description: meta('description'),
    section: meta('section'),
    order: Number(meta('order') ?? 100),
  };
  if (page.title && page.description && Object.hasOwn(sections, page.section)) return page;
  throw new Error(
    `examples/${file} needs a title, a meta description and a meta section: one of ${Object.keys(sections).join(', ')}.`,
  );
}

/** Every example, by its `<meta name="order">` if it has one, and then by file name. */
export const examplePages = () =>
  readdirSync(fromRoot('examples'), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.html') && file !== 'index.html' && !file.startsWith('data/'))
    .map(describe)
    .sort((a, b) => a.order - b.order || a.file.localeCompare(b.file, 'en', { numeric: true }));
