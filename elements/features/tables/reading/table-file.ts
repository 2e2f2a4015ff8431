import type { LoadedFile } from '../../../../src/index.js';
import type { Request, Table } from './cells.js';
import { jsonTable, parseJson } from './json-table.js';
import { parseSheet, sheetTable } from './sheet-table.js';

export type TableFormat = 'csv' | 'tsv' | 'json';

/** For a file that has columns, and whose name does not say what it is. */
export const guessFormat = (file: LoadedFile, encoding?: string): TableFormat =>
  /json$/i.test(file.hint) || /^\s*(\{|\[\s*[[{"\d\]-])/.test(file.text(encoding).slice(0, 1000))
    ? 'json'
    : 'csv';

export function openTable(file: LoadedFile, format: TableFormat, request: Request): Table {
  const { encoding, header, delimiter = format === 'tsv' ? 'tab' : undefined } = request;
  const text = file.text(encoding);
  if (format === 'json')
    return jsonTable(
      file.shared([format, encoding], () => parseJson(text)),
      request,
    );
  const layout = file.shared(['sheet', encoding, delimiter, header], () =>
    parseSheet(text, { delimiter, header }),
  );
  return sheetTable(layout, request);
}
