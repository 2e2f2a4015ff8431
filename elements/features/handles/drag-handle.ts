import {
  color,
  defineTag,
  driverOf,
  idReference,
  listOf,
  notNegative,
  patchable,
  type SceneNode,
  text,
  unexpected,
  type ValueType,
  vector,
} from '../../../src/index.js';
import { drawInLayer } from '../layer-2d/index.js';
import { Space } from '../space/index.js';
import { CanvasGrips } from './canvas-grips.js';
import { handleFragment, handleVertex } from './handle.glsl.js';
import { Handle } from './handle.js';
import { Projection } from './projection.js';

const point = vector(2, 3);

const directionOrPath: ValueType<readonly number[] | string> = {
  ...point,
  label: 'a direction of 2 or 3 numbers, or # and the id of a path',
  parse(raw) {
    if (typeof raw === 'string' && /^\s*#\S/.test(raw)) return idReference.parse(raw);
    try {
      return point.parse(raw);
    } catch {
      throw unexpected(this.label, raw);
    }
  },
};

const handleOf = (node: SceneNode): Handle => node.resource as Handle;

export const dragHandle = defineTag({
  name: 'drag-handle',
  summary:
    'A point that the reader drags by mouse, touch, pen or arrow keys, in the coordinates in scope. `input()` and `calc()` read it by its `id`.',
  kind: 'command',
  givesWay: true,
  calls: ['drawArrays'],
  standsFor: 'value',
  attributes: {
    along: {
      type: directionOrPath,
      doc: 'Keeps it on the line through `value` that has this direction or, with `#id`, on that `vector-path`.',
    },
    ...patchable({
      value: {
        type: point,
        default: [0, 0],
        doc: 'Where it is. Setting it undoes any drag, and the property reads the present place.',
        written: (node: SceneNode) => handleOf(node).moveTo(),
        read: (node: SceneNode) => [...handleOf(node).place.point],
      },
      min: { type: vector(1, 2, 3), doc: 'The least of each coordinate, or one number for all.' },
      max: { type: vector(1, 2, 3), doc: 'The most of each coordinate, or one number for all.' },
      step: {
        type: listOf(notNegative, 3),
        doc: 'Snaps each coordinate to steps from `min`, or from 0. On a path, it is a distance along that.',
      },
      plane: {
        type: vector(3),
        doc: 'In 3D, the normal of the plane through `value` that it moves in. If left out, it moves across the view.',
      },
      color: { type: color, default: [0.15, 0.45, 0.95, 1], doc: 'The colour of its disc.' },
      radius: {
        type: notNegative,
        default: 8,
        doc: 'In CSS pixels. However small it is drawn, it can be taken from 22 pixels away.',
      },
      ariaLabel: { type: text, doc: 'Its name for a screen reader. If left out, its `id`.' },
    }),
  },
  events: {
    input: { doc: 'The reader has moved it.' },
    change: { doc: 'The reader has let it go at a new place, or moved it by a key.' },
  },
  resource: (node: SceneNode): Handle => new Handle(node as Handle['node']),
  // The resource must exist to check the values as they come.
  changed: (node) => void node.resource,
  readsFrom: (node) => handleOf(node).pathNodes(),
  members: {
    focus: {
      doc: '`focus()` gives it the keyboard.',
      call(node: SceneNode, options?: FocusOptions): void {
        driverOf(node.element)?.draw(false);
        if (node.scene) CanvasGrips.of(node.scene).focus(handleOf(node), options);
      },
    },
  },
  // What can be taken must be seen, even inside a mesh.
  enter: (_, env) => env.without('state', (name) => name === 'depth-func'),
  command(node, env, compiler) {
    const { values } = node;
    const handle = handleOf(node);
    handle.findPath();
    const projection = new Projection(new Space(env, compiler.scene));
    const draw = drawInLayer(node, env, compiler, {
      range: { mode: 'triangle-strip', first: 0, count: 4 },
      vertex: handleVertex,
      fragment: handleFragment,
      reads: handle.pathNodes(),
      uniforms: {
        se_center: (out, frame) => out.set(projection.update(frame).toClip(handle.place.point)),
        se_radius: (out) => (out[0] = values.radius),
        se_color: (out) => out.set(values.color),
      },
    });
    CanvasGrips.of(compiler.scene).offer(draw, handle, projection);
    return draw;
  },
});
