import type { Request } from '../../elements/features/tables/reading/cells.js';
import { collect } from '../../elements/features/tables/reading/collect.js';
import { DataFile } from '../../elements/features/tables/reading/data-file.js';

/** Reads a file as a buffer with these attributes would. */
export function readTable(contents: string | Uint8Array<ArrayBuffer>, request: Request = {}) {
  const file = new DataFile(contents, request.columns ? '' : 'table.csv');
  const table = file.table(file.formatFor(request.columns, request.encoding) as 'csv', request);
  const { numbers, rowSize, notes } = collect(table, request);
  return { numbers: Array.from(numbers), rowSize, notes: notes!.join(' '), table };
}
