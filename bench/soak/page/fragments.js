// Pieces of scene to insert: each tag's example from the reference, and some that load files.
import { chance, newWord, pick } from './dice.js';
import { newFile } from './files.js';

const examples = [];

export async function loadExamples(tags) {
  for (const tag of tags) {
    const page = await (await fetch(`/docs/examples/${tag}.html`)).text();
    // What stands beside the canvas, such as a control or a template, goes inside it.
    examples.push(page.replace(/<\/?shader-canvas.*?>|<output>[^]*/g, ''));
  }
}

const withFiles = [
  () => `<texture-2d id="photo" src="${newFile.picture()}"></texture-2d>
    <draw-texture use="photo" width="20" height="20"></draw-texture>`,
  () => `<texture-2d name="atlas" src="${newFile.picture()}"></texture-2d>
    <point-sprites><vertex-buffer name="position" src="${newFile.table()}"></vertex-buffer></point-sprites>`,
  () => `<shader-pass><script type="glsl">#include "${newFile.snippet()}"
    out vec4 color; void main() { color = shade; }</script></shader-pass>`,
  () =>
    pick(examples.filter((each) => each.includes('shape="torus"'))).replace(
      /shape="torus".*?>/,
      `src="${newFile.mesh()}">`,
    ),
  (name = `tag-${newWord()}`) =>
    `<import-module src="${newFile.module(name)}"></import-module><${name}></${name}>`,
];

/** Gives a new name to all that `declaration` finds, wherever it stands. */
function renamed(markup, declaration) {
  for (const [, name] of [...markup.matchAll(declaration)]) {
    const everywhere = new RegExp(`(?<![\\w-])${name}(?![\\w=-])`, 'g');
    markup = markup.replace(everywhere, name + newWord());
  }
  return markup;
}

export function newFragment() {
  const markup = chance(0.15) ? pick(withFiles)() : pick(examples);
  const named = renamed(markup, /(?: id|<shader-module name)="(.+?)"/g);
  // A new uniform makes a new program, which is slow to link.
  return chance(0.2) ? renamed(named, /uniform \w+ (?!u_)(\w+)/g) : named;
}
