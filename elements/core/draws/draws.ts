import { explain } from '../../../src/extensions/explainer.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { Draw, MODES } from '../../../src/render/draws/draw.js';
import { INDICES } from '../../../src/render/draws/streams.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { patchable } from '../../../src/scene/shared-attributes.js';
import { tick } from '../../../src/scene/ticks.js';
import { oneOf, whole } from '../../../src/values/value-types.js';

const range = patchable({
  mode: { type: oneOf(MODES), default: 'triangles' as const, doc: 'What the vertices make.' },
  first: { type: whole(), default: 0, doc: 'The vertex, or the index, to start at.' },
  count: { type: whole(), doc: 'How many vertices or indices; all in the buffers if left out.' },
});

const draw = {
  kind: 'command' as const,
  changed({ scene, restructuredAt }: SceneNode): void {
    // A draw that is about to be compiled is measured then, so the others need not be.
    if (scene && restructuredAt < scene.compiledAt) scene.rangesChangedAt = tick();
  },
};

export const drawArrays = defineTag({
  name: 'draw-arrays',
  summary: 'Draws the vertices in scope, in order.',
  ...draw,
  calls: ['drawArrays'],
  attributes: range,
  command: (node, env, compiler) => new Draw(node, env, compiler, { range: node.values }),
});

export const drawElements = defineTag({
  name: 'draw-elements',
  summary: 'Draws the vertices that the index buffer names.',
  ...draw,
  calls: ['drawElements'],
  attributes: range,
  command(node, env, compiler) {
    const indices = env.get(INDICES);
    if (!indices) throw explain(new Mistake('missing-buffer'), 'missingIndices');
    return new Draw(node, env, compiler, { range: node.values, indices });
  },
});

export const instancedDraw = defineTag({
  name: 'instanced-draw',
  summary: 'Draws the vertices many times in one call, with indices if there are any in scope.',
  ...draw,
  calls: ['drawArraysInstanced', 'drawElementsInstanced'],
  attributes: {
    ...range,
    instances: {
      type: whole(),
      cost: 'value',
      doc: 'How many times; as many as the buffers with a `divisor` hold if left out.',
    },
  },
  command: (node, env, compiler) =>
    new Draw(node, env, compiler, {
      range: node.values,
      indices: env.get(INDICES),
      instanced: true,
    }),
});
