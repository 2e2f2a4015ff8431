import {
  type BufferStore,
  type Color,
  type Compiler,
  type Dependencies,
  Draw,
  type DrawRange,
  type Env,
  type Frame,
  type Kept,
  type Op,
  ROUNDS,
  type SceneNode,
  type Shader,
  statesIn,
  SURFACE,
  WAITING,
  warning,
} from '../../../src/index.js';
import {
  atlasIn,
  blendSwitch,
  CountedDraw,
  defines,
  LocalView,
  withShapeState,
  withUniforms,
} from '../layer-2d/index.js';
import {
  type PositionRemainders,
  remaindersIn,
  showsRounding,
  withPointLayouts,
  withRemainders,
} from '../point-buffers/index.js';
import { Space } from '../space/index.js';
import { type Culler, LARGE_SPRITES, SPRITE_CULLING } from './services.js';
import { SpriteData } from './sprite-data.js';
import { withSpriteProgram } from './sprite-program.js';
import { type SpriteSizes, SpriteView } from './sprite-view.js';

export interface SpriteValues extends SpriteSizes {
  shape?: 'disc' | 'ring' | 'square' | 'picture';
  color?: Color;
  thickness: number;
  picture: number;
  count?: number;
}

const BLACK = [0, 0, 0, 1];
const WHITE = [1, 1, 1, 1];
const QUAD_CORNERS = 6;
const INPUTS = ['position', 'radius', 'color', 'picture'];

/** One draw of many sprites: points or quads, and all of them or those in view, as the frame needs. */
export class Sprites implements Op, Kept {
  private readonly view: SpriteView;
  private readonly data: SpriteData;
  private readonly remainders: PositionRemainders | undefined;
  private readonly points: Draw;
  private readonly listedPoints: Draw;
  private readonly quads: CountedDraw | undefined;
  private readonly listedQuads: CountedDraw | undefined;

  /** The positions come from a table, and nothing moves them: they may be dollars and not pixels. */
  private readonly mayLackScale: boolean;
  private culler: Culler | undefined = undefined;

  constructor(
    readonly node: SceneNode<SpriteValues>,
    env: Env,
    compiler: Compiler,
    private readonly list: BufferStore,
    author?: Shader,
  ) {
    const { values } = node;
    const { scene } = compiler;
    const space = new Space(env, scene);
    const atlas = atlasIn(env, node);
    const { shape = atlas ? 'picture' : 'disc' } = values;
    this.view = new SpriteView(new LocalView(space), values);

    env = withUniforms(withPointLayouts(withShapeState(env), INPUTS), node, space.reads, {
      ...this.view.uniforms(),
      se_color: (out) => out.set(values.color ?? (atlas ? WHITE : BLACK)),
      se_thickness: (out) => (out[0] = shape === 'ring' ? values.thickness : 1),
      se_pictureIndex: (out) => (out[0] = values.picture),
    });
    if (atlas) env = atlas.bindIn(env);
    this.remainders = remaindersIn(env, space, scene);
    if (this.remainders) env = withRemainders(env, this.remainders.store);
    const switches =
      blendSwitch(env) +
      defines({
        RADII: env.link('buffer', 'radius'),
        COLORS: env.link('buffer', 'color'),
        PICTURES: atlas && env.link('buffer', 'picture'),
        REMAINDERS: this.remainders,
        PIXELS: values.units === 'pixels',
        ROUND: shape === 'disc' || shape === 'ring',
        RING: shape === 'ring',
        FITS: shape === 'picture',
        ATLAS: atlas,
        AUTHOR: author,
        // Discarding is slow, and only a depth or stencil buffer could tell it from blending nothing.
        DISCARDS: statesIn(env, 'depth-stencil').length,
      });

    const identify = (instance: number) => ({ node, instance });
    const indices = list;
    const all: DrawRange = { mode: 'points', first: 0 };
    // After the other keys, V8 would keep the getter, and so the scene, with every object like `all`.
    const counted = {
      get count() {
        return values.count;
      },
      ...all,
    };
    const asPoints = withSpriteProgram(env, node, switches, atlas, author);
    this.points = new Draw(node, asPoints, compiler, { range: counted, identify });
    this.listedPoints = new Draw(node, asPoints, compiler, { range: all, indices, identify });

    const { streams } = this.points.setup.geometry;
    // What is drawn elsewhere than on the canvas may be kept, so it cannot find out too late.
    const isKept = env.get(ROUNDS) !== undefined || !env.get(SURFACE)!.isCanvas;
    const pull = isKept ? LARGE_SPRITES.need(node) : LARGE_SPRITES.present;
    if (pull) {
      const head = switches + defines({ QUADS: true });
      const pulling = pull.bindIn(env, node, streams);
      const asQuads = withSpriteProgram(pulling, node, head, atlas, author, pull.glslFor(streams));
      this.quads = new CountedDraw(node, asQuads, compiler, identify);
      this.listedQuads = new CountedDraw(node, asQuads, compiler, identify, indices);
    } else node.lacks(false);

    const [position, radius] = ['position', 'radius'].map((name) =>
      streams.find(({ input }) => input.name === name),
    );
    this.mayLackScale = !!position!.store.vertexSize && !space.transform && !space.viewpoint.camera;
    const axes = Math.min(position!.size, space.isFlat ? 2 : 3);
    const layouts = [position, radius].map(
      (each) => each && [each.store.id, each.offset, each.stride, each.size, each.normalized],
    );
    this.data = scene.renderer!.share(
      `points ${axes} ${layouts.join(' ')} ${this.remainders?.store.id}`,
      () => new SpriteData(position!, axes, radius, this.remainders?.store),
    );
    scene.renderer!.own(this);
  }

