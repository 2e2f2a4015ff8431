import type { AttributeLayout, BufferSetting } from '../../../src/render/draws/streams.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { chainOrSelf, namedBinding } from '../../../src/scene/named-binding.js';
import { name, patchable, required } from '../../../src/scene/shared-attributes.js';
import type { Binding } from '../../../src/scene/tag.js';
import { inherited, ownerOf, useChain } from '../../../src/scene/use.js';
import { elementType } from '../../../src/values/element-types.js';
import {
  boolean,
  bulkData,
  integer,
  oneOf,
  sourceText,
  vector,
  whole,
} from '../../../src/values/value-types.js';
import { isConstant } from './buffer-contents.js';
import { bufferAttributes, bufferEvents, bufferMembers, lenderTo } from './buffer-parts.js';
import { BufferResource } from './buffer-resource.js';

const layout = {
  name: { ...name, doc: "The vertex shader's input." },
  size: {
    type: whole(1, 16),
    doc: 'Numbers for each vertex; as many as `columns` give, or else as the shader declares, if left out.',
  },
  offset: {
    type: whole(),
    doc: 'The number at which it starts; after the attribute before it if left out.',
  },
  normalized: { type: boolean, doc: "Maps whole numbers to 0…1, or -1…1, by their type's range." },
};

export const vertexAttribute = defineTag({
  name: 'vertex-attribute',
  summary: 'One attribute of interleaved data.',
  kind: 'part',
  within: ['vertex-buffer'],
  calls: ['vertexAttribPointer'],
  attributes: layout,
});

export const vertexBuffer = defineTag({
  name: 'vertex-buffer',
  summary:
    'Numbers for an input of the vertex shader, or for several if it has `vertex-attribute` children.',
  kind: 'setting',
  text: 'numbers',
  shares: 'all',
  calls: [
    'createBuffer',
    'bindBuffer',
    'bufferData',
    'bufferSubData',
    'createVertexArray',
    'bindVertexArray',
    'enableVertexAttribArray',
    'vertexAttribPointer',
    'vertexAttribIPointer',
    'vertexAttribDivisor',
    'vertexAttrib4f',
    'vertexAttribI4i',
    'vertexAttribI4ui',
  ],
  attributes: {
    ...layout,
    ...bufferAttributes,
    stride: {
      type: whole(1),
      doc: 'Numbers from one vertex to the next; the sum of the sizes if left out.',
    },
    divisor: {
      type: whole(),
      doc: 'Moves on once for this many instances, and not for each vertex.',
    },
    constant: { type: bulkData, doc: 'One value for all vertices, given here or as the data.' },
    ...patchable({
      type: {
        type: elementType,
        doc: "How the numbers are stored. If left out: a typed array's own type, or else the shader's.",
      },
      vertices: { type: whole(), doc: 'With no data, how many vertices to make.' },
      formula: {
        type: { ...sourceText, variables: ['i', 'u'] },
        doc: 'An expression, as in `calc()`, for each of `vertices`. In it `i` counts them, and `u` runs from 0 to 1.',
      },
      generate: {
        type: oneOf(['zero', 'random', 'grid']),
        doc: 'What to fill `vertices` with; `zero` if left out.',
      },
      min: {
        type: vector(1, 2, 3, 4),
        doc: 'Where generated numbers start, for all components or for each; 0 if left out.',
      },
      max: { type: vector(1, 2, 3, 4), doc: 'Where they end; 1 if left out.' },
      seed: { type: integer, doc: 'Picks other random numbers. They are the same on every load.' },
    }),
  },
  resource: (node) => new BufferResource(node),
  members: {
    ...bufferMembers,
    row: {
      doc: '`row(i)` gives the whole row of the table that vertex `i` came from, with its text, or `undefined`.',
      call(node, vertex: number) {
        const { resource } = ownerOf(node);
        resource.check();
        return resource.record?.(vertex) as Record<string, unknown> | undefined;
      },
    },
  },
  readable: ['row'],
  events: bufferEvents,
  changed(node, key) {
    if (key === 'columns' && node.values.use) node.restructure();
  },
  bindings(node): Binding[] {
    const lender = lenderTo(node);
    if (lender) {
      const { columns, divisor = 0 } = node.values;
      const name = required(node.values.name || columns, 'name');
      return lender.lendVertices({ node, name, source: columns || name, divisor });
    }
    type Chain = (typeof node)[];
    const settingOf = (chain: Chain, attributes: AttributeLayout[]): BufferSetting => ({
      store: chain.at(-1)!.resource.check(),
      attributes: attributes.map((each) => ({
        ...each,
        normalized: each.normalized ?? inherited(chain, 'normalized'),
      })),
      stride: inherited(chain, 'stride'),
      divisor: inherited(chain, 'divisor') ?? 0,
      constant: isConstant({ constant: inherited(chain, 'constant') }),
    });

    const describer = chainOrSelf(node).find(
      (each) => each.values.name || each.parts(vertexAttribute).length,
    );
    const parts = describer?.parts(vertexAttribute) ?? [];
    if (!parts.length) {
      return namedBinding('buffer', node, (chain) =>
        settingOf(chain, [
          {
            node,
            name: inherited(chain, 'name')!,
            size: inherited(chain, 'size') ?? chain.at(-1)!.resource.check().vertexSize,
            offset: inherited(chain, 'offset'),
          },
        ]),
      );
    }
    const attributes = parts.map((part) => ({
      ...part.values,
      node: part,
      name: required(part.values.name, 'name', part),
    }));
    return attributes.map(({ name, node: part, size }) => ({
      kind: 'buffer',
      name,
      node: part,
      // With a size, an attribute may be there just to describe the data.
      optional: size !== undefined,
      value: () => settingOf(useChain(node), attributes),
    }));
  },
});
