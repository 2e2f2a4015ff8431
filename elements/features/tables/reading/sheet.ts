import { LIMITS, Mistake } from '../../../../src/index.js';
import { badFile } from './cells.js';

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE, HASH, BACKSLASH] = [9, 10, 13, 32, 34, 35, 92];

/** A row near the top of a file. */
export interface Row {
  /** Its index in the file. */
  row: number;
  cells: string[];
}

/**
 * Delimited text, split once for all that want its columns. It keeps where each cell is in the text,
 * so a column that nobody reads costs no strings.
 */
export class Sheet {
  /** The start and the end of each cell, up to the last of its row that is not empty. */
  private bounds = new Uint32Array(1024);
  /** Where each row starts in `bounds`. */
  private readonly starts = [0];
  /** The cells of each row as written, with the empty ones at its end. */
  readonly widths: number[] = [];
  /** The cells whose closing quotation mark is not followed by the delimiter. */
  brokenQuotes = 0;
  /** -1 where none ends a cell. */
  private readonly code: number;

  /**
   * A space as `delimiter` stands for any run of spaces and tabs. With `sampleRows`, it splits only
   * that many, and lets a bad quotation mark pass.
   */
  constructor(
    private readonly text: string,
    readonly delimiter: string,
    private readonly sampleRows = Infinity,
  ) {
    this.code = delimiter ? delimiter.charCodeAt(0) : -1;
    for (let at = 0; at < text.length && this.rows < sampleRows;) at = this.addRow(at);
  }

  get rows(): number {
    return this.widths.length;
  }

  private skipPadding(at: number): number {
    for (; ; at++) {
      const code = this.text.charCodeAt(at);
      if (code !== SPACE && (code !== TAB || this.code === TAB)) return at;
    }
  }

  private endsCell(at: number): boolean {
    const code = this.text.charCodeAt(at);
    if (code === this.code) return true;
    return (
      code === LINE_FEED ||
      code === RETURN ||
      (code === TAB && this.code === SPACE) ||
      at >= this.text.length
    );
  }

  private bareEnd(at: number): number {
    const { text, code: delimiter } = this;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === delimiter || (code <= RETURN && this.endsCell(at))) break;
    }
    return at;
  }

  /** The first quotation mark from `at` on that is not escaped: by doubling, or as R does. */
  private nextQuote(at: number, byBackslash: boolean): number {
    const { text } = this;
    while ((at = text.indexOf('"', at)) >= 0) {
      if (byBackslash ? text.charCodeAt(at - 1) !== BACKSLASH : text.charCodeAt(at + 1) !== QUOTE)
        break;
      at += byBackslash ? 1 : 2;
    }
    return at;
  }

  private closes(quote: number): boolean {
    return quote >= 0 && (this.endsCell(quote + 1) || this.endsCell(this.skipPadding(quote + 1)));
  }

  /** Where the quoted cell that opens at `open` closes, or -1 if its quotation marks are just text. */
  private closingQuote(open: number, isComment: boolean): number {
    const doubled = this.nextQuote(open + 1, false);
    if (this.closes(doubled)) return doubled;
    const escaped = this.nextQuote(open + 1, true);
    if (this.closes(escaped)) return escaped;
    // As in: "Weird Al" Yankovic.
    const isInCell = doubled >= 0 && doubled < this.bareEnd(open);
    // With no second mark, a sample may just end within the cell.
    if (doubled >= 0) this.brokenQuotes++;
    if (isInCell || isComment || this.sampleRows < Infinity) return -1;
    throw badFile(
      `row ${this.rows + 1}: a quotation mark opens a cell, and none closes it. Inside a quoted cell, write each one twice.`,
    );
  }

  /** Splits the row that starts at `at`, and returns where the next one does. */
  private addRow(at: number): number {
    const { text, starts } = this;
    const first = starts[starts.length - 1];
    const isComment = text.charCodeAt(at) === HASH;
    let [size, filledSize] = [first, first];
    let next: number;
    do {
      let start = this.skipPadding(at);
      let end = text.charCodeAt(start) === QUOTE ? this.closingQuote(start, isComment) : -1;
      if (end < 0) at = end = this.bareEnd(start);
      else [start, at] = [start + 1, this.skipPadding(end + 1)];
      if (size === this.bounds.length) this.grow();
      this.bounds[size++] = start;
      this.bounds[size++] = end;
      if (end > start && (text.charCodeAt(start) > SPACE || text.slice(start, end).trim()))
        filledSize = size;
      if (this.code === SPACE) at = this.skipPadding(at);
      next = text.charCodeAt(at);
      if (this.code !== SPACE && next === this.code) at++;
    } while (next !== LINE_FEED && next !== RETURN && !Number.isNaN(next));
    starts.push(filledSize);
    this.widths.push((size - first) / 2);
    return at + (next === RETURN && text.charCodeAt(at + 1) === LINE_FEED ? 2 : 1);
  }

  private grow(): void {
    const { bounds } = this;
    if (bounds.length >= LIMITS.tableCells * 2) {
      throw new Mistake(
        'limit',
        `a table may have ${LIMITS.tableCells} cells. Leave columns out, or use a binary file.`,
      );
    }
    (this.bounds = new Uint32Array(Math.min(bounds.length * 2, LIMITS.tableCells * 2))).set(bounds);
  }

  /** The cells of a row, up to the last that is not empty. */
  filledWidth(row: number): number {
    return (this.starts[row + 1] - this.starts[row]) / 2;
  }

  /** Whether no cell holds a comma, or points between thousands as in 1.234.567. */
  lacksCommas(): boolean {
    return !this.text.includes(this.delimiter === ',' ? '"' : ',') && !/\.\d{3}\./.test(this.text);
  }

  startsQuoted(row: number): boolean {
    return this.text.charCodeAt(this.bounds[this.starts[row]] - 1) === QUOTE;
  }

  /** Whether a row that is not blank starts as a comment does. */
  startsWithHash(row: number): boolean {
    const [start, end] = [this.bounds[this.starts[row]], this.bounds[this.starts[row] + 1]];
    return end > start && this.text.charCodeAt(start) === HASH;
  }

  /** Its text, without quotation marks and padding. */
  cell(row: number, column: number): string {
    const { text, bounds } = this;
    const at = this.starts[row] + column * 2;
    if (at >= this.starts[row + 1]) return '';
    const cell = text.slice(bounds[at], bounds[at + 1]).trim();
    if (text.charCodeAt(bounds[at] - 1) !== QUOTE || !cell.includes('"')) return cell;
    return cell.replaceAll(cell.replaceAll('""', '').includes('"') ? '\\"' : '""', '"');
  }

  cells(row: number): string[] {
    return Array.from({ length: this.widths[row] }, (_, column) => this.cell(row, column));
  }

  /** The first `count` rows from `from` on that are not blank. Those that start with # come on top. */
  head(count: number, from = 0): Row[] {
    const head: Row[] = [];
    for (let row = from, left = count; row < this.rows && left && head.length < count * 5; row++) {
      if (!this.filledWidth(row)) continue;
      head.push({ row, cells: this.cells(row) });
      if (!this.startsWithHash(row)) left--;
    }
    return head;
  }
}
