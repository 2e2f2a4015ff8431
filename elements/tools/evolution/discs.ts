/** Numbers in a shape: x, y, radius and alpha. */
export const SHAPE = 4;

/** The pixels that a circle touches, and how much of its colour each takes. One object serves every circle. */
export class Disc {
  count = 0;
  readonly pixels: Int32Array;
  readonly weights: Float64Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
    this.weights = new Float64Array(width * height);
  }

  /** A pixel's weight is alpha × clamp(radius + 0.5 − the distance to its centre, 0, 1). */
  cover(shapes: Float32Array, index: number): this {
    const { width, height, pixels, weights } = this;
    const x = shapes[index * SHAPE] - 0.5;
    const y = shapes[index * SHAPE + 1] - 0.5;
    const reach = shapes[index * SHAPE + 2] + 0.5;
    const alpha = shapes[index * SHAPE + 3];
    const solid = (reach - 1) ** 2;
    const lastRow = Math.min(height - 1, Math.floor(y + reach));
    let count = 0;
    for (let row = Math.max(0, Math.ceil(y - reach)); row <= lastRow; row++) {
      const rise = (row - y) * (row - y);
      const half = Math.sqrt(reach * reach - rise);
      const last = Math.min(width - 1, Math.floor(x + half)) | 0;
      const start = (row * width) | 0;
      for (let column = Math.max(0, Math.ceil(x - half)) | 0; column <= last; column++) {
        const square = (column - x) * (column - x) + rise;
        pixels[count] = start + column;
        weights[count++] = square <= solid ? alpha : alpha * (reach - Math.sqrt(square));
      }
    }
    this.count = count;
    return this;
  }
}
