import type { Dependencies } from '../../compile/dependencies.js';
import type { Op } from '../../compile/op.js';
import { Mistake } from '../../diagnostics/mistake.js';
import { copyPixels } from '../../gl/blit.js';
import { checkRegion } from '../../gl/target-checks.js';
import type { BufferStore } from '../../resources/buffer-store.js';
import { GpuWrites } from '../../resources/gpu-writes.js';
import type { SceneNode } from '../../scene/scene-node.js';
import type { Frame } from '../frame.js';
import { StoreWriters } from '../store-writers.js';
import { type TargetImage, textureOf } from '../targets/target-set.js';
import type { PixelSource } from './pixel-source.js';

export class TextureCopy implements Op {
  private readonly region = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 1 };

  constructor(
    readonly node: SceneNode<{ toX: number; toY: number }>,
    private readonly source: PixelSource,
    private readonly to: TargetImage,
  ) {
    StoreWriters.enlist(node);
    const from = source.format;
    const { format } = to.store.contents;
    // A copy may drop channels, and change nothing else.
    const kindOf = (name: string) => name.replace(/^rg?b?a?(?=\d)/, '');
    if (kindOf(from.name) !== kindOf(format.name) || format.channels > from.channels) {
      throw new Mistake(
        'type-mismatch',
        `${from.name} cannot be copied into ${format.name}. Give both one format, or use <draw-texture>.`,
      );
    }
    if (source.image === to)
      throw new Mistake('state-conflict', 'a texture cannot be copied onto itself.');
  }

  run(frame: Frame): void {
    const { to, region } = this;
    const texture = textureOf(frame, to);
    const { x, y, width, height } = this.source.bind(frame);
    region.x = this.node.values.toX;
    region.y = this.node.values.toY;
    region.z = to.layer;
    region.width = width;
    region.height = height;
    checkRegion(region, texture.widthAt(to.level), texture.heightAt(to.level));
    copyPixels(texture, to.level, x, y, region);
    if (to.level === 0) to.store.refreshMipmaps();
    to.markWritten(false, to.store.holdsHistory);
  }

  gather(dependencies: Dependencies): void {
    this.source.gather(dependencies);
    dependencies.outputs.add(this.to);
    dependencies.readNode(this.to.store.owner);
  }
}

export class BufferCopy implements Op {
  constructor(
    readonly node: SceneNode<{ fromOffset: number; toOffset: number; count?: number }>,
    private readonly from: BufferStore,
    private readonly to: BufferStore,
  ) {
    GpuWrites.to(to);
    StoreWriters.enlist(node);
  }

  run(frame: Frame): void {
    const { from, to } = this;
    const { fromOffset, toOffset, count = from.length - fromOffset } = this.node.values;
    if (from.type !== to.type)
      throw new Mistake(
        'type-mismatch',
        `${from.type} data cannot be copied into ${to.type}. Give both one type.`,
      );
    if (count < 0 || fromOffset + count > from.length || toOffset + count > to.length) {
      throw new Mistake(
        'out-of-range',
        `${count} numbers from offset ${fromOffset} of ${from.length} do not fit at offset ${toOffset} of ${to.length}.`,
      );
    }
    if (from === to && Math.abs(fromOffset - toOffset) < count)
      throw new Mistake('state-conflict', 'the two ranges of one buffer overlap.');
    const bytes = from.data.BYTES_PER_ELEMENT;
    frame.setup = undefined;
    to.current(frame.device).copyFrom(
      from.current(frame.device),
      fromOffset * bytes,
      toOffset * bytes,
      count * bytes,
    );
  }

  gather(dependencies: Dependencies): void {
    dependencies.readStore(this.from);
    dependencies.outputs.add(this.to.image());
    dependencies.readNode(this.to.owner);
  }
}
