import { dsvFormat } from 'd3-dsv';
import { Mistake } from '../diagnostics/mistake.js';
import { LIMITS } from '../values/limits.js';
import { badFile, type DecimalMark, numberWith } from './cells.js';

/** How far down the header may stand, and how much of a file shows its delimiter. */
const HEAD_ROWS = 100;
const SAMPLE_LENGTH = 20_000;
/** Of two that fit alike the earlier wins, since the later may be part of a cell. */
const DELIMITERS = ['\t', ';', '|', ','];
/** One name, over numbers that have one comma at most and no point. */
const ONE_COLUMN_OF_DECIMALS =
  /^\s*[a-z_][^,\r\n]*(?:[\r\n]+-?\d+(?:,\d+)?(?![^\r\n]))+[\r\n]*[-\d,]{0,2}$/i;
/** Where the decimal mark is a comma, this is a whole number. */
const MAYBE_THOUSANDS = /^\s*[-+]?[1-9]\d{0,2}\.\d{3}\s*$/;

/** Digits after a zero, as in a postal code, which a number would not keep. */
export const isCode = (cell: string): boolean => cell[0] === '0' && /^0\d+$/.test(cell);

/** The delimiter that gives the most rows one width, if any gives more than one column. */
function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  let [best, most]: [string | undefined, number] = [undefined, 0];
  for (const delimiter of DELIMITERS) {
    const counts: number[] = [];
    for (const { length } of dsvFormat(delimiter).parseRows(sample).slice(0, HEAD_ROWS)) {
      counts[length] = (counts[length] ?? 0) + 1;
      if (length > 1 && counts[length] > most) [best, most] = [delimiter, counts[length]];
    }
  }
  return best === ',' && ONE_COLUMN_OF_DECIMALS.test(sample) ? undefined : best;
}

/** Delimited text, read once for all that want its columns. Numbers are not kept as text. */
export class Sheet {
  /** The first rows that are not blank, as written, each with its index. */
  readonly head: { row: number; cells: string[] }[] = [];
  readonly delimiter: string;
  /** Cell after cell, up to the last of each row that is not empty. NaN stands for a word. */
  private readonly values: number[] = [];
  private readonly words: string[] = [];
  /** Where each row starts in those two. */
  private readonly starts = [0];
  private readonly wordStarts = [0];
  private hasPoints = false;
  private hasCommas?: boolean;

  constructor(text: string, delimiter?: string) {
    const declared = /^"?sep=(.)"?(?=[\r\n])/i.exec(text);
    text = text.slice(declared?.[0].length);
    this.delimiter = declared?.[1] ?? delimiter ?? delimiterOf(text) ?? ';';
    let last = '';
    dsvFormat(this.delimiter).parseRows(text, (cells) => {
      last = cells[cells.length - 1];
      return void this.add(cells);
    });
    if (/[\r\n]/.test(last) && !text.trimEnd().endsWith('"'))
      throw badFile(`row ${this.rows}: a quotation mark opens a cell, and none closes it.`);
  }

  private add(cells: string[]): void {
    const { values, words, head } = this;
    let width = cells.length;
    while (width && !cells[width - 1].trim()) width--;
    if (width && cells[0].startsWith('# ') && head.length) width = 0;
    if (width && head.length < HEAD_ROWS) head.push({ row: this.rows, cells });
    if (values.length + width > LIMITS.tableCells) {
      throw new Mistake(
        'limit',
        `a table may have ${LIMITS.tableCells} cells. Leave columns out, or use a binary file.`,
      );
    }
    const mayGroup = this.delimiter !== ',';
    for (let i = 0; i < width; i++) {
      const cell = cells[i];
      const value = +cell;
      if (
        Number.isFinite(value) &&
        (value || cell.trim()) &&
        !isCode(cell) &&
        !(mayGroup && MAYBE_THOUSANDS.test(cell))
      ) {
        values.push(value);
        this.hasPoints ||= value % 1 !== 0;
      } else {
        values.push(NaN);
        words.push(cell.trim());
      }
    }
    this.starts.push(values.length);
    this.wordStarts.push(words.length);
  }

  get rows(): number {
    return this.starts.length - 1;
  }

  /** The decimal mark, if cells that can be read in one way only all agree on it. */
  get mark(): DecimalMark | undefined {
    this.hasCommas ??= this.words.some((word) => {
      if (!/[.,]/.test(word)) return false;
      const [point, comma] = [numberWith('point', word), numberWith('comma', word)];
      this.hasPoints ||= comma === undefined && point !== undefined;
      return point === undefined && comma !== undefined;
    });
    return this.hasPoints === this.hasCommas ? undefined : this.hasPoints ? 'point' : 'comma';
  }

  widthOf(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }

  cell(row: number, column: number): number | string {
    const { values } = this;
    if (column >= this.widthOf(row)) return '';
    const start = this.starts[row];
    if (!Number.isNaN(values[start + column])) return values[start + column];
    let word = this.wordStarts[row];
    for (let i = start; i < start + column; i++) if (Number.isNaN(values[i])) word++;
    return this.words[word];
  }
}
