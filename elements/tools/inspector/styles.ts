import { css } from 'lit';

export const inspectorStyles = css`
  :host {
    container-type: inline-size;
    overflow: hidden;
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  frame-stats {
    border-width: 1px 0;
    border-radius: 0;
  }
  small,
  .note {
    color: var(--muted);
    font-size: 0.78rem;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .note {
    padding: 0.9rem;
    font-size: inherit;
  }
  button,
  select,
  input:not([type='range'], [type='checkbox'], [type='radio']) {
    min-height: 2.1rem;
    max-width: 100%;
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--panel);
    color: inherit;
    font: inherit;
  }
  button {
    cursor: pointer;
  }
  button:hover {
    border-color: var(--accent);
  }
  button[aria-disabled='true'] {
    color: var(--muted);
    cursor: default;
  }
  input[type='range'] {
    flex: 1 1 4rem;
    min-width: 0;
    min-height: 1.75rem;
  }
  label,
  .bar,
  .sliders,
  .legend {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .bar,
  .legend {
    flex-wrap: wrap;
  }
  .bar {
    padding: 0.6rem 0.9rem;
  }
  .export {
    margin-left: auto;
    color: var(--accent);
    font-weight: 600;
  }
  .pager input {
    width: 5rem;
  }
  .code,
  .uniform input.code {
    font:
      0.78rem/1.5 ui-monospace,
      Menlo,
      Consolas,
      'DejaVu Sans Mono',
      monospace;
  }
  .scrubber,
  .split {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
  .scrubber {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
  .beside {
    display: grid;
    align-content: start;
    gap: 0.6rem;
    padding: 0.9rem;
  }
  .stage {
    padding: 0.9rem;
  }
  canvas {
    display: block;
    max-width: 100%;
    max-height: 20rem;
    margin: auto;
    background: repeating-conic-gradient(var(--line) 0 25%, var(--panel) 0 50%) 0 0 / 16px 16px;
  }
  canvas.coarse {
    width: 14rem;
    object-fit: contain;
    image-rendering: pixelated;
  }
  .legend i {
    display: block;
    width: 1.2rem;
    height: 0.6rem;
    outline: 1px solid var(--line);
  }
  [role='tablist'] {
    display: flex;
    border-block: 1px solid var(--line);
  }
  [role='tab'] {
    flex: 0 1 7rem;
    min-height: 2.6rem;
    padding: 0;
    border: 0;
    border-radius: 0;
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
  .scroll {
    position: relative;
    max-height: 22rem;
    overflow: auto;
    border-top: 1px solid var(--line);
  }
  .split > :first-child {
    border-right: 1px solid var(--line);
  }
  .tag {
    position: relative;
    min-height: 1.6rem;
    padding-right: 0.6rem;
    white-space: nowrap;
    cursor: pointer;
  }
  .tag input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    cursor: inherit;
  }
  .tag small,
  li small {
    margin-left: auto;
    font-size: 0.7rem;
  }
  .tag.chosen,
  li[aria-current='true'] {
    background: var(--tint);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
    padding: 0.2rem 0.7rem;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--accent);
    font-weight: 600;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: left;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0.2rem 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--tint);
  }
  tbody th {
    width: 4rem;
    color: var(--muted);
    font-weight: 400;
  }
  .uniform {
    display: grid;
    grid-template-columns: 13rem 9rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.7rem;
    padding: 0.4rem 0.9rem;
    overflow-wrap: anywhere;
  }
  @container (width < 38rem) {
    .scrubber,
    .split {
      grid-template-columns: minmax(0, 1fr);
    }
    .split > :first-child {
      max-height: 11rem;
      border-right: 0;
    }
    .uniform {
      grid-template-columns: minmax(0, 1fr) auto;
      grid-auto-flow: dense;
    }
    .uniform > input,
    .sliders {
      grid-column: span 2;
    }
    .export {
      margin-left: 0;
    }
  }
`;
