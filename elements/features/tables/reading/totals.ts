import { isMissing } from './cells.js';
import { type DecimalMark, numberWith } from './number-cells.js';
import type { Sheet } from './sheet.js';

const LABEL = /^((grand|sub)[ -]?)?(totaa?l|sum|(ins)?gesamt|all\b)/i;

/** Whether a column's cell is the sum or the mean of its others, as far as their rounding lets one tell. */
function summary(cell: string, others: readonly string[], mark: DecimalMark) {
  const total = numberWith(mark, cell);
  if (total === undefined) return undefined;
  let [sum, count, unit] = [0, 0, Infinity];
  for (const other of [...others, cell]) {
    const decimals = (mark === 'point' ? /\.(\d+)/ : /,(\d+)/).exec(other)?.[1].length ?? 0;
    unit = Math.min(unit, 10 ** -(decimals + (other.endsWith('%') ? 2 : 0)));
  }
  for (const other of others) {
    const value = numberWith(mark, other);
    if (value !== undefined) [sum, count] = [sum + value, count + 1];
    else if (!isMissing(other)) return undefined;
  }
  const isNear = (value: number, units: number) =>
    Math.abs(value - total) <=
    Math.min(unit * units, Math.abs(total) / 50) + Math.abs(total) * 1e-9;
  // Whole numbers are mostly counts, which add up exactly.
  if (count && isNear(sum, unit < 1 ? (count + 1) / 2 : Math.sqrt(count) >> 1)) return 'sum';
  return isNear(sum / count, 0.5) ? 'mean' : undefined;
}

/**
 * Whether `row` holds the totals of the other `rows`. Its label is not enough, since a company may be
 * called Total: most of its numbers must be sums, apart from those that are means.
 */
export function holdsTotals(sheet: Sheet, row: number, rows: readonly number[]): boolean {
  const cells = sheet.cells(row);
  if (!cells.some((cell) => LABEL.test(cell))) return false;
  let [sums, misfits] = [0, 0];
  cells.forEach((cell, place) => {
    if ((numberWith('point', cell) ?? numberWith('comma', cell)) === undefined) return;
    const others = rows.filter((each) => each !== row).map((each) => sheet.cell(each, place));
    const kind = summary(cell, others, 'point') ?? summary(cell, others, 'comma');
    if (kind === 'sum') sums++;
    else if (!kind) misfits++;
  });
  return sums > misfits;
}
