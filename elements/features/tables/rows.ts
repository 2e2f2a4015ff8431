import { type Derived, Mistake } from '../../../src/index.js';
import type { Rows } from '../../core/buffers/index.js';
import { fileAt } from '../../core/data-files/index.js';
import { badFile } from './reading/cells.js';
import { parseJson } from './reading/json-table.js';
import { guessFormat, openTable } from './reading/table-file.js';

/** A list, or the one list in an object. */
function jsonRows(json: unknown): Rows {
  const lists = Array.isArray(json) ? [json] : Object.values(json ?? {}).filter(Array.isArray);
  if (lists.length !== 1) throw badFile('expected a list, or an object that holds one list.');
  const [list] = lists as unknown[][];
  return { length: list.length, record: (row) => list[row] };
}

/** The rows of the table at `src`. */
export function readRows(src: string, files: Derived): Rows {
  const file = fileAt(src, files);
  try {
    // A row has all its cells whichever is chosen, and choosing one spares it doubts about the others.
    const isJson = guessFormat(file) === 'json';
    return isJson ? jsonRows(parseJson(file.text())) : openTable(file, 'csv', { columns: '1' });
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    const where = src.startsWith('data:') ? 'the data: URL' : src;
    throw new Mistake(thrown.code, `in ${where}, ${thrown.message}`);
  }
}
