import { quote } from '../../../../src/index.js';
import {
  commonest,
  count,
  filledIn,
  isValue,
  type Kind,
  kindOf,
  sampleSize,
} from './cell-kinds.js';
import { looseNumber } from './number-cells.js';
import type { Row } from './sheet.js';

/** What the lower rows of a sample show about a table, which titles and headers do not disturb. */
export class Body {
  readonly rows: Row[];
  /** The cells in a row. */
  readonly width: number;
  /** What each column mostly holds. */
  readonly kinds: Kind[];

  constructor(head: readonly Row[]) {
    // Titles and notes are rows of one cell.
    const wide = head.filter(({ cells }) => filledIn(cells) > 1);
    const rows = wide.length > 1 || wide[0] === head.at(-1) ? wide : head;
    const lower = rows.slice(rows.length >> 1);
    this.width = commonest(lower.map(({ cells }) => cells.length)) ?? 0;
    this.rows = lower.slice(-sampleSize(this.width));
    this.kinds = Array.from({ length: this.width }, (_, place) => {
      const kinds = this.rows.map(({ cells }) => kindOf(cells[place] ?? ''));
      const values = kinds.filter(isValue);
      const words = count(kinds, (kind) => kind === 'word');
      return words > values.length ? 'word' : (commonest(values) ?? 'missing');
    });
  }

  get hasValues(): boolean {
    return this.kinds.some(isValue);
  }

  /** How a row's cells stand to the columns of values: those that fit, and the places of those that do not. */
  compare(cells: readonly string[]): { values: number; gaps: number; names: number[] } {
    const found = { values: 0, gaps: 0, names: [] as number[] };
    this.kinds.forEach((expected, place) => {
      if (!isValue(expected) || !cells[place]) return;
      const kind = kindOf(cells[place]);
      if (kind === expected) found.values++;
      else if (kind === 'missing') found.gaps++;
      else found.names.push(place);
    });
    return found;
  }
}

/** Where a table starts. It depends on the file alone, so that all buffers agree on the rows. */
export interface Start {
  header?: Row;
  /** The index of the first row that may be data. */
  start: number;
  /**
   * Why the header may be no header, as a message. Columns that are named in it settle the doubt,
   * and for any others it is an error.
   */
  doubt?: string;
}

const isYear = (value: number): boolean =>
  Number.isInteger(value) && value >= 1800 && value <= 2100;

function numbersIn(cells: readonly string[]): number[] {
  return cells.flatMap((cell) => looseNumber(cell) ?? []);
}

/** Numbers that all rise or all fall. */
const isRun = (numbers: readonly number[]): boolean =>
  new Set(numbers.slice(1).map((value, i) => Math.sign(value - numbers[i]) || i + 2)).size <= 1 &&
  numbers[0] !== numbers[1];

/** Whether a row's numbers name their columns, as in `country,1990,2000`, or only may. */
function numbersAsNames({ row, cells }: Row, body: Body): 'yes' | 'maybe' | undefined {
  const places = cells.flatMap((cell, place) => (looseNumber(cell) === undefined ? [] : place));
  const numbers = numbersIn(cells);
  if (!numbers.length || !isRun(numbers)) return undefined;
  const lines = body.rows
    .filter((each) => each.row > row)
    .map((each) => numbersIn(places.map((place) => each.cells[place] ?? '')));
  const below = lines.flat();
  if (!below.length) return undefined;
  const hasLabel = places[0] > 0;
  const isEven = numbers.every((value, i) => value === numbers[0] + i * (numbers[1] - numbers[0]));

  if (numbers.every(isYear)) {
    if (below.every(isYear) && lines.every(isRun)) return undefined;
    // Data may start with a number or two that look like years, if those below are as large.
    const isApart = below.every((value) => value < 1000) || below.every((value) => value > 4000);
    return hasLabel && (numbers.length > 2 || (numbers.length > 1 && isApart)) ? 'yes' : 'maybe';
  }
  // pandas and R count columns that have no names, from 0 or 1.
  const counts = isEven && numbers[1] - numbers[0] === 1 && (numbers[0] === 0 || numbers[0] === 1);
  if (counts && places[0] === 1 && !cells[0] && (!numbers[0] || numbers.length > 2))
    return numbers[0] ? 'maybe' : 'yes';
  if (counts && !numbers[0] && lines.length > 1 && !below.some(Number.isInteger)) return 'maybe';
  // Such as the months, ages or wavelengths of a wide table.
  return numbers.length > 5 && !lines.some(isRun) && (hasLabel || isEven) ? 'maybe' : undefined;
}

