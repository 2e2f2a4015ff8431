import { plural, quote } from '../../../../src/index.js';
import { filledIn, isValue, kindOf } from './cell-kinds.js';
import { badFile, firstAt, type Request } from './cells.js';
import { Body, findHeader, type Start, statedStart } from './header.js';
import type { Row, Sheet } from './sheet.js';
import { holdsTotals } from './totals.js';

/** Titles may take half of them. */
const HEAD_ROWS = 200;

/** Which rows of a sheet are its data. No choice of columns has a say in it. */
export class SheetLayout {
  readonly head: Row[];
  /** The header's cells, each above its column. */
  readonly names?: string[];
  readonly headerRow?: number;
  readonly doubt?: string;
  /** The cells in a row. */
  readonly width: number;
  readonly rows: number[] = [];
  readonly notes: string[] = [];
  private readonly body: Body;

  constructor(
    readonly sheet: Sheet,
    stated?: Request['header'],
  ) {
    const head = (this.head = sheet.head(HEAD_ROWS, typeof stated === 'number' ? stated - 1 : 0));
    if (!head.length) {
      const where = typeof stated === 'number' ? ` from row ${stated} on` : '';
      throw badFile(`expected a table${where}, and found nothing.`);
    }
    const plain = head.filter(
      ({ row, cells }) => !sheet.startsWithHash(row) || kindOf(cells[0]) !== 'word',
    );
    this.body = new Body(plain.length > 1 ? plain : head);
    const { header, start, doubt } = stated ? statedStart(head, stated) : this.findStart();
    this.headerRow = header?.row;
    this.doubt = doubt;

    const unsure: number[] = [];
    for (let row = start; row < sheet.rows; row++) {
      if (!sheet.filledWidth(row)) continue;
      if (!this.isComment(row)) this.rows.push(row);
      else if (this.mayBeName(row)) unsure.push(row);
    }
    this.note(unsure, 'a comment', 'comments');
    this.note(this.takeFootnotes(), 'a note under the table', 'notes under the table');
    this.note(this.takeTotals(), 'the totals', 'totals');

    this.names = header && (this.hasRowNames(header) ? ['', ...header.cells] : header.cells);
    this.width = this.names?.length ?? this.body.width;
  }

  private note(rows: readonly number[], one: string, many: string): void {
    const { length } = rows;
    if (!length) return;
    const verb = length > 1 ? `are left out as ${many}` : `is left out as ${one}`;
    this.notes.push(`${plural(length, 'row')} ${verb}${firstAt(length, rows[0] + 1)}`);
  }

  /** Whether a row that starts with # has the shape of one whose name does. */
  private mayBeName(row: number): boolean {
    const { sheet, body } = this;
    const isLoneHash = sheet.delimiter === ' ' && sheet.cell(row, 0) === '#';
    return !isLoneHash && !isValue(body.kinds[0]) && sheet.widths[row] === body.width;
  }

  /** A name may start with # too. Its row has values where the other rows do. */
  private isComment(row: number): boolean {
    const { sheet, body } = this;
    if (!sheet.startsWithHash(row) || kindOf(sheet.cell(row, 0)) !== 'word') return false;
    if (!this.mayBeName(row)) return true;
    const { values, gaps } = body.compare(sheet.cells(row));
    return body.hasValues ? !values && !gaps : sheet.filledWidth(row) < body.width;
  }

