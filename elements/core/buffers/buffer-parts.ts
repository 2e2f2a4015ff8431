import { settled } from '../../../src/page/settled.js';
import type { BufferStore } from '../../../src/resources/buffer-store.js';
import type { Reference } from '../../../src/scene/ids.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { patchable, use } from '../../../src/scene/shared-attributes.js';
import type { Binding, Resource } from '../../../src/scene/tag.js';
import { ownerOf } from '../../../src/scene/use.js';
import { type Numbers, unexpected } from '../../../src/values/number-lists.js';
import { bulkData, oneOf, text, type ValueType } from '../../../src/values/value-types.js';
import type { BufferResource } from './buffer-resource.js';

const USAGES = ['static', 'dynamic', 'stream'].flatMap((rate) =>
  ['draw', 'read', 'copy'].map((use) => `${rate}-${use}`),
);

/** The library's own. An extension's loader adds another. */
export const FORMATS = ['numbers', 'csv', 'tsv', 'json', 'binary'];

const format: ValueType<string> = {
  label: 'a type of file',
  options: FORMATS,
  parse: (raw) => text.parse(raw).toLowerCase(),
};

const header: ValueType<number | 'none'> = {
  label: 'a row number or none',
  options: ['none'],
  parse(raw) {
    const word = text.parse(raw).toLowerCase();
    if (word === 'none') return word;
    if (/^[1-9]\d*$/.test(word)) return +word;
    throw unexpected('a row number from 1, or none', raw);
  },
};

/** What vertex and index buffers have in common. */
export const bufferAttributes = {
  ...patchable({
    data: {
      type: bulkData,
      doc: 'The numbers. It goes before `src`, which goes before the text. A typed array is uploaded with no copy.',
    },
    src: {
      type: text,
      doc: 'A URL or `#id` of a list of numbers, CSV, TSV, JSON or raw binary.',
    },
    columns: {
      type: text,
      doc: "A table's columns, by name or by number from 1, between spaces or commas. Each row is a vertex. If `use` names a mesh, which of its buffers.",
    },
    format: {
      type: format,
      doc: 'What the file is, or the name of a registered loader; known by its name and its start if left out.',
    },
    encoding: {
      type: text,
      doc: "The file's text encoding, such as `windows-1252`; UTF-8 if left out. A byte-order mark goes before it.",
    },
    delimiter: {
      type: oneOf(['comma', 'semicolon', 'tab', 'bar', 'space', 'none'], {
        ',': 'comma',
        ';': 'semicolon',
        '|': 'bar',
      }),
      doc: "What stands between a table's cells; found from its first rows if left out.",
    },
    header: {
      type: header,
      doc: "The row that names a table's columns, counted from 1, or `none`; found from its first rows if left out.",
    },
    dateOrder: {
      type: oneOf(['dmy', 'mdy', 'ymd']),
      doc: 'The order of day, month and year, for a column whose dates all look like `01/02/2024`.',
    },
    decimal: {
      type: oneOf(['point', 'comma'], { '.': 'point', ',': 'comma' }),
      doc: 'The decimal mark, for a column whose numbers all look like `1,234`.',
    },
    missing: {
      type: text as ValueType<number | string>,
      doc: 'The number, colour or name that an empty cell stands for, or `skip` to hide its point. Without it, one is an error.',
    },
    usage: {
      type: oneOf(USAGES, {
        static: 'static-draw',
        dynamic: 'dynamic-draw',
        stream: 'stream-draw',
      }),
      default: 'static-draw',
      doc: 'The hint for `bufferData`.',
    },
  }),
  use,
};

export const bufferEvents = {
  progress: { doc: 'A `ProgressEvent` that bubbles, for each part of `src` that arrives.' },
};

/** What a `vertex-buffer` asks of a lender: its buffer `source`, for the shader's input `name`. */
export interface LoanRequest {
  node: SceneNode;
  name: string;
  source: string;
  divisor: number;
}

/** The resource of a tag that holds several buffers, any of which a buffer tag can take with `use`. */
export interface BufferLender extends Resource {
  lendVertices(request: LoanRequest): Binding[];
  lendIndices(): BufferStore;
}

export function lenderTo(node: SceneNode<{ use?: Reference }>): BufferLender | undefined {
  const { use } = node.values;
  const resource = use && node.scene!.ids.find(use, node)?.resource;
  return resource && 'lendVertices' in resource ? (resource as BufferLender) : undefined;
}

type BufferNode = SceneNode<unknown, BufferResource>;

export const bufferMembers = {
  write: {
    doc: '`write(offset, values)` replaces numbers from `offset` on, and grows the buffer if they pass its end.',
    call: (node: BufferNode, offset: number, values: Numbers) =>
      ownerOf(node).resource.write(values, offset),
  },
  push: {
    doc: '`push(values)` appends numbers.',
    call: (node: BufferNode, ...values: Numbers[]) =>
      ownerOf(node).resource.write(values.length === 1 ? values[0] : values),
  },
  read: {
    doc: '`await read()` gives a copy of the contents as a typed array, without stalling the GPU.',
    call: (node: BufferNode) => settled(node, () => ownerOf(node).resource.read()),
  },
};
