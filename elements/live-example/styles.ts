import { css } from 'lit';

/** CodeMirror's own rules have two classes or three, so ours start from `.code .cm-editor`. */
export const styles = css`
  :host {
    --_panel: light-dark(#ffffff, #181b24);
    --_line: light-dark(#dfddd6, #2b303d);
    --_muted: light-dark(#585e6d, #a0a7b8);
    --_accent: light-dark(#4a3fd6, #a9a3ff);
    --_error: light-dark(#b3261e, #ff9d94);
    --_mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    display: block;
    container-type: inline-size;
    margin: 1rem 0;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-radius: 10px;
    background: var(--_panel);
    color: light-dark(#1b1d24, #e9ebf1);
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
    color: light-dark(#7a5200, #f2c56b);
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
    background: light-dark(#dcd9ff, #35346b) !important;
  }
  .code .cm-editor .cm-tooltip {
    border-color: var(--_line);
    background: var(--_panel);
  }
  .code .cm-editor .cm-lintRange-error {
    background-color: light-dark(#fdecea, #3a1c1e);
  }
  .code .cm-editor {
    .tok-typeName,
    .tok-keyword {
      color: var(--_accent);
    }
    .tok-propertyName,
    .tok-variableName2,
    .tok-meta {
      color: light-dark(#0b6483, #7fd0ee);
    }
    .tok-variableName {
      color: inherit;
    }
    .tok-string,
    .tok-string2 {
      color: light-dark(#1a6b38, #93d9a3);
    }
    .tok-number,
    .tok-atom,
    .tok-bool,
    .tok-literal {
      color: light-dark(#9a4a00, #f5b97a);
    }
    .tok-comment,
    .tok-punctuation {
      color: var(--_muted);
    }
    .tok-invalid {
      color: var(--_error);
    }
  }
`;
