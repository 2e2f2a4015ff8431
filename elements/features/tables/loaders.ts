import {
  ELEMENT_ARRAYS,
  type LoadedNumbers,
  type Loader,
  Mistake,
  plural,
  type SceneNode,
  type TypedArray,
  warning,
} from '../../../src/index.js';
import type { BufferResource, BufferValues } from '../../core/buffers/index.js';
import { noColumns } from '../../core/data-files/index.js';
import { badFile, type Request, type Table } from './reading/cells.js';
import { collect } from './reading/collect.js';
import { jsonTable } from './reading/json-table.js';
import { Scale } from './reading/scale.js';
import { guessFormat, openTable, type TableFormat } from './reading/table-file.js';

type TableValues = BufferValues & Request;

const scalesOf = ({ children }: SceneNode): Scale[] =>
  children.flatMap(({ isDisabled, resource }) =>
    !isDisabled && resource instanceof Scale ? [resource] : [],
  );

/** A table is large, so it is kept only for scales, or once a row is asked for. */
function rowReader(open: () => Table, kept?: Table) {
  return (row: number): unknown => {
    kept ??= open();
    return Number.isInteger(row) && row >= 0 && row < kept.length ? kept.record(row) : undefined;
  };
}

function readTable(node: SceneNode, open: () => Table): LoadedNumbers {
  const { missing, dateOrder, type } = node.values as TableValues;
  const scales = scalesOf(node);
  const table = open();
  const colorTop = type === 'unsigned-byte' ? 255 : 1;
  const { numbers, rowSize, notes } = collect(table, { missing, dateOrder, scales, colorTop });
  return {
    numbers: numbers as TypedArray,
    vertexSize: rowSize,
    warning: notes?.length ? warning('table-rows', notes.join(' ')) : undefined,
    record: rowSize ? rowReader(open, scales.length ? table : undefined) : undefined,
  };
}

/** Without a format, it reads the buffer's own records, or else tells JSON from CSV by the text. */
export const tableLoader = (format?: TableFormat): Loader => ({
  numbers(file, node) {
    // A copy, since the table may be opened again after the attributes have changed.
    const request = { ...(node.values as TableValues) };
    const { data, encoding } = request;
    if (typeof data === 'object') return readTable(node, () => jsonTable(data, request));
    // Files that are named .tsv turn out to have other delimiters too.
    const known = format === 'tsv' && !request.format ? 'csv' : format;
    return readTable(node, () => openTable(file, known ?? guessFormat(file, encoding), request));
  },
});

export const binaryLoader: Loader = {
  numbers(file, node) {
    const { columns, type: given } = node.values as TableValues;
    if (columns) throw noColumns('binary');
    if (!given && (node.resource as BufferResource).store.isIndex)
      throw new Mistake('missing-value', 'binary indices need a type, as in type="uint16".');
    const type = given ?? 'float';
    const Type = ELEMENT_ARRAYS[type];
    const bytes = file.bytes();
    if (bytes.length % Type.BYTES_PER_ELEMENT === 0) return { numbers: new Type(bytes.buffer) };
    throw badFile(
      `expected a multiple of ${Type.BYTES_PER_ELEMENT} bytes for type="${type}", found ${plural(bytes.length, 'byte')}.`,
    );
  },
};
