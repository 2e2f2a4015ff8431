import { css } from '../../src/page/shadow-styles.js';
import type { Diagnostic } from './diagnostics-channel.js';

const MOST_SHOWN = 4;

export const overlayStyles = css`
  .errors {
    position: absolute;
    inset: auto 0 0;
    max-height: 100%;
    overflow: auto;
    box-sizing: border-box;
    border-left: 4px solid #ff6b6b;
    background: #1f1013f0;
    color: #ffe3e3;
    font:
      12px/1.45 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    text-align: left;
    cursor: auto;
  }
  .errors p {
    margin: 8px 10px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;

/** Shows errors as text over the picture, in place of any that were there. */
export function showErrors(root: ParentNode, errors: readonly Diagnostic[]): void {
  root.querySelector('.errors')?.remove();
  if (!errors.length) return;
  const lines = errors.slice(0, MOST_SHOWN).map(({ message, code }) => `[${code}] ${message}`);
  if (errors.length > MOST_SHOWN) lines.push(`… and ${errors.length - MOST_SHOWN} more.`);
  const overlay = Object.assign(document.createElement('div'), {
    className: 'errors',
    part: 'errors',
    tabIndex: 0,
  });
  overlay.setAttribute('role', 'alert');
  overlay.append(
    ...lines.map((textContent) => Object.assign(document.createElement('p'), { textContent })),
  );
  root.append(overlay);
}
