import {
  type BufferSetting,
  BufferStore,
  type Compiler,
  type Dependencies,
  Draw,
  drawArrays,
  drawElements,
  type Frame,
  type Kept,
  Mistake,
  type Op,
  type ProgramSource,
  REWRITE,
  runOps,
  type SceneNode,
  warning,
} from '../../../src/index.js';
import {
  ObjectLayout,
  OBJECTS_SAMPLER,
  rootOf,
  SOURCE_INPUT,
  withObjectNumbers,
} from './batch-shaders.js';
import { isPerVertex, MergedGeometry } from './merged-geometry.js';
import { ObjectTable } from './object-table.js';

/** Past this, the shaders that unpack an object's values take too long to compile. */
const MOST_NUMBERS = 4096;

/** A batch's buffers and texture. They pass to the batch that takes its place after an edit. */
export class BatchStorage implements Kept {
  readonly table: ObjectTable;
  readonly indices: BufferStore;
  private readonly buffers: BufferStore[] = [];

  constructor(private readonly node: SceneNode) {
    this.table = new ObjectTable(node);
    this.indices = new BufferStore(node, { isIndex: true });
  }

  take(count: number): BufferStore[] {
    const { buffers } = this;
    while (buffers.length < count) buffers.push(new BufferStore(this.node));
    return buffers.slice(0, count);
  }

  release(): void {
    for (const store of [this.table.records, this.indices, ...this.buffers]) store.release();
  }
}

export const notBatched = (reason: string, culprit: SceneNode): Mistake =>
  warning('not-batched', `the draws go one by one, because ${reason}.`, culprit);

/** The uniforms that differ. GLSL cannot split a struct, so one member takes the others along. */
function layoutOf([first, ...others]: readonly Draw[]): ObjectLayout {
  const { uniforms, linked } = first.setup;
  const roots = uniforms
    .filter((_, i) => others.some(({ slots }) => slots[i] !== first.slots[i]))
    .map(({ name }) => rootOf(name));
  const fields = uniforms.filter(({ name }) => roots.includes(rootOf(name)));
  return new ObjectLayout(fields, linked.source);
}

/** The draw that stands for all. Its counts are the merged geometry's, so it has none of its own. */
class MergedDraw extends Draw {
  /** A misspelt name mutes the objects that it was meant for, and no others. */
  override mute(): void {}
}

/** Neighbouring draws that differ only in uniforms and ranges, as one draw. */
export class Batch implements Op {
  private readonly merged: Draw;
  private readonly geometry: MergedGeometry;
  private obstacle?: Mistake;

  /** Throws if the shaders cannot be made to read the values from a texture. */
  constructor(
    readonly node: SceneNode,
    readonly draws: readonly Draw[],
    readonly storage: BatchStorage,
    compiler: Compiler,
  ) {
    const layout = layoutOf(draws);
    if (layout.texels * 4 > MOST_NUMBERS)
      throw new Mistake('limit', `more than ${MOST_NUMBERS} numbers differ for each`);
    const streams = draws[0].setup.geometry.streams.filter(isPerVertex);
    const [sources, ...copies] = storage.take(streams.length + 1);
    const { table, indices } = storage;
    compiler.scene.renderer!.own(storage);
    table.take(draws, layout);

    let { env } = draws[0];
    const outer = env.get(REWRITE);
    const rewrite = {
      key: `batch ${layout.key} ${outer?.key}`,
      apply(source: ProgramSource) {
        // The other rewrite may read `se_instance`, and may add uniforms that differ.
        source = withObjectNumbers(source);
        return layout.rewrite(outer?.apply(source) ?? source);
      },
    };
    env = table.records.bindIn(env.set(REWRITE, rewrite), OBJECTS_SAMPLER);
    const feed = (store: BufferStore, name: string, size: number, normalized = false) => {
      const attributes = [{ node, name, size, normalized }];
      const setting: BufferSetting = { store, attributes, divisor: 0, constant: false };
      env = env.with('buffer', name, setting);
    };
    feed(sources, SOURCE_INPUT, 2);
    streams.forEach(({ input, size, normalized }, i) =>
      feed(copies[i], input.name, size, normalized),
    );

    this.geometry = new MergedGeometry(draws, sources, indices, copies);
    this.merged = new MergedDraw(node, env, compiler, {
      range: { mode: 'points', first: 0, count: 0 },
      indices,
      identify: (object) =>
        draws[object] && { node: draws[object].node, instance: 0, draw: draws[object] },
    });
  }

  run(frame: Frame): void {
    const { geometry, merged } = this;
    const { device } = frame;
    geometry.update(frame);
    const { obstacle, faults, parts } = geometry;
    if (obstacle) {
      if (!this.obstacle?.message.includes(obstacle))
        this.obstacle = notBatched(obstacle, this.node);
      frame.report(this.obstacle);
      return runOps(this.draws, frame);
    }
    for (let i = 0; i < faults.length; i++) frame.report(faults[i]);
    if (!parts.length) return;

    // An upload disturbs the texture bindings.
    frame.setup = undefined;
    this.storage.table.pack(frame);
    merged.prepare(frame);
    const { slots, setup } = merged;
    for (let i = 0; i < slots.length; i++) setup.uniforms[i].send(device, slots[i]);
    for (let i = 0; i < parts.length; i++) {
      const { mode, first, count } = parts[i];
      if (geometry.isIndexed) drawElements(device, mode, 4, first, count, -1);
      else drawArrays(device, mode, first, count, -1);
    }
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this.storage);
    for (const draw of this.draws) draw.gather(dependencies);
    this.merged.gather(dependencies);
  }
}
