import type { Compiler } from '../../../src/compile/compiler.js';
import type { Env } from '../../../src/compile/env.js';
import type { Op } from '../../../src/compile/op.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { CAPTURE } from '../../../src/render/draws/draw-setup.js';
import { pictureDraw } from '../../../src/render/draws/picture.js';
import { withoutStates } from '../../../src/render/draws/pipeline.js';
import { SURFACE } from '../../../src/render/frame.js';
import { type TargetImage, TargetSet } from '../../../src/render/targets/target-set.js';
import { defineTag, type NodeOf } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { ownerOf } from '../../../src/scene/use.js';
import { boolean, positive, whole } from '../../../src/values/value-types.js';
import { TEXTURE_TAGS } from '../textures/index.js';
import { imageOf } from './images.js';
import { passMembers, PassResource, timingAttributes } from './pass-resource.js';
import { colorTarget, depthTarget } from './target-parts.js';

function imageFor(part: NodeOf<typeof colorTarget> | NodeOf<typeof depthTarget>): TargetImage {
  part.check();
  const store = ownerOf(part, TEXTURE_TAGS).resource;
  const { format } = store.contents;
  if (format.depth === part.is(depthTarget)) return imageOf(store, part.values);
  const expected = format.depth
    ? 'a colour format such as rgba8'
    : 'a depth format such as depth24';
  throw new Mistake('incomplete-targets', `expected ${expected}, found ${format.name}.`, {
    culprit: part,
  });
}

/** Multisampled storage cannot be copied into, so preserved contents from elsewhere are drawn into it. */
function restoreSamples(node: SceneNode, env: Env, compiler: Compiler, targets: TargetSet): Op[] {
  return targets.images
    .slice(0, targets.colors.length)
    .flatMap(({ store, level }, location): Op[] => {
      if (store.kind !== '2d' || level) return [];
      const draw = pictureDraw(
        node,
        env.without('state', () => true),
        compiler,
        store,
        { exact: true, filter: 'nearest', location },
      );
      return [
        {
          node,
          gather: (dependencies) => draw.gather(dependencies),
          run: (frame) => void (targets.samplesAreCurrent || draw.run(frame)),
        },
      ];
    });
}

export const renderTargets = defineTag({
  name: 'render-targets',
  summary:
    'Sends the commands inside it to its targets. It runs before its first reader, and again when something that it reads has changed.',
  kind: 'scope',
  drawsTo: 'targets',
  calls: [
    'createFramebuffer',
    'bindFramebuffer',
    'checkFramebufferStatus',
    'drawBuffers',
    'createRenderbuffer',
    'bindRenderbuffer',
    'renderbufferStorageMultisample',
    'framebufferRenderbuffer',
  ],
  attributes: {
    width: { type: whole(1), doc: "In pixels; the canvas's if left out." },
    height: { type: whole(1), doc: "In pixels; the canvas's if left out." },
    scale: {
      type: positive,
      doc: "A share of the canvas's size, such as 0.5, for a side that is left out.",
    },
    samples: {
      type: whole(),
      default: 0,
      doc: 'Multisamples, with as many as the device has up to this, and resolves when the pass ends.',
    },
    preserve: {
      type: boolean,
      doc: 'Starts each run with what the last one left, and not cleared.',
    },
    ...timingAttributes,
  },
  resource: (node) => new PassResource(node),
  members: passMembers,
  enter(node, env, compiler) {
    const images = [...node.parts(colorTarget), ...node.parts(depthTarget).slice(-1)].map(imageFor);
    if (!images.length)
      throw new Mistake(
        'incomplete-targets',
        'it has nothing to draw to. Add <color-target id="…"></color-target>.',
      );
    const targets = compiler.scene.renderer!.own(
      new TargetSet(compiler.device, images, node.values.samples, node.values.preserve),
    );
    return withoutStates(node.resource.enter(env, node.values), 'target')
      .set(CAPTURE, undefined)
      .set(SURFACE, targets);
  },
  wrap(ops, node, env, compiler) {
    const targets = env.get(SURFACE) as TargetSet;
    if (targets.multisampled && node.values.preserve)
      ops = [...restoreSamples(node, env, compiler, targets), ...ops];
    return [node.resource.pass(ops, compiler, node.values, targets)];
  },
});
