import {
  BLEND_FUNC,
  type Compiler,
  contentsChangedAt,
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
  withoutDepthWrites,
  withProgram,
  withShapeState,
  withUniforms,
} from '../layer-2d/index.js';
import { drawsIds } from '../pickable/index.js';
import { showsRounding } from '../point-buffers/index.js';
import { pullSwitches, withPulledStreams } from '../pulled-buffers/index.js';
import { Space, UNPACKING } from '../space/index.js';
import { DistanceTable } from './distance-table.js';
import { join } from './joining.js';
import { LineBuffers } from './line-buffers.js';
import { LinePoints } from './line-points.js';
import { dashPattern, isJoined, isTranslucent, type LineValues } from './line-values.js';
import { LineView } from './line-view.js';
import { lineFragment, lineVertex } from './lines.glsl.js';
import { QuadIndices } from './quad-indices.js';
import { SegmentTable } from './segment-table.js';

/** One draw of many segments, each a quad whose shaders fetch its ends from the buffers. */
export class Lines implements Op {
  private readonly view: LineView;
  private readonly buffers: LineBuffers;
  private readonly segments: SegmentTable;
  private readonly distances: DistanceTable | undefined;
  private readonly quads: QuadIndices;
  private readonly draws: CountedDraw[];
  private points!: LinePoints;
  private joinedAt = -1;
  private measuredAt = -1;
  /** Other rows may come with the same numbers. */
  private joinedRows: unknown = undefined;

  constructor(
    readonly node: SceneNode<LineValues>,
    outer: Env,
    compiler: Compiler,
  ) {
    const { values } = node;
    const renderer = compiler.scene.renderer!;
    const space = new Space(outer, compiler.scene);
    let env = withShapeState(outer);
    const buffers = (this.buffers = new LineBuffers(node, env, compiler, space));
    const unpacking = env.get(UNPACKING);
    const isPacked =
      buffers.position.normalized && unpacking?.position === env.find('buffer', 'position');
    this.view = new LineView(
      new LocalView(space),
      values,
      isPacked ? unpacking?.matrix : undefined,
    );

    const { arrow, edges, along } = values;
    const isDashed = dashPattern(values);
    this.quads = renderer.share('quad indices', () => new QuadIndices());
    this.segments = renderer.own(new SegmentTable());
    env = this.segments.bindIn(env, 'se_segments');
    if (isJoined(values) && (isDashed || arrow !== 'none')) {
      this.distances = renderer.own(new DistanceTable());
      env = this.distances.bindIn(env, 'se_distances');
    }
    env = withPulledStreams(env, node, buffers.streams);
    env = withUniforms(env, node, space.reads, this.view.uniforms());

    const states = statesIn(env);
    const testsDepth = enables(states, GL.DEPTH_TEST);
    // If a line's faint rim wrote depth, it would cut a pale gap in what is drawn behind it later.
    const isSplit = testsDepth && !drawsIds(env);
    const ownBlend = outer.link('state', BLEND_FUNC.key);
    const switches =
      blendSwitch(env) +
      pullSwitches(buffers.streams) +
      defines({
        WIDTHS: buffers.has('width'),
        COLORS: buffers.has('color'),
        REMAINDERS: buffers.remainders,
        ALONG: along,
        NORMALS: along === 'normal',
        JOINED: isJoined(values),
        MEASURED: this.distances,
        DASHED: isDashed,
        ARROWS: arrow !== 'none',
        START_ARROW: arrow === 'start' || arrow === 'both',
        END_ARROW: arrow === 'end' || arrow === 'both',
        ROUND: edges,
        LIFTED: edges && testsDepth && !space.isFlat,
        DEPTH: testsDepth,
        MULTISAMPLED: env.get(SURFACE)!.multisampled,
        SPLIT: isSplit,
        CUTOUT: testsDepth ?? enables(states, GL.STENCIL_TEST),
        OWN_BLEND: ownBlend,
        // Software renderers pay for code that does not run, so opaque lines leave this out.
        OVERLAPS:
          isJoined(values) &&
          (ownBlend || buffers.hasAlphas || isTranslucent(values)) &&
          !drawsIds(env),
      });
    env = withProgram(env, node, lineVertex, lineFragment, switches);
    const identify = (instance: number) => ({ node, instance });
    const rim = () =>
      withUniforms(withoutDepthWrites(env), node, [], { se_isRim: (out) => (out[0] = 1) });
    env = withUniforms(env, node, [], { se_isRim: (out) => (out[0] = 0) });
    this.draws = (isSplit ? [env, rim()] : [env]).map(
      (each) => new CountedDraw(node, each, compiler, identify, this.quads),
    );
  }

  run(frame: Frame): void {
    const { buffers, view, segments } = this;
    const local = view.local.update(frame);
    if (buffers.remainders?.update(showsRounding(local))) frame.setup = undefined;
    buffers.check.prepare(frame);
    if (!buffers.check.count) return;
    this.listSegments();
    if (!segments.count) return;
    if (this.distances && this.measuredAt !== local.changedAt) {
      this.distances.measure(segments, this.points, view.toClip, local.half, view.period);
      this.measuredAt = local.changedAt;
    }
    for (const draw of this.draws) {
      draw.vertices = this.quads.reserve(segments.count);
      draw.run(frame);
    }
  }

  /** Lists the segments again, if what they come from has changed. */
  private listSegments(): void {
    const { check, position, indices, remainders } = this.buffers;
    const { values } = this.node;
    const { store } = position;
    const { vertices } = check.setup.geometry;
    const changedAt = Math.max(
      // What the GPU writes is not looked at.
      store.writtenByGpu ? store.shapeChangedAt : contentsChangedAt(store),
      indices ? contentsChangedAt(indices) : 0,
      remainders?.store.shapeChangedAt ?? 0,
    );
    const rows = values.series && store.source?.record;
    const isSame =
      changedAt === this.joinedAt && rows === this.joinedRows && vertices === this.points.count;
    if (isSame && !(store.writtenByGpu && this.points.areKnown)) return;
    this.joinedAt = this.measuredAt = -1;
    this.points = new LinePoints(position, vertices, remainders?.store);
    join(this.segments, values, this.points, store, indices);
    this.joinedAt = changedAt;
    this.joinedRows = rows;
  }

  gather(dependencies: Dependencies): void {
    const { buffers, quads } = this;
    buffers.check.gather(dependencies);
    for (const draw of this.draws) draw.gather(dependencies);
    dependencies.kept.add(quads);
    if (buffers.remainders) dependencies.kept.add(buffers.remainders);
    // The indices grow with other tags' lines, which is no reason to run a pass or a pick again.
    dependencies.inputs.delete(quads);
    dependencies.reads.delete(quads.owner);
  }
}
