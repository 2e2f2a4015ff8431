import {
  asMistake,
  BLEND_FUNC,
  type BufferSetting,
  type Color,
  type Compiler,
  contentsChangedAt,
  DataTexture,
  type Dependencies,
  type Env,
  type Fill,
  type Frame,
  GL,
  Mistake,
  type Op,
  type SceneNode,
  type StateValue,
} from '../../../src/index.js';
import {
  atlasIn,
  blendSwitch,
  CountedDraw,
  defines,
  LocalView,
  withAtlasGlsl,
  withProgram,
  withShapeState,
  withUniforms,
} from '../layer-2d/index.js';
import { drawsIds } from '../pickable/index.js';
import { Space } from '../space/index.js';
import type { Cells } from './cells.js';
import { GridView, SMALLEST_CELL } from './grid-view.js';
import { farFragment, farVertex, nearFragment, nearVertex } from './grid.glsl.js';
import { checkCornerCount, type SeedMesh, seedMesh } from './seed-mesh.js';
import { type Tiling, TILINGS } from './tilings.js';
import { MARGIN, WindowTexture } from './window-texture.js';

export interface GridValues {
  cellSize: number;
  tiling: keyof typeof TILINGS;
  fill: Color;
  stroke: Color;
  strokeWidth: number;
}

/** The mesh of the author's seed. */
function meshOf(tiling: Tiling, { store, attributes, stride: given }: BufferSetting): SeedMesh {
  const { data, length } = store;
  const [{ size = 2, offset = 0, node }, second] = attributes;
  const stride = given ?? size;
  try {
    if (second || size < 2 || store.writtenByGpu || (!given && (length - offset) % size))
      throw new Mistake(
        'bad-value',
        `expected an x and a y for each corner of the seed, in a plain buffer; found ${length} numbers.`,
      );
    const count = Math.floor((length - offset - size) / stride) + 1;
    checkCornerCount(count);
    const at = (i: number, axis: number) => data[offset + i * stride + axis];
    return seedMesh(
      tiling,
      Array.from({ length: count }, (_, i) => [at(i, 0), at(i, 1)]),
    );
  } catch (thrown) {
    throw asMistake(thrown, node);
  }
}

/** The outline lies at the fill's own depth, and must still pass. */
function withEqualDepths(env: Env): Env {
  const test = env.find<StateValue>('state', 'depth-func');
  return test?.args[0] === GL.LESS
    ? env.with('state', 'depth-func', { ...test, args: [GL.LEQUAL] })
    : env;
}

/** The cells in view: from the seed while they are large enough, and as one picture from afar. */
export class Grid implements Op {
  private readonly view: GridView;
  private readonly window: WindowTexture;
  private readonly seed: BufferSetting | undefined;
  private readonly meshTexture: DataTexture;
  private mesh!: SeedMesh;
  private meshedAt = -1;
  /** In device pixels. */
  private strokeWidth = 0;
  private strokeAlpha = 0;

  private readonly fill: CountedDraw;
  private readonly far: CountedDraw;
  /** Picking needs neither: it finds cells whatever their paint. */
  private readonly outline: CountedDraw | undefined;
  private readonly unblendedFill: CountedDraw | undefined;

  constructor(
    readonly node: SceneNode<GridValues>,
    outer: Env,
    compiler: Compiler,
    private readonly cells: Cells,
  ) {
    const space = new Space(outer, compiler.scene);
    if (!space.isFlat)
      throw new Mistake(
        'unsupported',
        'it needs a flat view, and has a 3D camera or transform. Draw it to a target, and show that on a plane.',
      );
    const view = (this.view = new GridView(new LocalView(space), TILINGS[node.values.tiling]));
    const forIds = drawsIds(outer);
    const atlas = forIds ? undefined : atlasIn(outer, node);
    this.seed = outer.find<BufferSetting>('buffer', 'seed');
    this.window = new WindowTexture(node, cells);
    this.meshTexture = compiler.scene.renderer!.own(new DataTexture(node, 'rgba32f'));

    let env = withUniforms(withShapeState(outer), node, space.reads, this.uniforms());
    env = this.meshTexture.bindIn(this.window.texture.bindIn(env, 'se_cells'), 'se_mesh');
    if (atlas) env = atlas.bindIn(env);
    const switches = blendSwitch(env) + defines({ IDS: forIds });
    const painted = switches + defines({ ATLAS: atlas });
    const draw = (within: Env, head: string, isFar?: boolean) =>
      new CountedDraw(
        node,
        withProgram(
          within,
          node,
          withAtlasGlsl(isFar ? farVertex : nearVertex, atlas),
          withAtlasGlsl(isFar ? farFragment : nearFragment, atlas),
          head,
        ),
        compiler,
        (instance) => ({
          node,
          instance,
          details: isFar ? view.cellAtPixel(instance) : view.cellNumbered(instance),
        }),
      );
    this.fill = draw(env, painted);
    this.far = draw(env, painted, true);
    this.far.vertices = 3;
    if (forIds) return;
    this.outline = draw(withEqualDepths(env), switches + defines({ OUTLINE: true }));
    if (!atlas && !outer.link('state', BLEND_FUNC.key))
      this.unblendedFill = draw(
        env.without('state', (name) => name === BLEND_FUNC.key),
        painted,
      );
  }

