import { transformSync } from 'esbuild';
import { rewrite } from './rewrite.js';

/** Every line keeps its number and its wording, since a message may quote it. */
const compactGlsl = (text) => text.replace(/ *\/\/.*(?=\n)/g, '').replace(/\n +/g, '\n');

const compactCss = (text) =>
  transformSync(text, { loader: 'css', minifyWhitespace: true }).code.trim();

/** Takes comments and indents out of the GLSL in `*.glsl.ts`, and the spaces out of Lit's `css`. */
export const compactLiterals = (modulesFolder) => ({
  name: 'compact-literals',
  transform(code, id) {
    const isGlsl = id.endsWith('.glsl.js');
    if (!id.startsWith(modulesFolder) || !(isGlsl || /\bcss ?`/.test(code))) return null;
    return rewrite(code, this.parse(code), (node) => {
      if (isGlsl && node.type === 'TemplateElement') return compactGlsl(node.value.raw);
      if (node.tag?.name === 'css' && node.quasi.expressions.length === 0)
        return `css\`${compactCss(node.quasi.quasis[0].value.raw)}\``;
    });
  },
});
