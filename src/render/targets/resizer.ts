import { copyImage } from '../../gl/blit.js';
import { GpuTexture } from '../../gl/texture.js';
import { runUtilityPass } from '../../gl/utility-pass.js';
import type { TextureStore } from '../../resources/texture-store.js';
import { tick } from '../../scene/ticks.js';
import type { Frame } from '../frame.js';
import { mergeFragment } from './resizer.glsl.js';

interface Size {
  width: number;
  height: number;
}

/** A copy of a 2D texture's first level, stretched to a size. */
function stretched(source: GpuTexture, { width, height }: Size): GpuTexture {
  const copy = new GpuTexture(source.device, { ...source.shape, width, height, levels: 1 });
  copyImage(source, 0, 0, copy, 0, 0);
  return copy;
}

/**
 * Carries a texture's history to each new size. Stretching loses detail, so the original is kept
 * aside, and comes back wherever nothing has been drawn since.
 */
export class Resizer {
  original: GpuTexture | undefined = undefined;
  /** When the texture was last filled from the original. */
  carriedAt = 0;
  /** How many times the original is longer than the texture, on the side where that is most. */
  shrinkage = 1;

  constructor(private readonly store: TextureStore) {}

  carry({ scene }: Frame, previous: GpuTexture, next: GpuTexture): void {
    const { shape } = next;
    if (shape.kind !== '2d') {
      for (let layer = 0; layer < shape.depth; layer++)
        copyImage(previous, 0, layer, next, 0, layer);
      return;
    }
    if (!this.original || this.store.image().writtenAt > this.carriedAt) {
      const latest = this.withDetail(previous);
      this.release();
      this.original = latest;
    }
    const { width, height } = this.original.shape;
    copyImage(this.original, 0, 0, next, 0, 0);
    this.carriedAt = tick();
    this.shrinkage = Math.max(width / shape.width, height / shape.height);
    scene.clock.restIfSqueezed(this.shrinkage);
    if (width === shape.width && height === shape.height) this.release();
  }

  /** The present contents, with the original's detail wherever nothing has been drawn since. */
  private withDetail(present: GpuTexture): GpuTexture {
    const { original } = this;
    const { device, shape } = present;
    if (!original || shape.format.depth) return stretched(present, shape);
    const before = stretched(original, shape);
    const merged = new GpuTexture(device, {
      ...before.shape,
      width: Math.max(shape.width, original.shape.width),
      height: Math.max(shape.height, original.shape.height),
    });
    merged.view().drawTo(1);
    runUtilityPass(
      device,
      mergeFragment(shape.format.base),
      [original, present, before],
      merged.shape,
    );
    before.delete();
    return merged;
  }

  /** Frees the original once it is of no more use. `wipes` says that the run starts with a clear. */
  beforeDrawing(wipes: boolean): void {
    if (this.original && (wipes || this.shrinkage <= 1)) this.release();
  }

  release(): void {
    this.original?.delete();
    this.original = undefined;
    this.shrinkage = 1;
  }
}
