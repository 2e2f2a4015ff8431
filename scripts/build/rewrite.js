import { walk } from 'estree-walker';
import MagicString from 'magic-string';

/** For a rollup hook: the code with each syntax node for which `replacement` gives text replaced by it. */
export function rewrite(code, syntax, replacement) {
  const edited = new MagicString(code);
  walk(syntax, {
    enter(node, parent) {
      const text = replacement(node, parent);
      if (text === undefined) return;
      if (node.end > node.start) edited.overwrite(node.start, node.end, text);
      this.skip();
    },
  });
  return edited.hasChanged() ? withMap(edited) : null;
}

export const withMap = (edited) => ({
  code: edited.toString(),
  map: edited.generateMap({ hires: 'boundary' }),
});
