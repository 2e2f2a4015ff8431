import { mat4 } from 'gl-matrix';
import type { Fill } from '../draws/computed.js';
import type { Frame } from '../frame.js';
import type { Space } from '../space/space.js';

export interface SpriteSizes {
  radius: number;
  units: 'world' | 'pixels';
  minRadius: number;
  maxRadius?: number;
}

const inverse = new Float64Array(16);

/** How sprites are seen: their matrix, their size on the screen and the planes round the view. */
export class SpriteView {
  private readonly matrix = new Float64Array(16);
  /** A point near the view that a float holds exactly. The shader measures from it, so nothing shakes. */
  private readonly origin = new Float32Array(3);
  private readonly planes: Float64Array;
  private half = [0, 0];
  /** The radius, device pixels to its unit, and the least and the most device pixels. */
  private readonly size = new Float64Array(4);

  readonly uniforms: Record<string, Fill> = {
    se_toClip: (out) => {
      const { matrix: m, origin } = this;
      out.set(m);
      for (let i = 0; i < 4; i++)
        out[12 + i] += m[i] * origin[0] + m[4 + i] * origin[1] + m[8 + i] * origin[2];
    },
    se_origin: (out) => out.set(this.origin),
    se_half: (out) => out.set(this.half),
    se_size: (out) => out.set(this.size),
  };

  constructor(
    readonly space: Space,
    private readonly sizes: SpriteSizes,
  ) {
    this.planes = new Float64Array(space.isFlat ? 16 : 24);
  }

  update(frame: Frame): void {
    const { space, sizes, matrix: m, half, size } = this;
    const pixels = space.pixelSize(frame);
    const ratio = space.pixelRatio(frame);
    half[0] = pixels[0] / 2;
    half[1] = pixels[1] / 2;
    m.set(space.toClip(frame));
    if (space.isFlat) m[10] = 1;
    const isInvertible = mat4.invert(inverse, m);
    for (let k = 0; k < 3; k++)
      this.origin[k] = (isInvertible && inverse[12 + k] / inverse[15]) || 0;
    if (space.isFlat) m[10] = 0;

    size[0] = sizes.radius;
    if (sizes.units === 'pixels') size[1] = ratio;
    else if (space.isFlat) size[1] = space.pixelsPerUnit(frame);
    else size[1] = Math.sqrt(m[1] ** 2 + m[5] ** 2 + m[9] ** 2) * half[1];
    size[2] = sizes.minRadius * ratio;
    size[3] = (sizes.maxRadius ?? 1e30) * ratio;
  }

  /** Whether a sprite could cover more than a square of this side, in device pixels. */
  mayExceed(side: number, data: { largestRadius?: number }): boolean {
    const { matrix: m, half, size, sizes } = this;
    const most = (side - 1) / 2;
    if (2 * Math.max(half[0], half[1]) <= side || size[3] <= most) return false;
    const nearest = sizes.units === 'pixels' ? 1 : m[3] || m[7] || m[11] ? 0 : m[15];
    return size[2] > most || (data.largestRadius ?? size[0]) * size[1] > most * nearest;
  }

  /** The sides of the view, moved out by as much as the largest sprite reaches. */
  bounds(largestRadius = this.size[0]): Float64Array {
    const { matrix: m, half, size, planes } = this;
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
