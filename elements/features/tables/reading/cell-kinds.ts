import { cssColor, hasStyledColor } from '../../../../src/index.js';
import { isMissing } from './cells.js';
import { isDate } from './dates.js';
import { looseNumber } from './number-cells.js';

/** What a cell looks like, by which the delimiter and the header are found. */
export type Kind = 'number' | 'date' | 'color' | 'missing' | 'word';

export function kindOf(cell: string): Kind {
  if (looseNumber(cell) !== undefined || /^[-+]?inf(inity)?$/i.test(cell)) return 'number';
  // "Na" is sodium.
  if (isMissing(cell) && cell !== 'Na') return 'missing';
  if (/^(true|false)$/i.test(cell)) return 'number';
  if (isDate(cell)) return 'date';
  // The layout must not depend on a tag's styles. "Mark" and "var(x)" are more likely names.
  if (hasStyledColor(cell)) return /--|light-dark|currentcolor/i.test(cell) ? 'color' : 'word';
  // Asking the browser is slow, so it is asked only about what has a colour's shape.
  return /^(#[\da-f]+|[a-z]{3,20}|[a-z-]+\(.*\))$/i.test(cell) && cssColor(cell) ? 'color' : 'word';
}

export const isValue = (kind: Kind): boolean => kind !== 'missing' && kind !== 'word';

export const count = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number =>
  items.reduce((sum, item, index) => sum + (test(item, index) ? 1 : 0), 0);

export const filledIn = (cells: readonly string[]): number => count(cells, Boolean);

/** The commonest item. Of several, it is the one that gets there last. */
export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  let [best, most]: [T | undefined, number] = [undefined, 0];
  for (const item of items) {
    const times = (counts.get(item) ?? 0) + 1;
    counts.set(item, times);
    if (times >= most) [best, most] = [item, times];
  }
  return best;
}

/** Fewer rows of a wide table show as much, and cost no more than those of a narrow one. */
export const sampleSize = (width: number): number => Math.max(4, Math.ceil(4000 / width));
