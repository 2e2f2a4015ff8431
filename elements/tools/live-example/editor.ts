import {
  autocompletion,
  bracketMatching,
  classHighlighter,
  EditorView,
  html,
  lineNumbers,
  minimalSetup,
  setDiagnostics,
  shader,
  StreamLanguage,
  syntaxHighlighting,
} from './codemirror.js';
import type { LocatedProblem } from './frame-script.js';
import { tagData } from './tag-data.js';

const { parser } = StreamLanguage.define(shader);

/** Tab is left to move the focus, so that the editor is no trap for the keyboard. */
export const createEditor = (doc: string, root: ShadowRoot, onEdit: () => void): EditorView =>
  new EditorView({
    doc,
    root,
    extensions: [
      minimalSetup,
      lineNumbers(),
      bracketMatching(),
      autocompletion({ icons: false }),
      syntaxHighlighting(classHighlighter),
      html({
        extraTags: tagData,
        nestedLanguages: [{ tag: 'script', attrs: ({ type }) => type === 'glsl', parser }],
      }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Markup', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ],
  });

export function underline(editor: EditorView, problems: readonly LocatedProblem[]): void {
  const marks = problems.map(({ severity, message, line }) => {
    const { from, to, text } = editor.state.doc.line(line);
    return { severity, message, from: from + Math.max(0, text.search(/\S/)), to };
  });
  editor.dispatch(setDiagnostics(editor.state, marks));
}

export function goToLine(editor: EditorView, line: number): void {
  const { doc } = editor.state;
  const anchor = doc.line(Math.min(line, doc.lines)).to;
  editor.dispatch({ selection: { anchor }, scrollIntoView: true });
  editor.focus();
}
