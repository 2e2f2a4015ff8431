import { CommandList } from '../../../src/compile/command-list.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { CAPTURE } from '../../../src/render/draws/draw-setup.js';
import { Capture } from '../../../src/render/targets/capture.js';
import { RecordedOutputs } from '../../../src/render/targets/recorded-outputs.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { required, use } from '../../../src/scene/shared-attributes.js';
import { ownerNamed } from '../../../src/scene/use.js';
import { GL } from '../../../src/values/gl-constants.js';
import { boolean, text } from '../../../src/values/value-types.js';
import type { BufferResource } from '../buffers/index.js';
import { passMembers, PassResource, timingAttributes } from './pass-resource.js';

export const feedbackBuffer = defineTag({
  name: 'feedback-buffer',
  summary:
    'Where an output of the vertex shader is recorded. Outputs that share one buffer are interleaved, in order.',
  kind: 'part',
  within: ['transform-feedback'],
  calls: ['bindBufferRange'],
  attributes: {
    name: { type: text, doc: 'The output, or several between spaces.' },
    use: { ...use, doc: 'The `id` of a `vertex-buffer` with room for all that is drawn.' },
  },
});

export const transformFeedback = defineTag({
  name: 'transform-feedback',
  summary:
    'Records outputs of the vertex shader into buffers. A buffer that it also reads is swapped after each run.',
  kind: 'scope',
  calls: [
    'createTransformFeedback',
    'bindTransformFeedback',
    'transformFeedbackVaryings',
    'beginTransformFeedback',
    'endTransformFeedback',
  ],
  attributes: {
    discard: {
      type: boolean,
      default: false,
      doc: 'Only records, and draws nothing. The program then needs no fragment shader.',
    },
    ...timingAttributes,
  },
  resource: (node) => new PassResource(node),
  members: passMembers,
  enter(node, env, compiler) {
    const outputs = node.parts(feedbackBuffer).flatMap((part) => {
      part.check();
      const store = (
        ownerNamed(part, required(part.values.use, 'use', part), ['vertex-buffer'])
          .resource as BufferResource
      ).check();
      return required(part.values.name, 'name', part)
        .split(/[\s,]+/)
        .map((name) => ({ name, store }));
    });
    const stores = [...new Set(outputs.map(({ store }) => store))];
    const interleaved = stores.length < outputs.length;
    const most = compiler.device.limit(GL.MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS);
    if (!stores.length)
      throw new Mistake(
        'missing-value',
        'it has nothing to record into. Add <feedback-buffer name="…" use="…"></feedback-buffer>.',
      );
    if (interleaved && stores.length > 1)
      throw new Mistake(
        'state-conflict',
        'WebGL2 records either all outputs into one buffer, or each into its own.',
      );
    if (stores.length > most)
      throw new Mistake(
        'limit',
        `this device records into ${most} buffers at once, not ${stores.length}. Interleave them in one.`,
      );
    const capture = new Capture(
      new RecordedOutputs(
        outputs.map(({ name }) => name),
        interleaved,
      ),
      stores,
      node.values.discard,
    );
    return node.resource.enter(env, node.values).set(CAPTURE, capture);
  },
  wrap: (ops, node, env, compiler) => [
    node.resource.pass(ops, compiler, node.values, env.get(CAPTURE)),
  ],
  // It draws from the buffers as its last run found them.
  redraw(node, env, compiler) {
    const pass = compiler.scene.renderer!.passes.find((each) => each.node === node);
    const capture = pass?.destination;
    if (!(capture instanceof Capture) || capture.discards) return [];
    const ops = compiler.sequence(node.children, env);
    const list = new CommandList(ops, false);
    return [
      {
        node,
        gather: (dependencies) => ops.forEach((op) => op.gather(dependencies)),
        run(frame) {
          frame.setup = undefined;
          capture.drawAgain(frame, pass!, list);
          frame.setup = undefined;
        },
      },
    ];
  },
});