  private uniforms(): Record<string, Fill> {
    const { view, window, seed } = this;
    const { values } = this.node;
    const { pitch, shift, flips } = view.tiling;
    const lattice = [...pitch, shift, flips ? (seed ? 1 : 2) : 0];
    return {
      se_lattice: (out) => out.set(lattice),
      se_toClip: (out) => view.writeToClip(out),
      se_toWindow: (out) => view.writeToWindow(out, window),
      se_half: (out) => out.set(view.local.half),
      se_shift: (out) => (out[0] = view.level ? 0 : shift / pitch[0]),
      se_fill: (out) => out.set(values.fill),
      se_stroke: (out) => {
        out.set(values.stroke);
        out[3] = this.strokeAlpha;
      },
      se_width: (out) => {
        out[0] = Math.max(this.strokeWidth, 1) / 2;
        out[1] = 1 / view.cellPixels;
      },
      se_vertices: (out) => {
        out[0] = this.mesh.fillVertices;
        out[1] = this.mesh.outlineVertices;
      },
      se_first: (out) => {
        out[0] = view.left & 0xffff;
        out[1] = view.top & 0xffff;
        out[2] = view.left - window.left;
        out[3] = view.top - window.top;
      },
    };
  }

  run(frame: Frame): void {
    const { view, seed, outline } = this;
    const { cellSize, fill, stroke, strokeWidth } = this.node.values;
    // Uploads disturb what is bound.
    frame.setup = undefined;
    const seedChangedAt = seed ? contentsChangedAt(seed.store) : 0;
    if (seedChangedAt !== this.meshedAt) {
      this.mesh = seed ? meshOf(view.tiling, seed) : seedMesh(view.tiling);
      this.meshTexture.setRow(frame, this.mesh.numbers);
      this.meshedAt = seedChangedAt;
    }
    const ratio = view.local.update(frame).pixelRatio;
    const longestSide = frame.device.limit(GL.MAX_TEXTURE_SIZE) / (1 + 2 * MARGIN) - 4;
    this.strokeWidth = stroke[3] && strokeWidth * ratio;
    if (!view.update(cellSize, this.mesh, this.strokeWidth, longestSide)) return;
    this.cells.current();
    if (outline) this.window.follow(frame, view);

    if (!outline || fill[3] || !this.cells.tree.isEmpty) {
      const isOpaque = !this.cells.translucent && fill[3] % 1 === 0;
      if (!view.isNear) this.far.run(frame);
      else
        this.repeat(frame, (isOpaque && this.unblendedFill) || this.fill, this.mesh.fillVertices);
    }
    // Lines fade out before they would be all that shows, and thin ones by their width.
    const fade = Math.min(view.cellPixels / ratio / SMALLEST_CELL - 1, 1);
    this.strokeAlpha = stroke[3] * fade * Math.min(this.strokeWidth, 1);
    if (outline && view.isNear && this.strokeAlpha > 0)
      this.repeat(frame, outline, this.mesh.outlineVertices);
  }

  /** A row to an instance: without a GPU, an instance for each cell would cost twenty times as much. */
  private repeat(frame: Frame, draw: CountedDraw, vertices: number): void {
    draw.vertices = this.view.width * vertices;
    draw.instances = this.view.height;
    draw.run(frame);
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this.window.texture);
    if (this.seed) dependencies.readStore(this.seed.store);
    for (const draw of [this.fill, this.far, this.outline, this.unblendedFill])
      draw?.gather(dependencies);
  }
}
