import type { Dependencies } from '../compile/dependencies.js';
import type { Env } from '../compile/env.js';
import { GpuTexture } from '../gl/texture.js';
import type { Frame } from '../render/frame.js';
import type { SceneNode } from '../scene/scene-node.js';
import { formatNamed } from '../values/texture-formats.js';
import type { BufferStore } from './buffer-store.js';
import type { TextureContents } from './texture-contents.js';
import { TextureStore } from './texture-store.js';

/** When a buffer's numbers last changed, on either side. */
export const contentsChangedAt = ({ node, writtenAt, shapeChangedAt }: BufferStore): number =>
  Math.max(node.changedAt, writtenAt, shapeChangedAt);

/** Numbers that a shape lays out itself, for its shader to fetch. `refresh` runs before each use. */
export class DataTexture extends TextureStore {
  private texture: GpuTexture | undefined = undefined;
  private readonly description: TextureContents;

  constructor(
    node: SceneNode,
    private readonly format: string,
    private readonly refresh?: (frame: Frame, self: DataTexture) => void,
  ) {
    super(node as TextureStore['node'], '2d');
    this.description = {
      format: formatNamed(format),
      width: 0,
      height: 0,
      depth: 1,
      smooth: false,
    };
  }

  override get contents(): TextureContents {
    return this.description;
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

  override current(frame: Frame): GpuTexture {
    this.refresh?.(frame, this);
    return this.texture!;
  }

  /** The environment in which a sampler of this name reads it. */
  bindIn(env: Env, name: string): Env {
    return env.with('texture', name, { node: this.node, store: this, overrides: [] });
  }

  override gatherRead(dependencies: Dependencies): void {
    dependencies.kept.add(this);
  }

  override release(): void {
    this.texture?.delete();
    this.texture = undefined;
  }
}
