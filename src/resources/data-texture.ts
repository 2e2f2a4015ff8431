import type { Dependencies } from '../compile/dependencies.js';
import type { Env } from '../compile/env.js';
import { GpuTexture } from '../gl/texture.js';
import { withTexture } from '../render/draws/texture-units.js';
import type { Frame } from '../render/frame.js';
import { formatNamed } from '../values/texture-formats.js';
import type { BufferStore } from './buffer-store.js';
import { type Owner, Store } from './store.js';
import type { Texture, TextureFacts } from './texture.js';

/** When a buffer's numbers last changed, on either side. */
export const contentsChangedAt = ({ owner, writtenAt, shapeChangedAt }: BufferStore): number =>
  Math.max(owner.changedAt, writtenAt, shapeChangedAt);

/** A 2D texture that its maker fills, for a shader to fetch from. `refresh` runs before each use. */
export class DataTexture extends Store implements Texture {
  readonly kind = '2d';
  readonly contents: TextureFacts;
  private texture: GpuTexture | undefined = undefined;

  constructor(
    owner: Owner | undefined,
    private readonly format: string,
    private readonly refresh?: (frame: Frame, self: DataTexture) => void,
  ) {
    super(owner);
    this.contents = { format: formatNamed(format), smooth: false };
  }

  /** A texture of at least this size. What it held is lost if it has to be made anew. */
  reserve({ device }: Frame, width: number, height: number, name = this.format): GpuTexture {
    const format = formatNamed(name);
    const old = this.texture?.shape;
    if (old?.format !== format || old.width < width || old.height < height) {
      this.release();
      this.texture = new GpuTexture(device, {
        kind: '2d',
        format,
        width,
        height,
        depth: 1,
        levels: 1,
      });
    }
    return this.texture!;
  }

  /** Makes it one row of four-number texels. */
  setRow(frame: Frame, numbers: readonly number[]): void {
    const width = numbers.length / 4;
    const row = { x: 0, y: 0, z: 0, width, height: 1, depth: 1 };
    this.reserve(frame, width, 1).uploadData(new Float32Array(numbers), row);
  }

  current(frame: Frame): GpuTexture {
    this.refresh?.(frame, this);
    return this.texture!;
  }

  override follow(frame: Frame): void {
    try {
      this.current(frame);
    } catch {
      // The command that reads it meets the same mistake, and reports it.
    }
  }

  /** The environment in which a sampler of this name reads it. */
  bindIn(env: Env, name: string): Env {
    return withTexture(env, name, this);
  }

  gatherRead(dependencies: Dependencies): void {
    dependencies.kept.add(this);
  }

  release(): void {
    this.texture?.delete();
    this.texture = undefined;
  }
}
