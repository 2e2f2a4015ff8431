import { asNumbers, fromHalf } from '../../../../src/values/halves.js';
import type { Column, RecordedBuffer } from '../replay/recording.js';
import { numberText } from './call-text.js';

const HALF_FLOAT = 0x140b;

/** By GL type. Packed types show as one whole number. */
const READERS: Record<number, [bytes: number, getter: string]> = {
  0x1400: [1, 'getInt8'],
  0x1401: [1, 'getUint8'],
  0x1402: [2, 'getInt16'],
  0x1403: [2, 'getUint16'],
  0x1404: [4, 'getInt32'],
  0x1405: [4, 'getUint32'],
  0x1406: [4, 'getFloat32'],
  [HALF_FLOAT]: [2, 'getUint16'],
};

export interface Table {
  headings: string[];
  length: number;
  row(index: number): string[];
}

/** A row for each vertex and a column for each input, or three numbers a row if no input reads it. */
export function tableOf({ data, columns }: RecordedBuffer): Table {
  if (!columns.length) {
    return {
      headings: ['numbers'],
      length: Math.ceil(data.length / 3),
      row: (i) => [
        Array.from(
          asNumbers(data.subarray(i * 3, i * 3 + 3)) as ArrayLike<number>,
          numberText,
        ).join(', '),
      ],
    };
  }
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const read = ({ size, type, stride, offset }: Column) => {
    const [bytes, getter] = READERS[type] ?? READERS[0x1405];
    const count = READERS[type] ? size : 1;
    const step = stride || bytes * count;
    const get = Reflect.get(view, getter) as DataView['getUint16'];
    const decode = type === HALF_FLOAT ? fromHalf : Number;
    const length = Math.max(0, Math.floor((view.byteLength - offset - bytes * count) / step) + 1);
    const cell = (row: number) =>
      Array.from({ length: row < length ? count : 0 }, (_, i) =>
        numberText(decode(get.call(view, offset + row * step + i * bytes, true))),
      ).join(', ');
    return { length, cell };
  };
  const sorted = [...columns].sort((a, b) => a.offset - b.offset);
  const readers = sorted.map(read);
  return {
    headings: sorted.map(({ name }) => name),
    length: Math.max(...readers.map(({ length }) => length)),
    row: (index) => readers.map(({ cell }) => cell(index)),
  };
}
