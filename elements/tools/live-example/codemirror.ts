// All that the editor takes from CodeMirror. The build bundles this file, so the package needs none of it.
export { autocompletion } from '@codemirror/autocomplete';
export { html } from '@codemirror/lang-html';
export {
  bracketMatching,
  ensureSyntaxTree,
  StreamLanguage,
  syntaxHighlighting,
  syntaxTree,
} from '@codemirror/language';
export { shader } from '@codemirror/legacy-modes/mode/clike';
export { setDiagnostics } from '@codemirror/lint';
export { type EditorState, Transaction } from '@codemirror/state';
export { EditorView, lineNumbers } from '@codemirror/view';
export { classHighlighter } from '@lezer/highlight';
export { minimalSetup } from 'codemirror';
