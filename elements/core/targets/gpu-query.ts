import { key } from '../../../src/compile/env.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { Device } from '../../../src/gl/device.js';
import { QuerySeries, TIME_ELAPSED } from '../../../src/gl/query.js';
import { settled } from '../../../src/page/settled.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { Resource } from '../../../src/scene/tag.js';
import { constantOf } from '../../../src/values/gl-constants.js';
import { oneOf } from '../../../src/values/value-types.js';

export class QueryResource implements Resource {
  result?: number;
  series?: QuerySeries;

  constructor(private readonly node: SceneNode) {}

  begin(device: Device, target: number): void {
    if (this.series?.target !== target) {
      this.release();
      this.series = new QuerySeries(device, target, (result) => {
        this.result = result;
        this.node.element.dispatchEvent(new CustomEvent('result', { detail: result }));
      });
    }
    this.series.begin();
  }

  release(): void {
    this.series?.delete();
    this.series = undefined;
  }
}

const target = oneOf(
  [
    'any-samples-passed',
    'any-samples-passed-conservative',
    'transform-feedback-primitives-written',
    'time-elapsed',
  ],
  {
    occlusion: 'any-samples-passed',
    primitives: 'transform-feedback-primitives-written',
    timer: 'time-elapsed',
    'time-elapsed-ext': 'time-elapsed',
  },
);

export const gpuQuery = defineTag({
  name: 'gpu-query',
  summary: 'Asks the GPU about the commands inside it, each time that they run.',
  kind: 'scope',
  calls: ['createQuery', 'beginQuery', 'endQuery', 'getQueryParameter'],
  attributes: {
    target: {
      type: target,
      default: 'any-samples-passed',
      doc: 'Whether any pixel was drawn (1 or 0), how many primitives were recorded, or how many nanoseconds they took.',
    },
  },
  resource: (node) => new QueryResource(node),
  events: { result: { doc: 'An answer has arrived, and is the `detail`.' } },
  members: {
    result: {
      doc: 'The latest answer, which comes a moment after its frame.',
      get: (node) => node.resource.result,
    },
    read: {
      doc: '`await read()` gives the answer for the present markup.',
      call: (node) =>
        settled(node, async () => (await node.resource.series?.draining, node.resource.result)),
    },
  },
  enter(node, env, compiler) {
    const { target } = node.values;
    const open = key<boolean>('context', `query ${target.split('-')[0]}`);
    if (env.get(open))
      throw new Mistake(
        'state-conflict',
        'WebGL2 runs one query of a kind at a time. Put the two side by side.',
      );
    if (target === 'time-elapsed')
      compiler.device.require(
        'EXT_disjoint_timer_query_webgl2',
        'A timer query',
        "Use the canvas's stats instead.",
      );
    return env.set(open, true);
  },
  redraw: (node, env, compiler) => compiler.sequence(node.children, env),
  wrap(ops, node) {
    const { resource, values } = node;
    const target = values.target === 'time-elapsed' ? TIME_ELAPSED : constantOf(values.target);
    return [
      { node, gather() {}, run: ({ device }) => resource.begin(device, target) },
      ...ops,
      { node, gather() {}, run: () => resource.series!.end() },
    ];
  },
});
