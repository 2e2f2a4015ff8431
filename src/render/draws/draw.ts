import type { Compiler } from '../../compile/compiler.js';
import type { Dependencies } from '../../compile/dependencies.js';
import type { Env, Link } from '../../compile/env.js';
import type { Op } from '../../compile/op.js';
import { explain } from '../../extensions/explainer.js';
import { Mistake, warning } from '../../diagnostics/mistake.js';
import { drawArrays, drawElements } from '../../gl/commands.js';
import type { BufferStore } from '../../resources/buffer-store.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { tick } from '../../scene/ticks.js';
import { constantOf } from '../../values/gl-constants.js';
import type { Frame } from '../frame.js';
import type { Computed } from './computed.js';
import { DrawSetup } from './draw-setup.js';
import { UniformBinder, type UniformSource } from './uniform-binder.js';

export const MODES = [
  'points',
  'lines',
  'line-loop',
  'line-strip',
  'triangles',
  'triangle-strip',
  'triangle-fan',
] as const;
const MODE_CONSTANTS = new Map(MODES.map((mode) => [mode, constantOf(mode)]));

/** Without `count` or `instances`, a draw takes as many as the buffers hold. */
export interface DrawRange {
  mode: (typeof MODES)[number];
  first: number;
  count?: number;
  instances?: number;
}

/** What a `Draw` draws, and how its parts are told apart. */
export interface DrawOptions {
  /** Read again whenever `scene.rangesChangedAt` moves. */
  range: DrawRange;
  indices?: BufferStore;
  instanced?: boolean;
  /**
   * For a draw of many things: says which one a number stands for. The number is the vertex
   * shader's global `int se_instance` if it declares one, and otherwise `gl_InstanceID`.
   */
  identify?(id: number): Picked | undefined;
}

/** What a pick found. `details` go onto the pointer event. */
export interface Picked {
  node: SceneNode;
  instance: number;
  details?: object;
  /** Inside a batch, the node's own draw, which tells the replays of one node apart. */
  draw?: Draw;
}

/** One draw call: a setup that it shares, a heap slot for each uniform, and its counts. */
export class Draw implements Op {
  readonly setup: DrawSetup;
  readonly slots: number[];
  readonly computed: Computed[] | undefined;
  /** The arguments of the call, good as of `measuredAt`. Plain draws have -1 instances. */
  mode = 0;
  first = 0;
  count = 0;
  instances = -1;
  private measuredAt = -1;
  /** A warning about its counts. */
  private countWarning: Mistake | undefined = undefined;
  /** It draws nothing, because a setting that was meant for it is misspelt. */
  muted = false;
  /** Names in scope that the program does not declare. */
  readonly undeclared: Link[] | undefined;
  /** @internal */
  readonly hasUnsetInputs: boolean;
  readonly identify: DrawOptions['identify'];
  private readonly range: DrawRange;
  readonly instanced: boolean;

  constructor(
    readonly node: SceneNode,
    readonly env: Env,
    compiler: Compiler,
    { range, indices, instanced = false, identify }: DrawOptions,
  ) {
    const setup = (this.setup = DrawSetup.for(node, env, compiler, indices));
    const { linked } = setup;
    const binder = new UniformBinder(node, linked, env);
    this.slots = setup.uniforms.map((uniform) => binder.bind(uniform) ?? uniform.zero);
    this.computed = binder.computed;
    let { undeclared } = setup;
    for (let link = env.uniform; link; link = link.next) {
      if (link.node && !linked.declares(link.name)) undeclared = [...(undeclared ?? []), link];
    }
    this.undeclared = undeclared;
    this.hasUnsetInputs = binder.hasUnset || setup.hasUnsetInputs;
    this.range = range;
    this.identify = identify;
    this.instanced = instanced;
  }

  mute(muted: boolean): void {
    if (muted === this.muted) return;
    this.muted = muted;
    this.node.scene!.rangesChangedAt = tick();
    this.node.markChanged();
  }

  /** Sets the device up for this draw, and works out the arguments of its call. */
  prepare(frame: Frame): void {
    const { setup, computed } = this;
    if (computed) for (let i = 0; i < computed.length; i++) computed[i].refresh(frame);
    if (frame.setup !== setup) setup.apply(frame);
    if (!this.measure()) frame.report(this.countWarning!);
  }

