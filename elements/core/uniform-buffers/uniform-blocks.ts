import type { Compiler } from '../../../src/compile/compiler.js';
import type { Dependencies, Kept } from '../../../src/compile/dependencies.js';
import { type Env, type Link, linksOf, valueOf } from '../../../src/compile/env.js';
import { unknownName } from '../../../src/compile/misspellings.js';
import { Mistake, quote, UnsetInput } from '../../../src/diagnostics/mistake.js';
import type { GpuBuffer } from '../../../src/gl/buffer.js';
import type { Device } from '../../../src/gl/device.js';
import { DirtyRanges } from '../../../src/gl/dirty-ranges.js';
import type { BlockLayout, BlockMember } from '../../../src/gl/reflection.js';
import { heap } from '../../../src/gl/uniform-heap.js';
import type { Computed } from '../../../src/render/draws/computed.js';
import type { BoundBlock } from '../../../src/render/draws/draw-setup.js';
import { UniformBinder, type UniformSource } from '../../../src/render/draws/uniform-binder.js';
import type { Frame } from '../../../src/render/frame.js';
import type { BufferStore } from '../../../src/resources/buffer-store.js';
import type { Linked } from '../../../src/resources/program-resource.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { GL } from '../../../src/values/gl-constants.js';

/** What a `uniform-buffer` puts in scope: values to pack, or a buffer that is packed already. */
export interface BlockSetting {
  node: SceneNode;
  members?: Link;
  raw?: { store: BufferStore; offset: number };
  /** By layout, shared by all programs that declare the block alike. */
  packed: Map<string, object>;
}

/** The values of a block, laid out as the shader's reflection says. */
class PackedBlock implements BoundBlock, Kept {
  private readonly words: Int32Array;
  private readonly dirty = new DirtyRanges();
  private readonly members: { member: BlockMember; slot: number; stamp: number }[] = [];
  private readonly sources: UniformSource[] = [];
  private readonly computed: Computed[];
  private buffer?: GpuBuffer;

  constructor(
    private readonly node: SceneNode,
    layout: BlockLayout,
    linked: Linked,
    env: Env,
  ) {
    const binder = new UniformBinder(node, linked, env, (source) => this.sources.push(source));
    for (const member of layout.members) {
      const slot = binder.bind(member);
      if (slot !== undefined) this.members.push({ member, slot, stamp: -1 });
    }
    this.computed = binder.computed ?? [];
    this.words = new Int32Array(layout.bytes / 4);
  }

  private pack(
    { type, count, offset, arrayStride, matrixStride, rowMajor }: BlockMember,
    slot: number,
  ): void {
    const { words, dirty } = this;
    for (let element = 0; element < count; element++) {
      for (let column = 0; column < type.columns; column++) {
        for (let row = 0; row < type.rows; row++) {
          const at =
            offset +
            element * arrayStride +
            (rowMajor ? row * matrixStride + column : column * matrixStride + row);
          if (words[at] !== (words[at] = heap.ints[slot++])) dirty.add(at, at + 1);
        }
      }
    }
  }

  bind(frame: Frame, index: number): void {
    const { device } = frame;
    const { members, computed, words, dirty } = this;
    device.cause = this.node;
    for (let i = 0; i < computed.length; i++) computed[i].refresh(frame);
    for (let i = 0; i < members.length; i++) {
      const entry = members[i];
      if (entry.stamp !== (entry.stamp = heap.ints[entry.slot - 1]))
        this.pack(entry.member, entry.slot);
    }
    if (!this.buffer)
      (this.buffer = device.buffers.take(
        GL.UNIFORM_BUFFER,
        GL.DYNAMIC_DRAW,
        words.byteLength,
      )).reserve(words.byteLength);
    if (!dirty.isEmpty) dirty.flush(this.buffer, words, words.length);
    device.bindings.uniformBuffer(index, this.buffer.handle);
  }

  gather(dependencies: Dependencies): void {
    dependencies.kept.add(this);
    for (const each of [...this.sources, ...this.computed]) each.gather(dependencies);
  }

  release(): void {
    this.buffer?.device.buffers.give(this.buffer);
  }
}

function rawBlock(
  device: Device,
  node: SceneNode,
  { store, offset }: NonNullable<BlockSetting['raw']>,
  { bytes, name }: BlockLayout,
): BoundBlock {
  const alignment = device.limit(GL.UNIFORM_BUFFER_OFFSET_ALIGNMENT);
  return {
    gather: (dependencies) => dependencies.readStore(store),
    bind(_, index) {
      const start = offset * store.data.BYTES_PER_ELEMENT;
      if (start % alignment)
        throw new Mistake(
          'bad-value',
          `expected an offset at a multiple of ${alignment} bytes, found ${start}.`,
          { culprit: node },
        );
      if (start + bytes > store.bytes) {
        throw new Mistake(
          'out-of-range',
          `the block ${name} takes ${bytes} bytes, and the buffer has ${store.bytes - start} from the offset on.`,
          { culprit: node },
        );
      }
      device.cause = node;
      device.bindings.uniformBuffer(index, store.current(device).handle, start, bytes);
    },
  };
}

/** What feeds one uniform block of a program. */
export function bindBlock(
  layout: BlockLayout,
  compiler: Compiler,
  linked: Linked,
  env: Env,
  program: SceneNode,
  warnings: Mistake[],
): BoundBlock {
  const renderer = compiler.scene.renderer!;
  const setting = env.find<BlockSetting>('block', layout.name);
  if (setting?.raw) return rawBlock(compiler.device, setting.node, setting.raw, layout);
  const members = env.without('uniform', (name) => name[0] !== '#');
  if (!setting) {
    const message = `the block ${quote(layout.name)} has no <uniform-buffer name="${layout.name}"> in scope, so it reads zero.`;
    warnings.push(new UnsetInput('missing-buffer', message, program));
    return renderer.own(new PackedBlock(program, layout, linked, members));
  }

  const names = layout.members.map(({ name }) => name);
  const rootOf = (name: string) => name.split(/[.[]/)[0];
  const inner = linksOf(setting.members).reduceRight((scope, link) => {
    valueOf(link);
    const isMember =
      linked.declares(link.name) && names.some((name) => rootOf(name) === rootOf(link.name));
    if (!isMember) throw unknownName(link.node!, link.name, names);
    return scope.with('uniform', link.name, link.value, link.node);
  }, members);
  const create = () => new PackedBlock(setting.node, layout, linked, inner);
  // Members that fill themselves depend on where the draw stands.
  const given = linksOf(setting.members).map(({ name }) => rootOf(name));
  if (!names.every((name) => given.includes(rootOf(name)))) return renderer.own(create());
  if (!setting.packed.has(layout.signature)) setting.packed.set(layout.signature, {});
  return renderer.share(setting.packed.get(layout.signature), create);
}
