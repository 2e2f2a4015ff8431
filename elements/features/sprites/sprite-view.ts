import type { Fill, Frame } from '../../../src/index.js';
import type { LocalView } from '../layer-2d/index.js';

export interface SpriteSizes {
  radius: number;
  units: 'world' | 'pixels';
  minRadius: number;
  maxRadius?: number;
}

/** How sprites are seen: their size on the screen, and the planes round the view. */
export class SpriteView {
  private readonly planes: Float64Array;
  /** The radius, device pixels to its unit, and the least and the most device pixels. */
  private readonly size = new Float64Array(4);

  constructor(
    readonly view: LocalView,
    private readonly sizes: SpriteSizes,
  ) {
    this.planes = new Float64Array(view.space.isFlat ? 16 : 24);
  }

  uniforms(): Record<string, Fill> {
    const shared = this.view.uniforms();
    return {
      ...shared,
      se_toClip: (out, frame) => {
        shared.se_toClip(out, frame);
        // In 2D, a point's third number is no depth.
        if (this.view.space.isFlat) out[10] = 0;
      },
      se_size: (out) => out.set(this.size),
    };
  }

  update(frame: Frame): void {
    const { view, sizes, size } = this;
    const { space, toClip: m, half, pixelRatio: ratio } = view.update(frame);
    size[0] = sizes.radius;
    if (sizes.units === 'pixels') size[1] = ratio;
    else if (space.isFlat) size[1] = view.pixelsPerUnit;
    else size[1] = Math.sqrt(m[1] ** 2 + m[5] ** 2 + m[9] ** 2) * half[1];
    size[2] = sizes.minRadius * ratio;
    size[3] = (sizes.maxRadius ?? 1e30) * ratio;
  }

  /** Whether a sprite could cover more than a square of this side, in device pixels. */
  mayExceed(side: number, data: { largestRadius?: number }): boolean {
    const { toClip: m, half } = this.view;
    const { size, sizes } = this;
    const most = (side - 1) / 2;
    if (2 * Math.max(half[0], half[1]) <= side || size[3] <= most) return false;
    const nearest = sizes.units === 'pixels' ? 1 : m[3] || m[7] || m[11] ? 0 : m[15];
    return size[2] > most || (data.largestRadius ?? size[0]) * size[1] > most * nearest;
  }

  /** The sides of the view, moved out by as much as the largest sprite reaches. */
  bounds(largestRadius = this.size[0]): Float64Array {
    const { toClip: m, half } = this.view;
    const { size, planes } = this;
    const reach = largestRadius * size[1];
    const isFixed = this.sizes.units === 'pixels';
    const pixels = Math.max(size[2], isFixed ? reach : 0) + 2;
    for (let p = 0; p < planes.length; p += 4) {
      const axis = p >> 3;
      const sign = p & 4 ? 1 : -1;
      // Depth has no margin but one for rounding.
      const spread = 1 + (axis < 2 ? pixels / half[axis] : 1e-5);
      for (let k = 0; k < 4; k++) planes[p + k] = m[4 * k + 3] * spread + sign * m[4 * k + axis];
      if (axis < 2 && !isFixed) planes[p + 3] += reach / half[axis];
    }
    return planes;
  }
}
