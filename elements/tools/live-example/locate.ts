import { type EditorState, ensureSyntaxTree, syntaxTree } from './codemirror.js';
import type { LocatedProblem, Problem } from './frame-script.js';

/** Where the start tags are, by name. */
function startTags(state: EditorState): Map<string, number[]> {
  const starts = new Map<string, number[]>();
  (ensureSyntaxTree(state, state.doc.length, 2000) ?? syntaxTree(state)).iterate({
    enter({ name, from, to, node }) {
      if (name !== 'TagName' || node.parent?.name.endsWith('CloseTag')) return;
      const tag = state.sliceDoc(from, to).toLowerCase();
      if (!starts.has(tag)) starts.set(tag, []);
      starts.get(tag)!.push(from);
    },
  });
  return starts;
}

/** A message about source quotes up to three lines of it, each as `  3 | text` under its complaint. */
const QUOTE = /([^]*?)\n +(\d+) \| (.*?)\u2026?$\n?/gm;

/** Puts each problem on the line that it quotes, or else on the line of its tag. */
export function locate(state: EditorState, problems: Problem[]): LocatedProblem[] {
  if (!problems.length) return [];
  const starts = startTags(state);
  const lines = state.doc.toJSON();
  return problems.flatMap(({ severity, message, tag = '', nth = 0 }) => {
    const tagLine = state.doc.lineAt(starts.get(tag)?.[nth] ?? 0).number;
    const quotes = /\n +\d+ \| /.test(message) ? [...message.matchAll(QUOTE)] : [];
    if (!quotes.length) return { severity, message, line: tagLine };
    return quotes.map(([, complaint, number, text]) => {
      // The text may stand elsewhere, in an include or a module, and may stand more than once.
      const distance = (line: number) =>
        Math.abs(line - tagLine - Number(number)) + (line < tagLine ? lines.length : 0);
      const [line] = lines
        .flatMap((each, index) => (text && each.includes(text) ? index + 1 : []))
        .sort((a, b) => distance(a) - distance(b));
      if (!line) return { severity, message: complaint, line: tagLine };
      return { severity, message: complaint.replace(/\bline \d+( of \S+)?: /, ''), line };
    });
  });
}
