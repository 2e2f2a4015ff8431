import { walk } from 'estree-walker';

const documentationKeys = new Set(['summary', 'doc']);

const isText = (node) =>
  typeof node.value === 'string' ||
  node.type === 'TemplateLiteral' ||
  (node.operator === '+' && isText(node.left));

const isCallList = (node) =>
  node.type === 'ArrayExpression' && node.elements.length > 0 && node.elements.every(isText);

const isDocumentation = (node) =>
  node.type === 'Property' &&
  !node.computed &&
  (node.key.name === 'calls'
    ? isCallList(node.value)
    : documentationKeys.has(node.key.name) && isText(node.value));

/** Leaves the tags' `summary`, `doc` and `calls`, which only generators read, out of a bundle. */
export const stripDocumentation = (modulesFolder) => ({
  name: 'strip-documentation',
  transform(code, id) {
    if (!id.startsWith(modulesFolder)) return null;
    let kept = '';
    let position = 0;
    walk(this.parse(code), {
      enter(node) {
        if (!isDocumentation(node)) return;
        kept += code.slice(position, node.start);
        position = node.end + /^(\s*,)?/.exec(code.slice(node.end))[0].length;
        this.skip();
      },
    });
    return kept + code.slice(position);
  },
});