  private findStart(): Start {
    const { head, body, sheet } = this;
    const rows = head.filter(({ row }) => !this.isComment(row));
    if (!rows.length) return statedStart(head, 1);
    const plain = rows.filter(({ row }) => !sheet.startsWithHash(row));
    // A comment may look like data, so a header is first looked for without any.
    const sure = plain.length > 1 && plain[0] !== rows[0] ? findHeader(plain, body) : undefined;
    const found = sure?.header && !sure.doubt ? sure : findHeader(rows, body);
    if (found.header) return found;

    const above = head.filter(({ row }) => row < found.start).at(-1);
    if (!above) return found;
    // R's header for one column and its row names looks like a title.
    const isAllQuoted = head.every(({ row }) => sheet.startsQuoted(row));
    if (body.width === 2 && isAllQuoted && above.row + 1 === found.start)
      return { ...found, header: above };
    if (!sheet.startsWithHash(above.row)) return found;
    // NumPy writes its header as a comment, and between whatever its caller chose.
    const { row, cells } = above;
    const words = cells
      .join(' ')
      .slice(1)
      .trim()
      .split(/[\s,;]+/);
    const isSplit = sheet.delimiter !== ' ' && cells.length === body.width;
    const names = isSplit ? [cells[0].replace(/^#\s+/, ''), ...cells.slice(1)] : words;
    return names.length === body.width ? { ...found, header: { row, cells: names } } : found;
  }

  /** Rows of text that a blank row sets apart from the end of the data, such as its source. */
  private takeFootnotes(): number[] {
    const { rows, sheet, body } = this;
    const isNote = (row: number) => {
      const cells = sheet.cells(row);
      return filledIn(cells) < body.width && filledIn(cells) < 3 && !body.compare(cells).values;
    };
    if (!body.hasValues) return [];
    let end = rows.length;
    while (end > 1 && isNote(rows[end - 1])) end--;
    const followsBlank = (i: number) => !sheet.filledWidth(rows[i] - 1);
    // Some files have a blank row after every row.
    if (end > 1 && followsBlank(end - 1) && followsBlank(1)) return [];
    while (end < rows.length && !followsBlank(end)) end++;
    return rows.splice(end);
  }

  /** Totals would make a stray vertex. They stand under the data or above it. */
  private takeTotals(): number[] {
    const { rows, sheet } = this;
    if (rows.length < 2) return [];
    if (holdsTotals(sheet, rows.at(-1)!, rows)) return rows.splice(-1);
    return rows.length > 2 && holdsTotals(sheet, rows[0], rows) ? rows.splice(0, 1) : [];
  }

  /** R's `write.table` starts each row with its name, and has no cell for that in the header. */
  private hasRowNames({ cells }: Row): boolean {
    const { rows, sheet, body } = this;
    if (!rows.every((row) => sheet.widths[row] === cells.length + 1)) return false;
    if (!rows.some((row) => sheet.filledWidth(row) > cells.length)) return false;
    const names = rows.map((row) => sheet.cell(row, 0));
    // Stray decimal commas lengthen rows too, so these must look like names.
    return (
      new Set(names).size === rows.length &&
      (rows.every((row) => sheet.startsQuoted(row)) ||
        (rows.length > 1 && names.every((name, i) => name === `${i + 1}`)) ||
        (/\s/.test(sheet.delimiter) && body.kinds[0] === 'word'))
    );
  }

  /** Throws for a row whose cells cannot be told to be in their columns. */
  checkWidths(takesAll: boolean): void {
    const { sheet, width, names, body } = this;
    const isSpaced = sheet.delimiter === ' ';
    for (const row of this.rows) {
      const cells = sheet.filledWidth(row);
      // Between spaces, an empty cell leaves no trace of which it was.
      if (cells <= width && !(isSpaced && sheet.widths[row] < width)) continue;
      const hasRemark =
        !names &&
        !takesAll &&
        cells > width &&
        kindOf(sheet.cell(row, width)) === 'word' &&
        !body.compare(sheet.cells(row)).names.length;
      if (hasRemark) continue;
      const advice =
        cells < width
          ? 'Write NA for an empty cell.'
          : `Put a cell that holds ${isSpaced ? 'a space' : sheet.delimiter === '\t' ? 'a tab' : quote(sheet.delimiter)} in quotation marks.`;
      throw badFile(
        `row ${row + 1} has ${plural(cells, 'cell')}, and ${names ? 'the header has' : 'the others have'} ${width}. ${advice}`,
      );
    }
  }
}
