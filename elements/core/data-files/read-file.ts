import { Mistake, quote } from '../../../src/diagnostics/mistake.js';
import { suggest } from '../../../src/diagnostics/suggest.js';
import type { LoadedNumbers, Loader } from '../../../src/extensions/loader.js';
import { registry } from '../../../src/extensions/registry.js';
import { absolute } from '../../../src/loaders/address.js';
import { textOfElement } from '../../../src/loaders/fetch.js';
import { type Derived, WAITING } from '../../../src/scene/derived.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { type BufferValues, FORMATS, TABLES } from '../buffers/index.js';
import { DataFile, START } from './data-file.js';
import { Download } from './download.js';

/** The library's own types of file, by the end of a name or of a media type. */
const TYPES: [RegExp, string][] = [
  [/[./]csv$/i, 'csv'],
  [/[./](tsv|tab|tab-separated-values)$/i, 'tsv'],
  [/\.(bin|raw)$|\/octet-stream$/i, 'bin'],
];

const plainList: Loader = {
  numbers(file, node) {
    const { columns, encoding } = node.values as BufferValues;
    if (columns) throw noColumns('numbers');
    return { numbers: file.text(encoding) };
  },
};

/** The mistake of asking for columns of a format that has none. */
export const noColumns = (format: string): Mistake =>
  new Mistake(
    'bad-value',
    `${format} data has no columns. Use <vertex-attribute>, or stride and offset.`,
  );

const inlineFiles = new WeakMap<Element, DataFile>();

/** The file, the `data:` URL or the element that `src` names. It throws `WAITING` until that is here. */
export function fileAt(src: string, files: Derived): DataFile {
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

/** What follows the last dot of an address, or the slash of a media type. */
const endingOf = (hint: string): string | undefined =>
  (/^[\w-]+\/([\w.+-]+)$/.exec(hint) ?? /\.(\w+)$/.exec(hint))?.[1].toLowerCase();

/** By `format`, or else by the file's name or type, or else by how it starts. */
function loaderFor(file: DataFile, values: BufferValues, files: Derived): Loader {
  const { format, columns, encoding } = values;
  const builtIn = (name: string) =>
    registry.loaders.need(name, files, 'tables and binary files need');
  if (format === 'numbers') return plainList;
  if (format) {
    const named = FORMATS.includes(format) ? builtIn(format) : registry.loaders.find(format, files);
    if (named?.numbers) return named;
    throw new Mistake(
      'bad-value',
      `format: no loader reads ${quote(format)} for a buffer.${suggest(format, FORMATS)}`,
    );
  }
  const type = TYPES.find(([pattern]) => pattern.test(file.hint))?.[1];
  if (type) return builtIn(type);
  const ending = endingOf(file.hint);
  // JSON may be a plain list, which needs no loader.
  const found = ending && ending !== 'json' ? registry.loaders.find(ending, files) : undefined;
  if (found?.numbers) return found;
  if (columns) return TABLES.need(files);
  return /^[\s[]*\{/.test(file.text(encoding).slice(0, START)) ? builtIn('json') : plainList;
}

/** What a buffer takes from its `src`, or from data of its own that is more than a plain list. */
export function readFile(node: SceneNode<BufferValues>, files: Derived): LoadedNumbers {
  const { data, src } = node.values;
  const name = data === undefined && src;
  const where = name ? `in ${name.startsWith('data:') ? 'the data: URL' : name}, ` : '';
  const isRecords = typeof data === 'object';
  const file = name ? fileAt(name, files) : new DataFile(isRecords ? '' : `${data ?? node.text}`);
  // A new one, since other buffers may be told the same.
  const located = ({ code, message, severity }: Mistake) =>
    new Mistake(code, where + message, { severity });
  try {
    const loader = isRecords ? TABLES.need(files) : loaderFor(file, node.values, files);
    const { warning, ...loaded } = loader.numbers!(file, node);
    return { ...loaded, warning: warning && located(warning) };
  } catch (thrown) {
    if (thrown === WAITING) throw thrown;
    throw located(thrown instanceof Mistake ? thrown : new Mistake('bad-file', String(thrown)));
  }
}
