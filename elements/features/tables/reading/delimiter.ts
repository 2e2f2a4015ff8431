import { commonest, count, filledIn } from './cell-kinds.js';
import { DELIMITERS, isMissing } from './cells.js';
import { isDate } from './dates.js';
import { looseNumber } from './number-cells.js';
import { Sheet } from './sheet.js';

const SAMPLE_ROWS = 1000;
/** Twice as many as titles may take. */
const HEAD_ROWS = 200;
/** So many cells of a row show whether it holds values. */
const SAMPLE_CELLS = 24;
/** Enough for several rows of a very wide table. */
const SAMPLE_LENGTH = 200_000;

/** For a delimiter, what shows that another splits the row above the data, as in `Oslo 1,000`. */
const NOT_IN_HEADER: Partial<Record<string, RegExp>> = {
  [DELIMITERS.comma]: /[\t;|]| -?\d+,\d/,
  [DELIMITERS.none]: /[\t;|,]/,
};

interface Trial {
  delimiter: string;
  /** The rows that it makes sense of. */
  fit: number;
  /** What speaks for it, where several fit. */
  merit: number;
}

const isNumeric = (cell: string): boolean => looseNumber(cell) !== undefined || isDate(cell);

/** How well the top of a file reads as a table with this delimiter. */
function trial(sample: string, delimiter: string): Trial {
  const sheet = new Sheet(sample, delimiter, SAMPLE_ROWS);
  const head = sheet.head(HEAD_ROWS);
  // Comments must be the same rows for each delimiter, and quotation marks depend on it.
  const plain = head.filter(
    ({ row, cells }) => sheet.startsQuoted(row) || !/^#(?![\da-f]{3,8}\b)/i.test(cells[0]),
  );
  // Tabs that only indent the rows do not split them.
  const isIndent = delimiter === '\t' && head.every(({ cells }) => filledIn(cells) < 2);
  const rows = (plain.length ? plain : head).map(({ row, cells }) => {
    const filled = cells.filter(Boolean);
    const isSplit = !isIndent && cells.length > 1;
    const some = isSplit || !delimiter ? filled.slice(0, SAMPLE_CELLS) : [];
    const values = count(some, isNumeric);
    const isAllValues = some.length > 0 && values + count(some, isMissing) === some.length;
    return { row, cells, isSplit, values, isAllValues };
  });
  const valued = rows.filter(({ values }) => values);
  const shaped = valued.length ? valued : rows.filter(({ isSplit }) => isSplit);
  const width = commonest(shaped.map(({ cells }) => cells.length));
  const fit = count(rows, (row) => row.values || (row.isSplit && row.cells.length === width));

  const start = rows.findIndex(({ values, cells }) => values && cells.length === width);
  const body = start < 0 ? [] : rows.slice(start);
  const above = rows[start - 1] as (typeof rows)[number] | undefined;
  const isEven = body.every(({ cells }) => cells.length === width);
  const isPlausible = !NOT_IN_HEADER[delimiter]?.test(above?.cells.join(delimiter) ?? '');
  const isFromTop = start >= 0 && rows[start] === valued[0] && !isNumeric(above?.cells[0] ?? '');
  const isClean = isFromTop && isPlausible && isEven && body.every((row) => row.isAllValues);
  const isQuoted = rows.every(({ row }) => sheet.startsQuoted(row));
  // R writes no name above its row names.
  const isHeaded =
    !!above &&
    isPlausible &&
    (above.cells.length === width ||
      (above.cells.length + 1 === width && !above.values && (above.isSplit || isQuoted)));

  // Spaces are in all kinds of text, so they have to give a table of values.
  if (delimiter === ' ' && !isQuoted) {
    const hasQuotedNames = isEven && body.some(({ row }) => sheet.startsQuoted(row));
    const isTable =
      valued.length * 2 > body.length &&
      (isHeaded || !above || hasQuotedNames || body[0]?.values > 1);
    if (!valued.length || !isTable) return { delimiter, fit: 0, merit: 0 };
  }
  const isSure = delimiter !== ' ' || isEven;
  // Each sign outweighs all that follow it.
  const signs = [
    !sheet.brokenQuotes,
    isHeaded && isSure,
    isClean,
    isSure && start >= 0,
    isFromTop && isEven,
  ];
  return { delimiter, fit, merit: signs.reduce((merit, sign) => merit * 2 + +sign, 0) };
}

/**
 * The delimiter of a file, which is empty for a single column. Of those that fit most rows, the best
 * closes quoted cells, then gives a header as wide as the data, then nothing but values, then even rows.
 */
export function delimiterOf(text: string): string {
  const lineEnd = text.length > SAMPLE_LENGTH ? text.slice(SAMPLE_LENGTH).search(/[\r\n]/) : -1;
  const sample = lineEnd < 0 ? text : text.slice(0, SAMPLE_LENGTH + lineEnd);
  const trials = Object.values(DELIMITERS)
    .filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => trial(sample, delimiter));
  const most = Math.max(...trials.map(({ fit }) => fit));
  // A few notes under a table may well have spaces in the same places.
  const fitting = trials.filter(
    ({ delimiter, fit }) => fit > most * (delimiter === ' ' ? 0.7 : 0.5),
  );
  // The sort is stable, so the order of the delimiters settles a tie.
  const [best] = fitting.sort((a, b) => b.merit - a.merit);
  return best?.delimiter ?? '';
}
