import type { Request } from '../../features/tables/reading/cells.js';
import type { Selection } from '../../features/tables/reading/collect.js';
import type { Format } from '../../features/tables/reading/data-file.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { Service } from '../../../src/extensions/registry.js';
import type { Derived } from '../../../src/scene/derived.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { type ElementType } from '../../../src/values/element-types.js';
import type { BaseType } from '../../../src/values/glsl-types.js';
import {
  colorReader,
  flatNumbers,
  isTypedArray,
  type Numbers,
} from '../../../src/values/number-lists.js';
import { checkBufferSize } from '../../../src/resources/buffer-store.js';
import type { BufferResource } from './buffer-resource.js';
import { loadText } from '../../../src/resources/files.js';
import { generateVertices, type Generation } from '../../../src/resources/generated-vertices.js';

export interface BufferValues extends Partial<Generation>, Request {
  format?: Format;
  name?: string;
  data?: Numbers;
  src?: string;
  constant?: Numbers;
  type?: ElementType;
  size?: number;
  normalized?: boolean;
  usage: string;
}

/** Whether `constant` is on: bare, or with the value in it. */
export const isConstant = ({ constant }: Pick<BufferValues, 'constant'>): boolean =>
  constant !== undefined && constant !== false && constant !== 'false';

/** What gives a buffer its numbers: the first of these that it has. */
export function sourceOf({ values, text }: SceneNode<BufferValues>) {
  if (isConstant(values) && !/^(true)?$/.test(String(values.constant))) return 'constant';
  if (values.data !== undefined) return 'data';
  if (values.src) return 'src';
  if (text.trim()) return 'text';
  return values.vertices === undefined ? undefined : 'vertices';
}

/** Reads tables and binary files. Buffers themselves read only lists of numbers. */
export const TABLES = new Service<{
  read(node: SceneNode<BufferValues>, files: Derived): Selection | string;
  row(store: BufferResource, vertex: number): unknown;
  rescale(node: SceneNode): void;
}>('tables', 'tables and binary files need');

function readFile(node: SceneNode<BufferValues>, files: Derived): Selection | string {
  const { src = '', columns, format } = node.values;
  const isTable = columns || format || /\.(csv|tsv|bin|raw)([?#]|$)/i.test(src);
  const tables = isTable ? TABLES.need(files) : TABLES.present;
  return tables ? tables.read(node, files) : loadText(files, src).text;
}

/** Reads CSS colours among a buffer's numbers, where a vertex has room for one. */
export const colorWords = (values: BufferValues, vertexSize: () => number) => (word: string) => {
  const size = vertexSize();
  return size === 3 || size === 4
    ? colorReader(size, values.type === 'unsigned-byte' ? 255 : 1)(word)
    : undefined;
};

/** The numbers that a buffer's attributes or text give it. `onRows` hears how many make a row. */
export function readNumbers(
  node: SceneNode<BufferValues>,
  files: Derived,
  vertexSize: () => number,
  onRows: (size?: number) => void,
  declared: BaseType,
): ArrayLike<number> {
  const { values, text, id } = node;
  const { data, src, vertices, type, columns, format } = values;
  const source = sourceOf(node);
  let given = source === 'constant' ? values.constant : source === 'text' ? text : data;
  if (given === undefined ? src : columns || (format && typeof given === 'string')) {
    const found = readFile(node, files);
    if (typeof found === 'string') given = found;
    else {
      onRows(found.rowSize);
      return found.numbers;
    }
  }
  onRows();
  // The reader of tables may have warned of rows that are gone now.
  node.setMistake('rows');
  if (given !== undefined) return flatNumbers(given, colorWords(values, vertexSize));
  if (vertices === undefined) {
    if (values.generate)
      throw new Mistake(
        'missing-value',
        'generate needs a number of vertices, as in vertices="1000".',
      );
    return [];
  }
  checkBufferSize(vertices * vertexSize() * 4);
  // Salted, so that two random buffers differ without being told to.
  const numbers = generateVertices({ ...values, vertices }, vertexSize(), `${id} ${values.name}`);
  // A plain list has no type of its own, so it takes the shader's.
  if (!type && declared !== 'float') return Array.from(numbers, Math.floor);
  return type && !type.endsWith('float') ? numbers.map(Math.floor) : numbers;
}

/** Whether these are typed numbers that GL can take as they are, which doubles are not. */
export const hasOwnType = (numbers: unknown): boolean =>
  isTypedArray(numbers) && !(numbers instanceof Float64Array);
