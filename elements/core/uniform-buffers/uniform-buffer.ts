import { Env } from '../../../src/compile/env.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { namedBinding } from '../../../src/scene/named-binding.js';
import { name, use } from '../../../src/scene/shared-attributes.js';
import { inherited } from '../../../src/scene/use.js';
import { whole } from '../../../src/values/value-types.js';
import { BufferResource } from '../buffers/index.js';
import type { BlockSetting } from './uniform-blocks.js';

export const uniformBuffer = defineTag({
  name: 'uniform-buffer',
  summary:
    "Fills a uniform block from its `uniform-value` children, packed as the shader's reflection says.",
  kind: 'setting',
  holds: ['uniform-value'],
  calls: ['bindBufferBase', 'bindBufferRange', 'uniformBlockBinding'],
  attributes: {
    name: { ...name, doc: 'The name of the block, not of its instance.' },
    use: {
      ...use,
      doc: 'Another `uniform-buffer`, or a `vertex-buffer` whose numbers are laid out for the block already.',
    },
    offset: { type: whole(), doc: 'With a `vertex-buffer`, the number at which the block starts.' },
  },
  bindings: (node, compiler) =>
    namedBinding(
      'block',
      node,
      (chain): BlockSetting => {
        const owner = chain.at(-1)!;
        const resource: unknown = owner.resource;
        if (resource instanceof BufferResource)
          return {
            node,
            packed: new Map(),
            raw: { store: resource.check(), offset: inherited(chain, 'offset') ?? 0 },
          };
        // A tag's own children replace the members that it takes from another.
        const { uniform: members } = chain.reduceRight(
          (env, each) => compiler.ownSettings(each, env),
          new Env(),
        );
        return { node, packed: new Map(), members };
      },
      ['uniform-buffer', 'vertex-buffer'],
    ),
});
