// Small files, each with new contents and a new address.
import { between, chance, newWord, pick, times, whole } from './dice.js';

const objectUrls = [];
const painter = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

function urlOf(type, contents) {
  if (chance(0.5)) return `data:${type},${encodeURIComponent(contents)}`;
  objectUrls.push(URL.createObjectURL(new Blob([contents], { type })));
  return objectUrls.at(-1);
}

export const forgetFiles = () => objectUrls.splice(0).forEach((url) => URL.revokeObjectURL(url));

export const newColor = () => `#${whole(0, 0xffffff).toString(16).padStart(6, '0')}`;

const numbers = (length) => times(length, () => between(-1, 1));

/** Not SVG, whose documents the browser caches and counts among the DOM's nodes. */
function newPicture() {
  Object.assign(painter.canvas, { width: whole(2, 40), height: whole(2, 40) });
  painter.fillStyle = newColor();
  painter.fillRect(0, 0, 20, 20);
  return painter.canvas.toDataURL();
}

export const newFile = {
  picture: () => (chance(0.05) ? `/docs/gallery.webp?${newWord()}` : newPicture()),
  table: () =>
    pick([
      () => urlOf('text/csv', `x,y\n${times(3 * whole(1, 20), () => numbers(2)).join('\n')}`),
      () => urlOf('application/json', JSON.stringify(times(6, () => numbers(2)))),
    ])(),
  numbers: () => urlOf('text/plain', numbers(4).join(' ')),
  mesh: () =>
    urlOf('text/plain', `${times(3, () => `v ${numbers(3).join(' ')}\n`).join('')}f 1 2 3`),
  snippet: () => urlOf('text/plain', `const vec4 shade = vec4(${numbers(4)});`),
  shader: () => urlOf('text/plain', `out vec4 color; void main() { color = vec4(${numbers(4)}); }`),
  module: (name = `tag-${newWord()}`) =>
    urlOf(
      'text/html',
      `<shader-module name="${name}"><template><text-label y="20" fill="attr(fill, red)">${newWord()}</text-label></template></shader-module>`,
    ),
  missing: () => `/bench/soak/${newWord()}`,
};

/** A file that suits the `src` of a tag. */
export function fileFor(tag) {
  if (/texture|target/.test(tag)) return newFile.picture();
  if (/buffer/.test(tag)) return newFile.table();
  if (/module/.test(tag)) return newFile.module();
  if (/shader/.test(tag)) return newFile.shader();
  return /mesh/.test(tag) ? newFile.mesh() : newFile.numbers();
}
