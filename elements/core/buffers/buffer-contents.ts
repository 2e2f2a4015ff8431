import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { LoadedNumbers, Loader } from '../../../src/extensions/loader.js';
import { Service } from '../../../src/extensions/registry.js';
import { checkBufferSize } from '../../../src/resources/buffer-store.js';
import type { Derived } from '../../../src/scene/derived.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { ElementType } from '../../../src/values/element-types.js';
import type { BaseType } from '../../../src/values/glsl-types.js';
import { colorReader, isTypedArray, type Numbers } from '../../../src/values/number-lists.js';

export interface BufferValues {
  name?: string;
  data?: Numbers;
  src?: string;
  constant?: Numbers;
  format?: string;
  columns?: string;
  encoding?: string;
  type?: ElementType;
  size?: number;
  normalized?: boolean;
  usage: string;
  vertices?: number;
  formula?: string;
  generate?: 'zero' | 'random' | 'grid';
  seed?: number;
  /** For each component, or one for all. */
  min?: readonly number[];
  max?: readonly number[];
}

type BufferNode = SceneNode<BufferValues>;

/** Fetches a buffer's file, and has the loader for its type read it. */
export const DATA_FILES = new Service<(node: BufferNode, files: Derived) => LoadedNumbers>(
  'data-files',
  'src and format need',
);

/** Reads columns out of records, or out of a file whose type has no loader. */
export const TABLES = new Service<Loader>('tables', 'tables and binary files need');

/** The rows of a table, each as all that the file says of it. */
export interface Rows {
  length: number;
  record(row: number): unknown;
}

/** Fetches a table for a tag that is no buffer. */
export const ROWS = new Service<(src: string, files: Derived) => Rows>('rows', 'tables need');

/** Makes starting values for `vertices` of `size` numbers each. */
export const GENERATOR = new Service<
  (node: BufferNode, size: number) => Float32Array | Float64Array
>('generated-vertices', 'generate needs');

/** Works out the numbers of a buffer that has a `formula`. */
export const FORMULA = new Service<(node: BufferNode, files: Derived) => LoadedNumbers>(
  'formula',
  'formula needs',
);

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

/** Reads `NaN` among a buffer's numbers, and CSS colours where a vertex has room for one. */
export const colorWords = (values: BufferValues, vertexSize: () => number) => (word: string) => {
  if (word === 'NaN') return [NaN];
  const size = vertexSize();
  return size === 3 || size === 4
    ? colorReader(size, values.type === 'unsigned-byte' ? 255 : 1)(word)
    : undefined;
};

/** What a buffer's attributes, text or file give it. */
export function readSource(
  node: BufferNode,
  files: Derived,
  vertexSize: () => number,
  declared: BaseType,
): LoadedNumbers {
  const { values, text } = node;
  const { data, src = '', vertices, generate, type, columns, format } = values;
  const source = sourceOf(node);
  const given = source === 'constant' ? values.constant : source === 'text' ? text : data;
  if (given === undefined ? src : columns || (format && typeof given === 'string')) {
    // Asked for now, the reader of tables comes in the same round trip as that of files.
    if (!DATA_FILES.present && (columns || /\.(csv|tsv|bin|raw)([?#]|$)/i.test(src)))
      TABLES.need(files);
    return DATA_FILES.need(files)(node, files);
  }
  if (given !== undefined) return { numbers: given };
  if (values.formula) return FORMULA.need(files)(node, files);
  if (vertices === undefined) {
    if (generate)
      throw new Mistake(
        'missing-value',
        'generate needs a number of vertices, as in vertices="1000".',
      );
    return { numbers: [] };
  }
  const size = vertexSize();
  checkBufferSize(vertices * size * 4);
  const numbers =
    generate && generate !== 'zero'
      ? GENERATOR.need(files)(node, size)
      : new Float32Array(vertices * size);
  // A plain list has no type of its own, so it takes the shader's.
  if (!type && declared !== 'float') return { numbers: Array.from(numbers, Math.floor) };
  return { numbers: type && !type.endsWith('float') ? numbers.map(Math.floor) : numbers };
}

/** Whether these are typed numbers that GL can take as they are, which doubles are not. */
export const hasOwnType = (numbers: unknown): boolean =>
  isTypedArray(numbers) && !(numbers instanceof Float64Array);