/** Such as `1o`, `2..5` or `l0`. Classes, such as `18-24` and `65+`, are names. */
const isTypo = (cell: string): boolean =>
  /^([-+.,(\p{Sc}]*\d|[oOlI][.,]?\d)/u.test(cell) && !/^\d+(\+| ?([-\u2013]|to) ?\d+)$/.test(cell);

function mayBeHeader({ row }: Row, reason: string): string {
  return `row ${row + 1} may be the header or data: ${reason}. Add header="${row + 1}" or header="none".`;
}

/** For a word among values, which is a mistake unless all above it are titles. */
function mayStartLower({ row, cells }: Row, place: number, other?: Row): string {
  return `row ${row + 1}, column ${place + 1}: expected a number, found ${quote(cells[place])}. If this row is the header, add header="${row + 1}"${other ? `, and if row ${other.row + 1} is, header="${other.row + 1}"` : ''}.`;
}

/** Finds the header among the first rows that are neither blank nor comments. */
export function findHeader(head: readonly Row[], body: Body): Start {
  const { width } = body;
  const under = (header: Row, doubt?: string): Start => ({ header, start: header.row + 1, doubt });
  const isGap = (i: number) => head[i + 1]?.row > head[i].row + 1;
  /** Whether a blank row sets this one apart, in a file that does not have one after each. */
  const endsBlock = (i: number) => isGap(i) && !(head[i + 1] && isGap(i + 1));
  const isLoneWord = (i: number) =>
    width > 1 && filledIn(head[i].cells) === 1 && kindOf(head[i].cells[0]) === 'word';
  let top = 0;
  while (
    top < head.length - 1 &&
    isLoneWord(top) &&
    (head[top].cells.length < width || endsBlock(top))
  )
    top++;

  if (!body.hasValues) {
    const most = Math.max(...head.map(({ cells }) => filledIn(cells.slice(0, width))));
    const header = head.find(({ cells }) => filledIn(cells) >= Math.min(most, width - 1 || 1, 2))!;
    return under(header, head.length > 1 ? mayBeHeader(header, 'all rows are text') : undefined);
  }

  const rows = head.slice(0, Math.max(top + sampleSize(width), 12)).map((row, i) => {
    const { values, gaps, names } = body.compare(row.cells);
    return { values, gaps, names, isNames: names.length > 0 && !values && !isLoneWord(i) };
  });
  // A row of years is looked for only where a header can be: above the first full row of values.
  const full = rows.findIndex(({ values }, i) => values && head[i].cells.length >= width);
  const byNumbers = full < 0 ? undefined : numbersAsNames(head[full], body);

  let at = -1;
  rows.forEach(({ isNames, names }, i) => {
    if (isNames && (at < 0 || names.length > rows[at].names.length)) at = i;
  });
  const nameCount = (i: number) => filledIn(head[i].cells.slice(0, width));
  const isTitle = at >= 0 && at < full && (nameCount(at) < nameCount(full) - 1 || endsBlock(at));
  if (byNumbers && (at < 0 || at > full || (byNumbers === 'yes' && isTitle))) {
    const doubt = mayBeHeader(head[full], 'its numbers look like names');
    return under(head[full], byNumbers === 'yes' ? undefined : doubt);
  }

  if (at < 0) {
    const first = head[top];
    const mixed = full >= 0 && rows[full].names.length ? full : rows[top].names.length ? top : -1;
    if (mixed >= 0) {
      const [place] = rows[mixed].names;
      return under(head[mixed], mayStartLower(head[mixed], place));
    }
    const isEmpty = !rows[top].values && !rows[top].gaps;
    return isEmpty ? under(first, mayBeHeader(first, 'it has no numbers')) : { start: first.row };
  }

  // Of several rows of names, as with a title or groups of columns, the lowest names the data.
  let rival: number | undefined;
  for (let i = at + 1; i < rows.length && !rows[i].values; i++) {
    if (!rows[i].isNames) continue;
    const isAsFull = nameCount(at) >= nameCount(i) && head[at].cells.length <= width;
    rival = isAsFull && !endsBlock(i - 1) ? at : undefined;
    at = i;
  }
  const header = head[at];
  const { names } = rows[at];
  const isDataAbove = rows.some(
    ({ values, names }, i) => i < at && values && !names.length && head[i].cells.length >= width,
  );
  if (rival !== undefined || isDataAbove)
    return under(header, mayStartLower(header, names[0], head[rival!]));
  const isMistyped = names.every(
    (place) => isTypo(header.cells[place]) && kindOf(header.cells[place]) === 'word',
  );
  return under(header, isMistyped ? mayStartLower(header, names[0]) : undefined);
}

/** The start that an author states. */
export function statedStart(head: readonly Row[], header: number | 'none'): Start {
  const row = header === 'none' ? undefined : head.find((each) => each.row >= header - 1);
  return { header: row, start: row ? row.row + 1 : 0 };
}
