import { Mistake } from '../../../src/index.js';

/** Where a piece of an expression stands in its text. */
export interface Span {
  start: number;
  end: number;
}

/** How much of a long expression a message shows on each side of the fault. */
const CONTEXT = 30;

/** A mistake that quotes an expression, with marks under the part at fault. */
export function mistakeIn(text: string, { start, end }: Span, cause: Mistake): Mistake {
  const stop = Math.min(end, start + 2 * CONTEXT);
  const before = (start > CONTEXT ? '…' : '') + text.slice(Math.max(0, start - CONTEXT), start);
  const rest = text.slice(start, stop + CONTEXT) + (stop + CONTEXT < text.length ? '…' : '');
  const marks = ' '.repeat(before.length) + '^'.repeat(Math.max(1, stop - start));
  const line = (before + rest).replace(/\s/g, ' ');
  return new Mistake(cause.code, `${cause.message}\n  ${line}\n  ${marks}`);
}
