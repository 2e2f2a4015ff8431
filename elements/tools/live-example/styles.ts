import { css } from 'lit';
import { themeColors } from '../theme.js';

const colors = themeColors({
  '--_panel': ['#ffffff', '#181b24'],
  '--_line': ['#dfddd6', '#2b303d'],
  '--_muted': ['#585e6d', '#a0a7b8'],
  '--_accent': ['#4a3fd6', '#a9a3ff'],
  '--_error': ['#b3261e', '#ff9d94'],
  '--_ink': ['#1b1d24', '#e9ebf1'],
  '--_warning': ['#7a5200', '#f2c56b'],
  '--_selection': ['#dcd9ff', '#35346b'],
  '--_error-tint': ['#fdecea', '#3a1c1e'],
  '--_name': ['#0b6483', '#7fd0ee'],
  '--_string': ['#1a6b38', '#93d9a3'],
  '--_number': ['#9a4a00', '#f5b97a'],
});

/** CodeMirror's own rules have two classes or three, so ours start from `.code .cm-editor`. */
export const styles = css`
  ${colors}
  :host {
    --_mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    display: block;
    container-type: inline-size;
    margin: 1rem 0;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: 10px;
    background: var(--_panel);
    color: var(--_ink);
  }
  :host([hidden]) {
    display: none;
  }
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .stage {
    position: relative;
    height: 18rem;
  }
  .stage > * {
    position: absolute;
    width: 100%;
    height: 100%;
    border: 0;
  }
  .stage > canvas {
    box-sizing: border-box;
    padding: 12px;
    object-fit: scale-down;
  }
  .code {
    position: relative;
    min-height: var(--editor-height, 24rem);
    border-top: 1px solid var(--_line);
  }
  @container (min-width: 46rem) {
    .panes {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
    .code {
      order: -1;
      border-top: 0;
      border-right: 1px solid var(--_line);
    }
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--_line);
    font-size: 0.85rem;
  }
  [role='status'] {
    flex: 1;
    color: var(--_muted);
  }
  button {
    padding: 0.35rem 0.8rem;
    border: 1px solid var(--_line);
    border-radius: 7px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button:hover {
    border-color: var(--_accent);
  }
  button:focus-visible,
  .code .cm-editor.cm-focused {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  ul.problems {
    max-height: 9rem;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
  }
  .problems button {
    width: 100%;
    border: 0;
    border-radius: 0;
    font: 0.8rem/1.5 var(--_mono);
    text-align: left;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .problems .error {
    color: var(--_error);
  }
  .problems .warning {
    color: var(--_warning);
  }
  .code .cm-editor {
    position: absolute !important;
    inset: 0;
    font-size: 0.8rem;
  }
  .code .cm-editor .cm-scroller {
    overflow: auto;
    font-family: var(--_mono);
    line-height: 1.55;
  }
  .code .cm-editor .cm-gutters {
    border: 0;
    background: var(--_panel);
    color: var(--_muted);
  }
  .code .cm-editor .cm-cursor {
    border-color: currentColor;
  }
  .code .cm-editor .cm-selectionBackground {
    background: var(--_selection) !important;
  }
  .code .cm-editor .cm-tooltip {
    border-color: var(--_line);
    background: var(--_panel);
  }
  .code .cm-editor .cm-lintRange-error {
    background-color: var(--_error-tint);
  }
  .code .cm-editor .tok-typeName,
  .code .cm-editor .tok-keyword {
    color: var(--_accent);
  }
  .code .cm-editor .tok-propertyName,
  .code .cm-editor .tok-variableName2,
  .code .cm-editor .tok-meta {
    color: var(--_name);
  }
  .code .cm-editor .tok-variableName {
    color: inherit;
  }
  .code .cm-editor .tok-string,
  .code .cm-editor .tok-string2 {
    color: var(--_string);
  }
  .code .cm-editor .tok-number,
  .code .cm-editor .tok-atom,
  .code .cm-editor .tok-bool,
  .code .cm-editor .tok-literal {
    color: var(--_number);
  }
  .code .cm-editor .tok-comment,
  .code .cm-editor .tok-punctuation {
    color: var(--_muted);
  }
  .code .cm-editor .tok-invalid {
    color: var(--_error);
  }
`;
