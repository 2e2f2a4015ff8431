import { SHAPE } from './discs.js';
import type { Population } from './population.js';

/** Shapes that compete for each circle's place in one turn, the circle included. */
const RIVALS = 8;

/** Goes through the circles from the bottom up, again and again, giving each the best of its rivals' shapes. */
export interface Sweep {
  /** Takes the next turn or turns. */
  advance(): void | Promise<void>;
  end?(): void;
}

/** For each pixel, how far the picture is from the target, and the share of the background left in it. */
export function residualsOf(population: Population, into: Float64Array): Float64Array {
  const { data } = population.target;
  const painted = population.paint();
  for (let i = 0; i < data.length; i++) into[i] = painted[i] - ((i & 3) < 3 ? data[i] : 0);
  return into;
}

/**
 * A circle of colour c and weight w changes a pixel by T·w·(c − U), where U is the colour under it and T
 * the share that shows through the circles over it. Both follow from one circle to the next, so a mutation
 * costs its own area however many circles overlap it. The error is quadratic in c, which gives the best colour.
 */
export class CpuSweep implements Sweep {
  /** Four numbers a pixel: the residual and T; and U. */
  private readonly residuals: Float64Array;
  private readonly under: Float32Array;
  private readonly rivals = new Float32Array(RIVALS * SHAPE);
  private readonly color = new Uint8ClampedArray(3);
  private index = 0;

  constructor(private readonly population: Population) {
    this.residuals = new Float64Array(population.target.data.length);
    this.under = new Float32Array(this.residuals.length);
  }

  advance(): void {
    const { population, rivals, under, index } = this;
    const { shapes, colors, background } = population;
    if (!index) {
      residualsOf(population, this.residuals);
      for (let i = 0; i < under.length; i += 4)
        for (let c = 0; c < 3; c++) under[i + c] = background[c];
    }
    this.shift(index, true);
    population.propose(index, rivals);
    for (let slot = 0, least = Infinity; slot < RIVALS; slot++) {
      const change = this.score(slot);
      if (!(change < least)) continue;
      least = change;
      shapes.set(rivals.subarray(slot * SHAPE, (slot + 1) * SHAPE), index * SHAPE);
      colors.set(this.color, index * 3);
    }
    this.shift(index, false);
    population.mutations += RIVALS - 1;
    this.index = (index + 1) % population.count;
  }

  /** Lifts a circle out of the layers over the sweep, or lays it on those under it. */
  private shift(index: number, lifts: boolean): void {
    const { residuals, under } = this;
    const { shapes, colors, disc } = this.population;
    const { count, pixels, weights } = disc.cover(shapes, index);
    for (let i = 0; i < count; i++) {
      const at = pixels[i] * 4;
      const through = lifts ? -(residuals[at + 3] /= 1 - weights[i]) : residuals[at + 3];
      for (let c = 0; c < 3; c++) {
        const change = weights[i] * (colors[index * 3 + c] - under[at + c]);
        residuals[at + c] += through * change;
        if (!lifts) under[at + c] += change;
      }
    }
  }

  /** What a rival would add to the sum of squares in its best colour, which is left in `color`. */
  private score(slot: number): number {
    const { residuals, under, color } = this;
    const { count, pixels, weights } = this.population.disc.cover(this.rivals, slot);
    let [red, green, blue, squares, ifBlack] = [0, 0, 0, 0, 0];
    for (let i = 0; i < count; i++) {
      const at = pixels[i] * 4;
      const share = weights[i] * residuals[at + 3];
      const offRed = residuals[at];
      const offGreen = residuals[at + 1];
      const offBlue = residuals[at + 2];
      // What the pixel would lack if the circle were black.
      const r = share * under[at] - offRed;
      const g = share * under[at + 1] - offGreen;
      const b = share * under[at + 2] - offBlue;
      red += share * r;
      green += share * g;
      blue += share * b;
      squares += share * share;
      ifBlack +=
        r * r + g * g + b * b - (offRed * offRed + offGreen * offGreen + offBlue * offBlue);
    }
    color[0] = red / squares;
    color[1] = green / squares;
    color[2] = blue / squares;
    const gain = 2 * (color[0] * red + color[1] * green + color[2] * blue);
    return ifBlack - gain + squares * (color[0] ** 2 + color[1] ** 2 + color[2] ** 2);
  }
}