  run(frame: Frame): void {
    const { points, view } = this;
    view.update(frame);
    // New remainders must be uploaded, even if the draw before had the same buffers.
    if (this.remainders?.update(showsRounding(view.view))) frame.setup = undefined;
    // This checks the buffers and counts the points, whichever way they are then drawn.
    points.prepare(frame);
    const { count } = points;
    if (!count) return;
    const { largestPoint } = frame.device;
    const needsQuads = view.mayExceed(largestPoint, this.data);
    // Sprites that come near the limit, as in a zoom, have that code fetched ahead of time.
    if (!this.quads && view.mayExceed(largestPoint / 2, this.data)) LARGE_SPRITES.prefetch();
    const isListed = this.listVisible(frame, count, needsQuads ? QUAD_CORNERS : 1);
    if (this.mayLackScale && !this.data.shareWithin(view.bounds(this.data.largestRadius))) {
      const message =
        'its points seem to lie outside the canvas, where positions are CSS pixels. Give each column a <data-scale>, or add a <camera-2d>.';
      frame.report(warning('draws-nothing', message, this.node));
    }
    if (needsQuads) this.drawQuads(frame, count, isListed);
    else if (isListed) this.listedPoints.run(frame);
    // Drawing prepares again, which would report a warning twice.
    else points.send(frame);
  }

  private drawQuads(frame: Frame, count: number, isListed: boolean): void {
    const draw = isListed ? this.listedQuads : this.quads;
    if (!draw) return this.awaitQuads();
    draw.vertices = isListed ? this.list.length : count * QUAD_CORNERS;
    draw.run(frame);
  }

  /** Holds the canvas until the code for quads is there, and then has the tag compiled with it. */
  private awaitQuads(): void {
    try {
      LARGE_SPRITES.need(this.node);
    } catch (thrown) {
      if (thrown !== WAITING) throw thrown;
    }
  }

  /** Lists the vertices that may be in view, if they are a small part of still data. */
  private listVisible(frame: Frame, count: number, corners: number): boolean {
    const { data } = this;
    const points = data.isStill(frame) && data.largestRadius !== Infinity && data.points;
    if (!points) {
      this.culler?.forget();
      return false;
    }
    // Until the code for it has arrived, all the points are drawn.
    this.culler ??= SPRITE_CULLING.prefetch()?.(this.list);
    return !!this.culler?.cull(points, this.view.bounds(data.largestRadius), count, corners);
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this).add(this.data);
    if (this.remainders) dependencies.kept.add(this.remainders);
    for (const draw of [this.points, this.listedPoints, this.quads, this.listedQuads])
      draw?.gather(dependencies);
  }

  release(): void {
    this.list.release();
  }
}
