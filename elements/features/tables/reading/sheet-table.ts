import { plural, quote } from '../../../../src/index.js';
import { badFile, DELIMITERS, placeOf, type Request, type Table } from './cells.js';
import { ColumnNames, placesIn, recordOf, withAliases } from './columns.js';
import { delimiterOf } from './delimiter.js';
import { hasDecimalComma, looseNumber, NumberCells } from './number-cells.js';
import { SheetLayout } from './sheet-layout.js';
import { Sheet } from './sheet.js';

/** Splits delimited text and finds its rows of data. */
export function parseSheet(text: string, { delimiter, header }: Request): SheetLayout {
  const declared = /^"?sep=(.)"?(?=[\r\n])/i.exec(text);
  text = text.slice(declared?.[0].length);
  const character = delimiter ? DELIMITERS[delimiter] : (declared?.[1] ?? delimiterOf(text));
  return new SheetLayout(new Sheet(text, character), header);
}

/** All columns that hold anything, but for an index with no name, as pandas and R write. */
function allPlaces({ sheet, rows, names, width }: SheetLayout): number[] {
  const places = Array.from({ length: width }, (_, place) => place).filter(
    (place) => names?.[place] || rows.some((row) => sheet.cell(row, place)),
  );
  const isUnnamed = (place: number) => /^(|Unnamed: 0)$/.test(names![place]);
  if (!names || places.length < 2 || !isUnnamed(places[0]) || isUnnamed(places[1])) return places;
  if (rows.every((row) => !((looseNumber(sheet.cell(row, places[0])) ?? 0) % 1)))
    return places.slice(1);
  throw badFile(
    `column ${places[0] + 1} has no name, and may be an index or data. Say which columns to read, as in columns="${places[1] + 1}".`,
  );
}

/** What to try when the header lacks a name, if the file shows it. */
function adviceFor({ head, headerRow, sheet, width }: SheetLayout, columns: string): string {
  const other = head.find(({ row, cells }) => {
    const names = new ColumnNames(cells);
    return row !== headerRow && names.split(columns).every((name) => names.has(name));
  });
  const between = Object.entries(DELIMITERS).find(([, each]) => each === sheet.delimiter)?.[0];
  if (other && (width > 1 || !placesIn(columns, Infinity))) {
    const now =
      headerRow === undefined
        ? `Row ${other.row + 1} reads as data`
        : `Row ${headerRow + 1} reads as the header`;
    return ` ${now}. If row ${other.row + 1} is the header, add header="${other.row + 1}" to each buffer that reads the file.`;
  }
  const shape = `${plural(width, 'column')}${headerRow === undefined ? ' and no header' : ''}`;
  const isPlain = headerRow !== undefined && width > 1 && between !== 'space';
  return isPlain
    ? ''
    : ` The file reads as ${shape}, with delimiter="${between ?? sheet.delimiter}".`;
}

/** The places of the chosen columns, and what `columns` calls them. */
function locate(layout: SheetLayout, columns?: string): { places: number[]; called: string[] } {
  const known = new ColumnNames(layout.names ?? []);
  const numbered = columns ? placesIn(columns, layout.width) : undefined;
  const called = columns ? known.split(columns) : [];
  if (columns && !numbered) {
    const advice = called.every((name) => known.has(name)) ? '' : adviceFor(layout, columns);
    return { places: called.map((name) => known.find(name, advice)), called };
  }
  if (layout.doubt) throw badFile(layout.doubt);
  return { places: numbered ?? allPlaces(layout), called };
}

export function sheetTable(layout: SheetLayout, { columns, decimal }: Request): Table {
  const { sheet, rows, names, notes, head } = layout;
  const { places, called } = locate(layout, columns);
  layout.checkWidths(!columns);
  const numbers = new NumberCells({
    length: rows.length,
    cellAt: (row, place) => sheet.cell(rows[row], place),
    chosen: places,
    decimal,
    lacksCommas: () => sheet.lacksCommas(),
    // Semicolons, and decimal commas in any column, cast doubt. They decide nothing.
    pointIsUsual: () =>
      sheet.delimiter === ',' ||
      (sheet.delimiter !== ';' && !head.some(({ cells }) => cells.some(hasDecimalComma))),
  });
  const placers = places.map((_, column) => (row: number) => placeOf(table, row, column));
  const table: Table = {
    labels: places.map(
      (place) => `${place + 1}${names?.[place] ? ` (${quote(names[place])})` : ''}`,
    ),
    called: names ? called : places.map(String),
    length: rows.length,
    isList: !columns && !names,
    notes,
    raw: (row, column) => sheet.cell(rows[row], places[column]),
    cell: (row, column) => numbers.read(row, places[column], placers[column]),
    record(row) {
      const cellAt = (place: number) => numbers.read(row, place);
      if (names)
        return withAliases(recordOf(names, cellAt), called, (column) => cellAt(places[column]));
      return Array.from({ length: sheet.filledWidth(rows[row]) }, (_, place) => cellAt(place));
    },
    rowNumber: (row) => rows[row] + 1,
  };
  return table;
}
