import {
  asImage,
  boolean,
  color,
  type Compiler,
  defineTag,
  Draw,
  type DrawRange,
  Env,
  fraction,
  GL,
  libraryProgram,
  type Numbers,
  type Op,
  Pass,
  patchable,
  pictureDraw,
  positive,
  PROGRAM,
  readStore,
  REWRITE,
  type SceneNode,
  SURFACE,
  TargetSet,
  tick,
  VIEWPORT,
  whole,
  withDefaultBlend,
  withoutGeometryState,
  withOver,
} from '../../../src/index.js';
import { plainFilter } from '../../core/textures/index.js';
import { brushFragment, brushVertex } from './brush.glsl.js';
import { PaintStore } from './paint-store.js';

type PaintNode = SceneNode<unknown, PaintStore>;

/** Its target is preserved, and yet holds nothing that cannot be made again. */
class PaintPass extends Pass {
  override get keepsHistory(): boolean {
    return false;
  }
}

/** Draws the samples that the target lacks: the new ones or, after an undo, a resize or a loss, all. */
function paintOp(node: PaintNode, compiler: Compiler, targets: TargetSet): Op {
  const { drawing, painted } = node.resource;
  const { actions } = drawing;
  const program = libraryProgram(node, brushFragment, brushVertex);
  const env = drawing.samples.bindIn(
    new Env().set(SURFACE, targets).set(PROGRAM, program),
    'samples',
  );
  const range: DrawRange = { mode: 'triangles', first: 0, count: 0 };
  const [paint, erase] = [GL.ONE, GL.ZERO].map(
    (source) => new Draw(node, withOver(env, source), compiler, { range }),
  );
  return {
    node,
    gather(dependencies) {
      paint.gather(dependencies);
      erase.gather(dependencies);
    },
    run(frame) {
      if (!frame.run.count) {
        frame.clear(0, false);
        painted.action = drawing.firstShown;
        painted.sample = drawing.startOf(painted.action);
      }
      for (let i = painted.action; i < actions.length; painted.action = i++) {
        const { kind, end } = actions[i];
        // Neighbouring strokes of one kind share a draw.
        if (end === painted.sample || kind === actions[i + 1]?.kind) continue;
        range.first = painted.sample * 6;
        range.count = end * 6 - range.first;
        frame.scene.rangesChangedAt = tick();
        frame.setup = undefined;
        (kind === 'erase' ? erase : paint).run(frame);
        painted.sample = end;
      }
    },
  };
}

export const paintSurface = defineTag({
  name: 'paint-surface',
  summary:
    'A surface to draw on with a mouse, a finger or a pen, shown over the whole viewport. Textures can `use` it as they would a target.',
  kind: 'command',
  like: 'color-target',
  calls: ['texSubImage2D', 'bindFramebuffer', 'drawArrays'],
  attributes: {
    width: {
      type: whole(1),
      doc: "Its own resolution. With neither side given, it follows the canvas's.",
    },
    height: { type: whole(1), doc: "With one side given, the other keeps the canvas's shape." },
    filter: { type: plainFilter, doc: 'How it is enlarged; `linear` if left out.' },
    ...patchable({
      radius: {
        type: positive,
        default: 4,
        doc: 'Of the brush: in its own pixels if it has a resolution, and otherwise in CSS pixels.',
      },
      color: { type: color, default: [0, 0, 0, 1], doc: 'Of the brush. It may be translucent.' },
      pressure: {
        type: fraction,
        default: 1,
        doc: "The share of the radius that a pen's pressure governs.",
      },
      eraser: { type: boolean, doc: 'New strokes take paint away.' },
      disabled: { type: boolean, doc: 'The pointer starts no strokes.' },
    }),
  },
  events: { change: { doc: 'A stroke has ended, or the drawing was cleared, undone or redone.' } },
  resource: (node) => new PaintStore(node),
  members: {
    stroke: {
      doc: '`stroke(points, pressures?)` draws through x and y pairs, from the top left in the units of `radius`.',
      call: (node: PaintNode, points: Numbers, pressures?: Numbers) =>
        node.resource.stroke(points, pressures),
    },
    clear: {
      doc: '`clear()` empties it, and can be undone.',
      call: (node: PaintNode) => node.resource.clear(),
    },
    undo: {
      doc: '`undo()` takes back the last stroke or clearing. False if there was none.',
      call: (node: PaintNode) => node.resource.undo(),
    },
    redo: {
      doc: '`redo()` brings back what was undone. False if nothing was.',
      call: (node: PaintNode) => node.resource.undo(true),
    },
    read: {
      doc: '`await read()` gives an `ImageData` at its resolution: top row first, straight alpha.',
      call: async (node: PaintNode) => asImage(...(await readStore(node, () => node.resource))),
    },
  },
  enter: (_, env) => withoutGeometryState(env),
  command(node, env, compiler) {
    const store = node.resource;
    const targets = new TargetSet(compiler.device, [store.image()], 0);
    const ops = [paintOp(node, compiler, compiler.scene.renderer!.own(targets))];
    const blended = withDefaultBlend(env, GL.ONE);
    const picture = pictureDraw(node, blended, compiler, store, {});
    if (env.get(REWRITE)) return picture;
    const viewport = picture.setup.states.find(({ kind }) => kind === VIEWPORT);
    store.shownIn = { surface: env.get(SURFACE)!, viewport };
    return [new PaintPass(node, ops, store.history, { preserve: true }, targets), picture];
  },
});
