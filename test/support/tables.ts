import { DataFile } from '../../elements/core/data-files/data-file.js';
import type { Request } from '../../elements/features/tables/reading/cells.js';
import { collect } from '../../elements/features/tables/reading/collect.js';
import { guessFormat, openTable } from '../../elements/features/tables/reading/table-file.js';

/** Reads a file as a buffer with these attributes would. */
export function readTable(contents: string | Uint8Array<ArrayBuffer>, request: Request = {}) {
  const file = new DataFile(contents);
  const table = openTable(
    file,
    request.columns ? guessFormat(file, request.encoding) : 'csv',
    request,
  );
  const { numbers, rowSize, notes } = collect(table, request);
  return { numbers: Array.from(numbers), rowSize, notes: notes!.join(' '), table };
}
