import {
  type Compiler,
  type Dependencies,
  enables,
  type Env,
  type Frame,
  GL,
  type Op,
  type SceneNode,
  statesIn,
  SURFACE,
} from '../../../src/index.js';
import {
  blendSwitch,
  CountedDraw,
  defines,
  LocalView,
  withProgram,
  withShapeState,
  withUniforms,
} from '../layer-2d/index.js';
import { drawsIds } from '../pickable/index.js';
import { Space } from '../space/index.js';
import { outside } from './baked-transforms.js';
import type { QuadItem } from './quad-item.js';
import type { QuadStyle, QuadTable, Span } from './quad-table.js';
import { quadFragment, quadVertex } from './quads.glsl.js';

function quadEnv(
  node: SceneNode,
  outer: Env,
  view: LocalView,
  { textures }: QuadTable,
  style: QuadStyle,
): Env {
  const { quads } = style;
  let env = withShapeState(outer, true);
  // The author's names mean nothing to these shaders.
  env.uniform = env.texture = env.buffer = env.sampler = env.block = undefined;
  for (const name in textures) env = textures[name].bindIn(env, name);
  env = withUniforms(env, node, view.space.reads, view.uniforms());
  let switches = '';
  if (style.extend) [env, switches] = style.extend(env, node, view);

  const states = statesIn(env);
  const head = `#define STRIDE ${quads.stride}\n${switches}${blendSwitch(env)}${defines({
    // The empty corners of a quad must not write depth or stencil.
    CUTOUT: enables(states, GL.DEPTH_TEST) ?? enables(states, GL.STENCIL_TEST),
    PICKING: drawsIds(env),
    MULTISAMPLED: env.get(SURFACE)!.multisampled,
  })}`;
  return withProgram(env, node, quadVertex + quads.vertex, quadFragment + quads.fragment, head);
}

/** The draw that all the quads of one table under one environment share. */
export class QuadDraw extends CountedDraw {
  /** The records that the next call draws. */
  span: Span | undefined = undefined;
  /** Whose the records were when it last drew. */
  private owners: readonly QuadItem[] = [];

  constructor(
    node: SceneNode,
    private readonly outer: Env,
    compiler: Compiler,
    readonly table: QuadTable,
    private readonly style: QuadStyle,
    private readonly view = new LocalView(new Space(outer, compiler.scene), true),
  ) {
    const identify = (id: number) => this.owners[id] && { node: this.owners[id].node, instance: 0 };
    super(node, quadEnv(node, outer, view, table, style), compiler, identify, table.indices);
  }

  override prepare(frame: Frame): void {
    const { table, span } = this;
    table.look?.(span!.items, this.view.update(frame), frame);
    // The table and its atlases may have grown into new GL objects.
    if (table.repack()) frame.setup = undefined;
    this.owners = table.owners;
    if (table.fault && !frame.faults.includes(table.fault)) frame.report(table.fault);
    this.first = span!.first * 6;
    this.vertices = span!.count * 6;
    super.prepare(frame);
  }

  override gather(dependencies: Dependencies): void {
    super.gather(dependencies);
    this.table.gather(dependencies);
    // The indices grow with other tags' quads, which is no reason to run a pass or a pick again.
    dependencies.inputs.delete(this.table.indices);
    dependencies.reads.delete(this.table.indices.owner);
  }

  release(): void {
    this.style.draws.delete(this.outer);
  }
}

/** Neighbours that one call draws. */
class QuadRun implements Op, Span {
  readonly node: SceneNode;
  first = 0;
  count = 0;

  constructor(
    private readonly draw: QuadDraw,
    readonly items: readonly QuadItem[],
  ) {
    this.node = items[0].node;
    draw.table.spans.add(this);
    draw.table.hasMoved = true;
  }

  run(frame: Frame): void {
    this.draw.span = this;
    this.draw.run(frame);
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this);
  }

  release(): void {
    const { table } = this.draw;
    table.spans.delete(this);
    table.hasMoved = true;
  }
}

/** One tag's quads. It only runs once it has been joined, with or without neighbours. */
class Quads implements Op {
  readonly node: SceneNode;

  constructor(
    private readonly item: QuadItem,
    readonly joins: QuadDraw,
  ) {
    this.node = item.node;
  }

  join(ops: Op[], dependencies: Dependencies): Op {
    const items = (ops as Quads[]).map(({ item }) => item);
    const run = this.node.scene!.renderer!.own(new QuadRun(this.joins, items));
    run.gather(dependencies);
    return run;
  }

  run(): void {}

  gather(dependencies: Dependencies): void {
    const { joins: draw } = this;
    if (!dependencies.kept.has(draw)) {
      dependencies.kept.add(draw);
      draw.gather(dependencies);
    }
    if (!dependencies.tracksNodes) return;
    dependencies.readNode(this.node);
    for (const part of this.item.parts) dependencies.readNode(part);
  }
}

/** The command of a tag that is drawn as quads. */
export function quadCommand<Item extends QuadItem>(
  { resource: item }: { resource: Item },
  env: Env,
  compiler: Compiler,
): Op | Op[] {
  const table = item.compile(compiler);
  if (!table) return [];
  if (item.table !== table) item.leaveTable();
  item.invalidate();
  env = outside(env, (item.bakedDepth = item.countBakeable()));
  const style = item.styleIn?.(env) ?? table;
  const { draws } = style;
  let draw = draws.get(env);
  if (draw) for (const warning of draw.setup.warnings) compiler.report(warning);
  else {
    draw = compiler.scene.renderer!.own(new QuadDraw(item.node, env, compiler, table, style));
    draws.set(env, draw);
  }
  return new Quads(item, draw);
}
