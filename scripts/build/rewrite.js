import { walk } from 'estree-walker';

/** The code with each syntax node for which `replacement` gives text replaced by that text. */
export function rewrite(code, syntax, replacement) {
  const changes = [];
  walk(syntax, {
    enter(node, parent) {
      const text = replacement(node, parent);
      if (text === undefined) return;
      changes.push({ start: node.start, end: node.end, text });
      this.skip();
    },
  });
  return changes
    .sort((a, b) => b.start - a.start)
    .reduce((rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end), code);
}
