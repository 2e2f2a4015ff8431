import { Disc, SHAPE } from './discs.js';

/** Opaque pixels, top row first. */
export type Target = Pick<ImageData, 'width' | 'height' | 'data'>;

/** A sweep divides by 1 − alpha to look under a circle, so none is quite opaque. */
const MOST_ALPHA = 60 / 64;
const LEAST_ALPHA = 4 / 64;
/** The share of mutations that move a circle anywhere, which rescues those that do little. */
const JUMPS = 0.4;

/** On a grid of powers of two, numbers are the same in doubles, in floats and in text. */
const snap = (value: number, least: number, most: number, steps: number): number =>
  Math.min(most, Math.max(least, Math.round(value * steps) / steps));

/** The circles, bottom one first, and the picture that they are to resemble. */
export class Population {
  readonly shapes: Float32Array;
  /** Red, green and blue for each circle. */
  readonly colors: Uint8ClampedArray;
  readonly background: number[];
  readonly disc: Disc;
  /** How many have been scored. */
  mutations = 0;

  private state: number;
  private readonly usualRadius: number;
  private readonly painted: Float64Array;
  private readonly redrawn: Uint8ClampedArray<ArrayBuffer>;
  private measured = { mutations: -1, error: 0 };

  constructor(
    readonly target: Target,
    readonly count: number,
    seed: number,
  ) {
    const { width, height, data } = target;
    this.state = seed;
    this.disc = new Disc(width, height);
    this.painted = new Float64Array(data.length);
    this.redrawn = new Uint8ClampedArray(data.length).fill(255);
    this.shapes = new Float32Array(count * SHAPE);
    this.colors = new Uint8ClampedArray(count * 3);
    this.usualRadius = Math.sqrt((width * height) / count);
    const sums = [0, 0, 0, 0];
    for (let i = 0; i < data.length; i++) sums[i % 4] += data[i];
    this.background = sums.slice(0, 3).map((sum) => Math.round(sum / (width * height)));
    for (let i = 0; i < count; i++) {
      const [x, y] = [this.random() * width, this.random() * height];
      // Broad ones lie below, and fine ones on top.
      this.place(this.shapes, i, x, y, this.usualRadius * 2 ** (0.3 - (1.5 * i) / count), 0.5);
      const pixel = (Math.floor(y) * width + Math.floor(x)) * 4;
      this.colors.set(data.subarray(pixel, pixel + 3), i * 3);
    }
  }

  /** A counter through MurmurHash3's finaliser, so that neighbouring seeds have nothing in common. */
  private random(): number {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  private within(reach: number): number {
    return (this.random() * 2 - 1) * reach;
  }

  private place(
    into: Float32Array,
    slot: number,
    x: number,
    y: number,
    radius: number,
    alpha: number,
  ): void {
    const { width, height } = this.target;
    into[slot * SHAPE] = snap(x, 0, width, 16);
    into[slot * SHAPE + 1] = snap(y, 0, height, 16);
    into[slot * SHAPE + 2] = snap(
      radius,
      1,
      Math.min(Math.max(width, height), Math.ceil(this.usualRadius * 8)),
      16,
    );
    into[slot * SHAPE + 3] = snap(alpha, LEAST_ALPHA, MOST_ALPHA, 64);
  }

  /** Fills `into` with rivals for a circle's place: the circle itself, then mutations that all differ from it. */
  propose(index: number, into: Float32Array): void {
    const { width, height } = this.target;
    const own = this.shapes.subarray(index * SHAPE, (index + 1) * SHAPE);
    const [x, y, radius, alpha] = own;
    into.set(own);
    for (let slot = 1; slot < into.length / SHAPE;) {
      if (this.random() < JUMPS) {
        const size = this.usualRadius * 2 ** (0.3 - 3 * this.random());
        this.place(
          into,
          slot,
          this.random() * width,
          this.random() * height,
          size,
          0.5 + this.random() / 2,
        );
      } else {
        const boldness = 2 ** (-3.5 * this.random());
        const reach = boldness * (radius / 2 + 2);
        const [dx, dy] = [this.within(reach), this.within(reach)];
        this.place(
          into,
          slot,
          x + dx,
          y + dy,
          radius + this.within(reach),
          alpha + this.within(boldness / 2),
        );
      }
      let differs = false;
      for (let i = 0; i < SHAPE; i++) differs ||= into[slot * SHAPE + i] !== own[i];
      if (differs) slot++;
    }
  }

  /** Draws all the circles. Each pixel gets its colour, unrounded, and the share of the background left in it. */
  paint(): Float64Array {
    const { painted, background, colors, disc } = this;
    for (let i = 0; i < painted.length; i++) painted[i] = (i & 3) < 3 ? background[i & 3] : 1;
    for (let index = 0; index < this.count; index++) {
      const { count, pixels, weights } = disc.cover(this.shapes, index);
      const [red, green, blue] = [colors[index * 3], colors[index * 3 + 1], colors[index * 3 + 2]];
      for (let i = 0; i < count; i++) {
        const at = pixels[i] * 4;
        const weight = weights[i];
        painted[at] += weight * (red - painted[at]);
        painted[at + 1] += weight * (green - painted[at + 1]);
        painted[at + 2] += weight * (blue - painted[at + 2]);
        painted[at + 3] *= 1 - weight;
      }
    }
    return painted;
  }

  /** The picture as bytes. It is always drawn afresh from the circles, so no drift in scoring can reach it. */
  get pixels(): Uint8ClampedArray<ArrayBuffer> {
    const { redrawn, mutations } = this;
    if (this.measured.mutations === mutations) return redrawn;
    const { data } = this.target;
    const painted = this.paint();
    let sum = 0;
    for (let i = 0; i < data.length; i++) {
      if ((i & 3) === 3) continue;
      redrawn[i] = painted[i];
      sum += (redrawn[i] - data[i]) ** 2;
    }
    this.measured = { mutations, error: sum / (data.length * 0.75) };
    return redrawn;
  }

  /** The mean squared error of `pixels`, over red, green and blue from 0 to 255. */
  get error(): number {
    void this.pixels;
    return this.measured.error;
  }
}
