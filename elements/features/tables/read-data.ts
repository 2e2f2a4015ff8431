import { Mistake, warning } from '../../../src/diagnostics/mistake.js';
import { textOfElement } from '../../../src/loaders/fetch.js';
import type { BufferResource, BufferValues } from '../../core/buffers/index.js';
import { absolute } from '../../../src/resources/files.js';
import type { Derived } from '../../../src/scene/derived.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { Download } from './download.js';
import type { Table } from './reading/cells.js';
import { collect, type Selection } from './reading/collect.js';
import { DataFile } from './reading/data-file.js';
import { jsonTable } from './reading/json-table.js';
import { Scale } from './reading/scale.js';

const inlineFiles = new WeakMap<Element, DataFile>();

function fileAt(src: string, files: Derived): DataFile {
  if (src[0] !== '#') {
    const url = absolute(src);
    return files.load(`data ${url}`, (signal) => Download.join(url, files.node, signal)).file;
  }
  const element = files.element(src.slice(1));
  const text = textOfElement(element);
  if (inlineFiles.get(element)?.contents !== text)
    inlineFiles.set(element, new DataFile(text, element.getAttribute('type') ?? ''));
  return inlineFiles.get(element)!;
}

/** How to come by each buffer's table. It is large, so it is kept only for scales or once a row is asked for. */
const tables = new WeakMap<SceneNode, { open(): Table; kept?: Table }>();

export const scalesOf = ({ children }: SceneNode): Scale[] =>
  children.flatMap(({ isDisabled, resource }) =>
    !isDisabled && resource instanceof Scale ? [resource] : [],
  );

function readTable(node: SceneNode<BufferValues>, open: () => Table): Selection {
  const { missing, dateOrder, type } = node.values;
  const scales = scalesOf(node);
  const table = open();
  const selection = collect(table, {
    missing,
    dateOrder,
    scales,
    colorTop: type === 'unsigned-byte' ? 255 : 1,
  });
  tables.set(node, { open, kept: scales.length ? table : undefined });
  return selection;
}

function select(node: SceneNode<BufferValues>, file?: DataFile): Selection | string {
  // A copy, since the table may be opened again after the attributes have changed.
  const request = { ...node.values };
  const { data, columns, encoding, type } = request;
  if (!file) return readTable(node, () => jsonTable(data, request));
  const format = request.format ?? file.formatFor(columns, encoding);
  if (format !== 'binary' && format !== 'numbers')
    return readTable(node, () => file.table(format, request));
  if (columns) {
    throw new Mistake(
      'bad-value',
      `${format} data has no columns. Use <vertex-attribute>, or stride and offset.`,
    );
  }
  if (format === 'numbers') return file.text(encoding);
  if (type || node.tag.name !== 'index-buffer') return { numbers: file.binary(type ?? 'float') };
  throw new Mistake('missing-value', 'binary indices need a type, as in type="uint16".');
}

/** What a buffer takes from a file or a table. Text is a plain list of numbers, for the core to read. */
export function readData(node: SceneNode<BufferValues>, files: Derived): Selection | string {
  const { data, src } = node.values;
  const name = data === undefined && src;
  const where = name ? `in ${name.startsWith('data:') ? 'the data: URL' : name}, ` : '';
  const isRecords = typeof data === 'object';
  const file = name
    ? fileAt(name, files)
    : isRecords
      ? undefined
      : new DataFile(`${data ?? node.text}`);
  let notes: string | undefined;
  try {
    const found = select(node, file);
    if (typeof found !== 'string') notes = found.notes?.join(' ');
    return found;
  } catch (thrown) {
    // A new one, since other buffers may be told the same.
    throw thrown instanceof Mistake ? new Mistake(thrown.code, where + thrown.message) : thrown;
  } finally {
    node.setMistake('rows', notes ? warning('table-rows', where + notes) : undefined);
  }
}

/** The row of a buffer's table that a vertex came from, if any did. */
export function readRow(store: BufferResource, vertex: number): unknown {
  const source = store.check().vertexSize && tables.get(store.node);
  if (!source) return undefined;
  const table = (source.kept ??= source.open());
  const isThere = Number.isInteger(vertex) && vertex >= 0 && vertex < table.length;
  return isThere ? table.record(vertex) : undefined;
}
