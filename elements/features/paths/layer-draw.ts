import {
  blendIn,
  type BufferSetting,
  CAPTURE,
  type Compiler,
  type Dependencies,
  Draw,
  type Env,
  type Frame,
  GL,
  type Op,
  REWRITE,
  type SceneNode,
  type Shader,
  SURFACE,
} from '../../../src/index.js';
import {
  blendSwitch,
  defines,
  LocalView,
  withAuthorsProgram,
  withProgram,
  withShapeState,
  withUniforms,
} from '../layer-2d/index.js';
import { Space } from '../space/index.js';
import { LAYER_CACHE, type LayerCache } from './layer-cache.js';
import { LayerMesh } from './layer-mesh.js';
import { LayerView } from './layer-view.js';
import type { Layer } from './path-layers.js';
import { pathFragment, pathFragmentParts, pathVertex } from './path.glsl.js';

const GIVEN = /\b(flat +)?in +(highp +)?\w+ +v_(color|position) *;/g;
const ALL_TRIANGLES = { mode: 'triangles', first: 0 } as const;

const matrix = new Float64Array(16);
const origin = new Float64Array(3);

/** Draws a layer with one call, having first tessellated whatever has changed. */
export class LayerDraw implements Op {
  readonly node: SceneNode;
  readonly space: Space;
  private readonly mesh: LayerMesh;
  private readonly draw: Draw;
  private readonly cache?: LayerCache;
  private readonly showCache?: Draw;
  private readonly local: LocalView;
  private readonly view = new LayerView();
  private readonly lacksCache: boolean = false;
  private measuredAt = -1;
  private measuredMargin = 0;
  private isWanted?: (node: SceneNode) => boolean;

  constructor(layer: Layer, outer: Env, compiler: Compiler, caches: boolean, author?: Shader) {
    const node = (this.node = layer.node);
    const renderer = compiler.scene.renderer!;
    const space = (this.space = new Space(outer, compiler.scene));
    this.local = new LocalView(space);
    const surface = outer.get(SURFACE)!;
    let env = withShapeState(outer);
    // Only when the stroke is simply laid over the fill can the shader do that itself.
    const mixes =
      !author &&
      blendIn(env)!.args[1] === GL.ONE_MINUS_SRC_ALPHA &&
      !env.link('state', 'blend-equation');
    // Picking passes for the canvas, and so shares its triangles.
    const place = [surface.isCanvas || surface, !!author, mixes, space.isFlat, ...space.reads];
    const mesh = (this.mesh =
      layer.meshes.find(
        (each) => each.place.length === place.length && each.place.every((x, i) => x === place[i]),
      ) ?? renderer.own(new LayerMesh(layer, place, !!author, mixes)));

    const switches = blendSwitch(env) + defines({ SHADED: author });
    env = author
      ? withAuthorsProgram(env, node, author, {
          vertex: switches + pathVertex,
          parts: switches + pathFragmentParts,
          given: GIVEN,
        })
      : withProgram(env, node, pathVertex, pathFragment, switches);
    env = withUniforms(env, node, [node, ...space.reads], {
      se_toClip: (out, frame) => {
        out.set(this.toClip(frame));
        this.cache?.fit(out, frame);
      },
      se_pixel: (out) => void (out[0] = this.view.pixel),
      se_origin(out) {
        out[0] = mesh.originX;
        out[1] = mesh.originY;
      },
    });
    const attributes = ['se_point', 'se_band'].map((name) => ({ node, name, size: 4 }));
    const { vertices, list } = mesh.buffers;
    const setting: BufferSetting = { store: vertices, attributes, divisor: 0, constant: false };
    for (const { name } of attributes) env = env.with('buffer', name, setting);
    this.draw = new Draw(node, env, compiler, {
      range: ALL_TRIANGLES,
      indices: list,
      identify: (id) => mesh.identify(id),
    });

    // Under anything else, a picture of the layer laid over the canvas would not be the same.
    const isPlain = !author && !outer.state && !outer.get(REWRITE) && !outer.get(CAPTURE);
    if (!caches || !isPlain || !surface.isCanvas || !space.isFlat) return;
    this.cache = mesh.cache ??= LAYER_CACHE.present?.(node);
    this.showCache = this.cache?.showIn(outer, compiler);
    this.lacksCache = !this.cache;
  }

  /** From the vertices, which count from the mesh's origin, to clip space. The array is shared. */
  private toClip(frame: Frame): Float64Array {
    origin[0] = this.mesh.originX;
    origin[1] = this.mesh.originY;
    this.local.update(frame).writeToClip(matrix, origin);
    return matrix;
  }

  run(frame: Frame): void {
    const { mesh, draw } = this;
    mesh.readPaths();
    // Only a heavy layer has the cache's code fetched. Meanwhile it draws the same picture without.
    if (this.lacksCache && mesh.isHeavy && LAYER_CACHE.prefetch()) this.node.restructure();
    const cache = mesh.isHeavy ? this.cache : undefined;
    if (!cache) {
      this.cache?.release();
      if (this.tessellate(frame, 0)) this.drawWanted(frame);
    } else {
      if (!this.tessellate(frame, this.measuredMargin)) return;
      if (!cache.serves(frame, this.toClip(frame), mesh.changedAt)) {
        this.tessellate(frame, cache.wantedMargin);
        cache.draw(frame, this.toClip(frame), draw);
      }
      this.showCache!.run(frame);
    }
    if (mesh.faults.size) for (const fault of mesh.faults.values()) frame.report(fault);
  }

  keepOnly(isWanted: (node: SceneNode) => boolean): void {
    this.isWanted = isWanted;
  }

  private drawWanted(frame: Frame): void {
    const { draw, isWanted } = this;
    if (!isWanted) return draw.run(frame);
    draw.prepare(frame);
    for (const range of this.mesh.rangesOf(isWanted)) Object.assign(draw, range).send(frame);
  }

  /** Says whether there is anything to see. */
  private tessellate(frame: Frame, margin: number): boolean {
    const { view, local, space } = this;
    const { changedAt } = local.update(frame);
    if (changedAt !== this.measuredAt || margin !== this.measuredMargin)
      view.measure(local, margin);
    this.measuredAt = changedAt;
    this.measuredMargin = margin;
    if (!view.isVisible) return false;
    this.mesh.update(view, space.inGesture);
    return true;
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this.mesh);
    this.draw.gather(dependencies);
    this.showCache?.gather(dependencies);
  }
}
