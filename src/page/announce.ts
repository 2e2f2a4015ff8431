import type { Code } from '../diagnostics/codes.js';
import type { Severity } from '../diagnostics/mistake.js';

/** A mistake as the page hears of it. */
export interface Diagnostic {
  severity: Severity;
  code: Code;
  message: string;
  element: Element;
  line?: number;
}

/** Fires a diagnostic's event on its element, and writes it to the console. */
export function announceDiagnostic(detail: Diagnostic, logs = true): void {
  const { severity, code, message, element } = detail;
  // The format string keeps a `%` in the author's text from being read as one.
  if (logs) console[severity === 'error' ? 'error' : 'warn']('%s', `${message} [${code}]`, element);
  element.dispatchEvent(new CustomEvent('diagnostic', { detail, bubbles: true, composed: true }));
}