  run(frame: Frame): void {
    this.prepare(frame);
    this.send(frame);
  }

  /** Makes the call, once it is prepared. */
  send(frame: Frame): void {
    const { setup, slots, count, instances } = this;
    if (count === 0) return;
    const { device } = frame;
    const { uniforms, capture } = setup;
    if (device.trace) this.sendTraced(frame);
    else for (let i = 0; i < slots.length; i++) uniforms[i].send(device, slots[i]);

    const { indices } = setup.geometry;
    capture?.beginDraw(frame, this);
    if (indices) {
      const bytes = indices.data.BYTES_PER_ELEMENT;
      drawElements(device, this.mode, bytes, this.first, count, instances);
    } else drawArrays(device, this.mode, this.first, count, instances);
    capture?.endDraw(frame);
  }

  /** Finding the tag behind each uniform is slow, so only a trace does it. */
  private sendTraced({ device }: Frame): void {
    this.setup.uniforms.forEach((uniform, i) => {
      const source = this.env.link<UniformSource>('uniform', uniform.name)?.value;
      device.cause = source && 'node' in source ? source.node : this.node;
      uniform.send(device, this.slots[i]);
    });
    device.cause = this.node;
  }

  /** Works out the arguments of the call, once the setup is applied. False if it has a warning about them. */
  measure(): boolean {
    if (this.measuredAt !== this.setup.changedAt) this.remeasure();
    return !this.countWarning;
  }

  private remeasure(): void {
    const { range, setup, instanced } = this;
    const { geometry } = setup;
    const { indices, vertices } = geometry;
    const { mode, first } = range;
    const available = indices ? indices.length : vertices;
    if (range.count === undefined && available === Infinity) {
      throw explain(new Mistake('missing-value'), 'missingCount');
    }
    const count = range.count ?? Math.max(0, available - first);
    if (first + count > available) {
      const stream = indices ? undefined : geometry.shortest;
      throw explain(new Mistake('out-of-range'), 'countPastEnd', first, count, available, stream);
    }
    if (indices && indices.indexBound >= vertices) {
      const largest = indices.largestIn(first, first + count);
      if (largest >= vertices) {
        const mistake = new Mistake('out-of-range', '', { culprit: indices.owner });
        throw explain(mistake, 'indexPastEnd', largest, vertices, geometry.shortest!);
      }
    }

    const instances = instanced
      ? (range.instances ?? geometry.instances)
      : Math.min(1, geometry.instances);
    if (instances === Infinity) throw explain(new Mistake('missing-value'), 'missingInstances');
    if (instances > geometry.instances) {
      throw explain(
        new Mistake('out-of-range'),
        'instancesPastEnd',
        instances,
        geometry.instances,
        geometry.shortestPerInstance!,
      );
    }

    this.mode = MODE_CONSTANTS.get(mode)!;
    this.first = first;
    this.count = this.muted || !instances ? 0 : count;
    this.instances = instanced ? instances : -1;

    const least = mode === 'points' ? 1 : mode[0] === 'l' ? 2 : 3;
    const countWarning =
      (range.count === undefined && !indices && geometry.unevenVertices) ||
      (instanced && range.instances === undefined && geometry.unevenInstances) ||
      (!indices && mode === 'triangles' && geometry.shortest?.store.needsIndices) ||
      (count > 0 &&
        count < least &&
        !geometry.shortest?.store.grows &&
        explain(warning('draws-nothing', '', this.node), 'tooFewVertices', mode, least, count));
    this.countWarning = countWarning || undefined;
    this.measuredAt = setup.changedAt;
  }

  gather(dependencies: Dependencies): void {
    dependencies.draws.push(this);
    if (this.undeclared) dependencies.withUndeclared.push(this);
    this.setup.gather(dependencies);
    this.computed?.forEach((value) => value.gather(dependencies));
    if (!dependencies.tracksNodes) return;
    dependencies.readNode(this.node);
    const { linked } = this.setup;
    for (let link = this.env.uniform; link; link = link.next) {
      if (link.name[0] !== '#' && !(link.value instanceof Error) && linked.declares(link.name))
        (link.value as UniformSource).gather(dependencies);
    }
  }
}
