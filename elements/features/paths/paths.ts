import {
  boolean,
  type Compiler,
  defineTag,
  driverOf,
  misplacement,
  Mistake,
  type SceneNode,
  text,
} from '../../../src/index.js';
import { fragmentShader, shaderOf } from '../../core/programs/index.js';
import { withoutDepthWrites } from '../layer-2d/index.js';
import type { Outline } from './geometry/outline.js';
import { LayerDraw } from './layer-draw.js';
import { Layer, Path } from './path-layers.js';
import { styleAttributes } from './path-style.js';
import { layerAsSvg } from './svg.js';

type PathNode = SceneNode<unknown, Path>;

/** The outline to add to. `sum` is that of the arguments, which is finite only if they all are. */
function outlineOf(node: PathNode, call: string, sum: number): Outline {
  if (!Number.isFinite(sum))
    throw new Mistake('bad-value', `${call} takes finite numbers. The path is as it was.`);
  return node.resource.edit();
}

/** The builder. Each method returns the element, so that calls can be chained. */
const builder = {
  moveTo: {
    doc: '`moveTo(x, y)` starts a subpath.',
    local: true,
    call(node: PathNode, x: number, y: number) {
      outlineOf(node, 'moveTo(x, y)', x + y).moveTo(x, y);
      return node.element;
    },
  },
  lineTo: {
    doc: '`lineTo(x, y)` adds a line.',
    local: true,
    call(node: PathNode, x: number, y: number) {
      outlineOf(node, 'lineTo(x, y)', x + y).lineTo(x, y);
      return node.element;
    },
  },
  quadraticTo: {
    doc: '`quadraticTo(x1, y1, x, y)` adds a curve with one control point.',
    local: true,
    call(node: PathNode, x1: number, y1: number, x: number, y: number) {
      outlineOf(node, 'quadraticTo(x1, y1, x, y)', x1 + y1 + x + y).quadraticTo(x1, y1, x, y);
      return node.element;
    },
  },
  cubicTo: {
    doc: '`cubicTo(x1, y1, x2, y2, x, y)` adds a curve with two control points.',
    local: true,
    call(node: PathNode, x1: number, y1: number, x2: number, y2: number, x: number, y: number) {
      const sum = x1 + y1 + x2 + y2 + x + y;
      outlineOf(node, 'cubicTo(x1, y1, x2, y2, x, y)', sum).cubicTo(x1, y1, x2, y2, x, y);
      return node.element;
    },
  },
  circle: {
    doc: '`circle(x, y, radius)` adds a circle, as a closed subpath.',
    local: true,
    call(node: PathNode, x: number, y: number, radius: number) {
      outlineOf(node, 'circle(x, y, radius)', x + y + radius).circle(x, y, radius);
      return node.element;
    },
  },
  close: {
    doc: '`close()` joins the subpath to its start.',
    local: true,
    call(node: PathNode) {
      node.resource.edit().close();
      return node.element;
    },
  },
  clear: {
    doc: '`clear()` empties the path, and keeps its storage for what is added next.',
    local: true,
    call(node: PathNode) {
      node.resource.edit().clear();
      node.resource.setFault();
      return node.element;
    },
  },
  pathData: {
    doc: 'The outline as it is now, from `d` or from script, as SVG path data.',
    local: true,
    get: (node: PathNode) => `${node.resource.outline}`,
  },
};

export const vectorPath = defineTag({
  name: 'vector-path',
  summary:
    'A filled and stroked outline, as in SVG. In a `path-layer` it inherits what it leaves out, and shares one draw; by itself it is a draw of its own.',
  kind: 'command',
  calls: ['drawElements'],
  attributes: {
    d: { type: text, default: '', cost: 'value', doc: 'SVG path data.' },
    ...styleAttributes,
  },
  resource: (node: SceneNode): Path => new Path(node as Path['node']),
  members: builder,
  // Paths lie in one plane, where they would fight over depth; so they test it, and write none.
  enter: (_, env) => withoutDepthWrites(env),
  command(node, env, compiler) {
    const path = node.resource;
    if (path.fault) compiler.report(path.fault);
    const layer = path.layer?.node === node ? path.layer : new Layer(node);
    layer.setPaths([path]);
    return new LayerDraw(layer, env, compiler, false);
  },
});

/** A layer's paths. One with a bad attribute is left out, and the others still draw. */
function pathsIn(layer: SceneNode, compiler?: Compiler): Path[] {
  const paths = [];
  for (const node of layer.parts(vectorPath)) {
    node.mistakes?.forEach((mistake) => compiler?.report(mistake));
    try {
      for (const child of node.children) {
        const misplaced = !child.isDisabled && misplacement(child, node);
        if (misplaced) throw misplaced;
      }
      node.check();
      if (node.resource.fault) compiler?.report(node.resource.fault, node);
      paths.push(node.resource);
    } catch (thrown) {
      compiler?.failure(thrown, node);
    }
  }
  return paths;
}

function toSvg(node: SceneNode<unknown, Layer>): string {
  driverOf(node.element)?.draw(false);
  node.resource.setPaths(pathsIn(node));
  const renderer = node.scene?.renderer;
  const draw = renderer?.list.ops.find((op) => op.node === node);
  if (!(draw instanceof LayerDraw && draw.space.isFlat)) return layerAsSvg(node.resource);
  const toClip = draw.space.toClip(renderer!.frame);
  const { width, height } = draw.space.viewpoint;
  return layerAsSvg(node.resource, { toClip, width, height });
}

export const pathLayer = defineTag({
  name: 'path-layer',
  summary:
    'Draws its `vector-path` children with one call, in order, and gives them the style that they leave out. A `fragment-shader` child colours them, from `v_color` and `v_position`.',
  kind: 'command',
  holds: ['vector-path'],
  calls: ['bufferSubData', 'drawElements'],
  attributes: {
    ...styleAttributes,
    cache: {
      type: boolean,
      default: true,
      doc: 'Whether a large layer may keep its pixels in a texture while they stay the same.',
    },
  },
  resource: (node: SceneNode): Layer => new Layer(node as Layer['node']),
  members: {
    toSVG: {
      doc: '`toSVG()` gives the layer as an SVG document, framed as the canvas shows it.',
      call: toSvg,
    },
  },
  enter: (_, env) => withoutDepthWrites(env),
  command(node, env, compiler) {
    const author = node.parts(fragmentShader).at(-1);
    node.resource.setPaths(pathsIn(node, compiler));
    return new LayerDraw(
      node.resource,
      env,
      compiler,
      node.values.cache,
      author && shaderOf(author),
    );
  },
});
