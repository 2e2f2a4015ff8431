import { quote } from '../diagnostics/mistake.js';
import { cssColor } from '../values/color.js';
import {
  badFile,
  findColumn,
  numberWith,
  plainName,
  recordOf,
  type Request,
  splitColumns,
  type Table,
} from './cells.js';
import { isCode, type Sheet } from './sheet.js';

interface Columns {
  places: number[];
  header?: Sheet['head'][number];
  /** The first row of data. */
  start: number;
}

const spellsNumber = (cell: string): boolean =>
  (numberWith('point', cell.trim()) ?? numberWith('comma', cell.trim())) !== undefined;

/** The header is the first row that has the most of the names. A title is a row of one cell. */
function byName({ head }: Sheet, columns: string): Columns {
  const rows = head.map(({ cells }) => cells.map(plainName).filter(Boolean));
  const isOneName = rows.some((cells) => cells.includes(plainName(columns)));
  const names = isOneName ? [columns] : splitColumns(columns);
  const likeness = rows.map(
    (cells) =>
      names.filter((name) => cells.includes(plainName(name))).length * 2 + +(cells.length > 1),
  );
  const header = head[likeness.indexOf(Math.max(...likeness))];
  const places = names.map((name) => findColumn(name, header.cells));
  return { places, header, start: header.row + 1 };
}

/** The data starts at the first row with a value in one of the columns. */
function byPlace({ head, rows }: Sheet, given?: number[]): Columns {
  const firstWith = (isValue: (cell: string) => unknown) =>
    head.findIndex(({ cells }) =>
      (given?.map((place) => cells[place] ?? '') ?? cells).some(isValue),
    );
  // Columns are often called red, green and blue, so a colour counts only where no number does.
  let at = firstWith(spellsNumber);
  if (at < 0) at = firstWith((cell) => cssColor(cell.trim()));
  // With no value anywhere, the first row is taken for a header and the second is reported.
  const header = head[at < 0 ? 0 : at - 1] as Columns['header'];
  const start = head[at < 0 ? 1 : at]?.row ?? rows;
  const { cells } = head[at] ?? head.at(-1);
  const isHeader = header && header.cells.length >= cells.length;
  const used = cells.flatMap((cell, i) =>
    cell.trim() || (isHeader && header.cells[i].trim()) ? [i] : [],
  );
  return { places: given ?? used, header: isHeader ? header : undefined, start };
}

function locate(sheet: Sheet, columns?: string): Columns {
  if (!columns) return byPlace(sheet);
  const width = Math.max(...sheet.head.map(({ cells }) => cells.length));
  const places = splitColumns(columns).map((name) => (/^\d+$/.test(name) ? +name - 1 : -1));
  const areAllPlaces = places.every((place) => place >= 0 && place < width);
  return areAllPlaces ? byPlace(sheet, places) : byName(sheet, columns);
}

const TOTAL = /^((grand )?totals?|sum(me)?|gesamt(summe)?):?$/i;

/** A spreadsheet's last row may hold its totals, which would make a stray vertex. */
function endOfData(sheet: Sheet): number {
  let last = sheet.rows - 1;
  while (!sheet.widthOf(last)) last--;
  let column = 0;
  while (sheet.cell(last, column) === '') column++;
  return TOTAL.test(`${sheet.cell(last, column)}`) ? last : last + 1;
}

export function sheetTable(sheet: Sheet, { columns, decimal }: Request): Table {
  if (!sheet.head.length) throw badFile('expected a table, and found nothing.');
  const { places, header, start } = locate(sheet, columns);
  const names = header?.cells.map((name) => name.trim());
  const labels = places.map(
    (place) => `${place + 1}${names?.[place] ? ` (${quote(names[place])})` : ''}`,
  );
  const width = names?.length ?? (columns ? Infinity : places.at(-1)! + 1);

  const rows: number[] = [];
  for (let row = start, end = endOfData(sheet); row < end; row++) {
    const cells = sheet.widthOf(row);
    if (cells > width) {
      throw badFile(
        `row ${row + 1} has ${cells} cells, and ${header ? 'the header' : 'the first row'} has ${width}. Put a cell that holds ${quote(sheet.delimiter)} in quotation marks.`,
      );
    }
    if (cells) rows.push(row);
  }

  /** A number that can be read in two ways is an error in a chosen column, and elsewhere stays text. */
  function read(row: number, place: number, label?: string): number | string {
    const word = sheet.cell(row, place);
    if (typeof word === 'number' || !/\d/.test(word) || (!label && isCode(word))) return word;
    const point = decimal === 'comma' ? undefined : numberWith('point', word);
    const comma = decimal === 'point' ? undefined : numberWith('comma', word);
    if (point === undefined || comma === undefined || point === comma)
      return point ?? comma ?? word;
    const isUsual = sheet.delimiter !== ';' && !word.includes(',');
    const mark = sheet.mark ?? (isUsual ? 'point' : undefined);
    if (mark) return mark === 'point' ? point : comma;
    if (!label) return word;
    throw badFile(
      `row ${row + 1}, column ${label}: ${quote(word)} may be ${point} or ${comma}. Add decimal="point" or decimal="comma".`,
    );
  }

  return {
    labels,
    length: rows.length,
    isList: !columns && !header,
    cell: (row, column) => read(rows[row], places[column], labels[column]),
    record(row) {
      const cellAt = (place: number) => read(rows[row], place);
      const length = sheet.widthOf(rows[row]);
      return names ? recordOf(names, cellAt) : Array.from({ length }, (_, place) => cellAt(place));
    },
    rowNumber: (row) => rows[row] + 1,
  };
}
