/** Two or three coordinates. A third that is missing counts as 0. */
export type Point = readonly number[];

export const dot = (a: Point, b: Point): number =>
  a.reduce((sum, each, i) => sum + each * (b[i] ?? 0), 0);

export const moved = (point: Point, direction: Point, amount: number): Point =>
  point.map((at, i) => at + (direction[i] ?? 0) * amount);

export const distance = (a: Point, b: Point): number => Math.hypot(...moved(a, b, -1));

export const indexOfLargest = (numbers: readonly number[]): number =>
  numbers.reduce((best, each, i) => (Math.abs(each) > Math.abs(numbers[best]) ? i : best), 0);

/** Drops the dust that sums of steps gather, as in 0.30000000000000004. */
export const tidy = (value: number, step: number): number =>
  +value.toFixed(Math.min(Math.max(9 - Math.floor(Math.log10(step)), 0), 100)) + 0;
