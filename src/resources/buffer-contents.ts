import type { Request } from '../../elements/features/tables/reading/cells.js';
import type { Selection } from '../../elements/features/tables/reading/collect.js';
import type { Format } from '../../elements/features/tables/reading/data-file.js';
import { Mistake } from '../diagnostics/mistake.js';
import { Service } from '../extensions/registry.js';
import type { Derived } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import { ELEMENT_ARRAYS, type ElementType, elementTypeOf } from '../values/element-types.js';
import type { BaseType } from '../values/glsl-types.js';
import { isFloat16Array, viewAsHalves } from '../values/halves.js';
import { LIMITS } from '../values/limits.js';
import {
  colorReader,
  convertNumbers,
  flatNumbers,
  isTypedArray,
  type Numbers,
  type TypedArray,
  unexpected,
} from '../values/number-lists.js';
import type { BufferStore } from './buffer-store.js';
import { loadText } from './files.js';
import { generateVertices, type Generation } from './generated-vertices.js';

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

export interface Encoded {
  array: TypedArray;
  type: ElementType;
  converted: boolean;
}

export function checkBufferSize(bytes: number): void {
  if (bytes <= LIMITS.bufferBytes) return;
  throw new Mistake(
    'limit',
    `it would take ${bytes} bytes; a buffer may take ${LIMITS.bufferBytes}. Split the data.`,
  );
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
  row(store: BufferStore, vertex: number): unknown;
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

function encoded(numbers: ArrayLike<number>, type: ElementType): Encoded {
  const Type = ELEMENT_ARRAYS[type];
  const fits =
    isTypedArray(numbers) && (elementTypeOf(numbers) === type || numbers instanceof Type);
  return fits
    ? { array: numbers, type, converted: false }
    : { array: convertNumbers(numbers, Type), type, converted: true };
}

/** Without a `type`, a typed array keeps its own, and other numbers take the shader's if they can. */
export function encodeVertices(
  numbers: ArrayLike<number>,
  type: ElementType | undefined,
  declared: BaseType,
): Encoded {
  // Half floats have long been handed around as their bits.
  const halves = (type ? type === 'half-float' : isFloat16Array(numbers)) && viewAsHalves(numbers);
  if (halves) return { array: halves, type: 'half-float', converted: false };
  type ??= isTypedArray(numbers) ? elementTypeOf(numbers) : undefined;
  if (type || declared === 'float') return encoded(numbers, type ?? 'float');
  try {
    return encoded(numbers, declared === 'int' ? 'int' : 'unsigned-int');
  } catch {
    // Another shader may read these as floats. One that cannot says so when it draws.
    return encoded(numbers, 'float');
  }
}

/** WebGL2 takes the largest number of an index type as a restart. */
export const restartIndex = ({ BYTES_PER_ELEMENT }: { BYTES_PER_ELEMENT: number }): number =>
  2 ** (8 * BYTES_PER_ELEMENT) - 1;

export function encodeIndices(numbers: ArrayLike<number>, type?: ElementType): Encoded {
  const own = isTypedArray(numbers) ? elementTypeOf(numbers) : undefined;
  if (own?.startsWith('unsigned') && (type ?? own) === own) return encoded(numbers, own);
  let largest = 0;
  for (let i = 0; i < numbers.length; i++) {
    const index = numbers[i];
    if (!Number.isInteger(index) || index < -1)
      throw unexpected('whole numbers from 0, or -1 to restart a strip', index);
    if (index > largest) largest = index;
  }
  type ??= largest < restartIndex(Uint16Array) ? 'unsigned-short' : 'unsigned-int';
  const Type = ELEMENT_ARRAYS[type];
  if (largest > restartIndex(Type))
    throw unexpected(`indices below ${restartIndex(Type)} for ${type}`, largest);
  return { array: new Type(numbers), type, converted: true };
}
