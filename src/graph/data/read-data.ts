import { Mistake } from '../../diagnostics/mistake.js';
import { textOfElement } from '../../loaders/fetch.js';
import type { Request, Selection } from '../../tables/cells.js';
import { DataFile } from '../../tables/data-file.js';
import { jsonColumns } from '../../tables/json-columns.js';
import { colorReader } from '../../values/number-lists.js';
import type { Derived } from '../derived.js';
import type { BufferValues } from '../resources/buffer-contents.js';
import { absolute } from '../resources/files.js';
import type { SceneNode } from '../scene-node.js';
import { Download } from './download.js';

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

/** What a buffer takes from a file or a table. Text is a plain list of numbers, for the core to read. */
export function readData(node: SceneNode<BufferValues>, files: Derived): Selection | string {
  const { data, src, columns, decimal, missing, type } = node.values;
  const readWord = colorReader(4, type === 'unsigned-byte' ? 255 : 1);
  const request: Request = { columns, decimal, missing, readWord };
  if (data instanceof Object) return jsonColumns(data, request);
  const file =
    data === undefined && src ? fileAt(src, files) : new DataFile(`${data ?? node.text}`);
  try {
    const format = node.values.format ?? file.formatFor(columns);
    if (columns && (format === 'binary' || format === 'numbers')) {
      throw new Mistake(
        'bad-value',
        `${format} data has no columns. Use <vertex-attribute>, or stride and offset.`,
      );
    }
    if (format === 'numbers') return file.text;
    if (format !== 'binary') return file.select(format, request);
    if (type || node.tag.name !== 'index-buffer') return { numbers: file.binary(type ?? 'float') };
    throw new Mistake('missing-value', 'binary indices need a type, as in type="uint16".');
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    const name = !src || data !== undefined ? '' : src.startsWith('data:') ? 'the data: URL' : src;
    // A new one, since other buffers may be told the same.
    throw new Mistake(thrown.code, `${name && `in ${name}, `}${thrown.message}`);
  }
}
