/** Points in an array of numbers: coordinate `k` of point `i` is `data[offset + i * stride + k] * scale`. */
export interface PointList {
  data: ArrayLike<number>;
  /** What each number of `data` lost, or loses in a shader, by being a float. */
  remainders?: ArrayLike<number>;
  offset: number;
  stride: number;
  scale: number;
  /** 2 or 3. */
  axes: number;
  count: number;
}

export const numberAt = ({ data, remainders }: PointList, at: number): number =>
  remainders ? Math.fround(data[at]) + remainders[at] : data[at];

export const SAMPLES = 256;
/** A box is its three least coordinates and its three greatest. */
export const BOX = 6;

/** Whether a box reaches the inner side of each plane. A plane is `a b c d`, for `ax + by + cz + d ≥ 0`. */
export function reaches(planes: Float64Array, boxes: Float64Array, at: number): boolean {
  for (let p = 0; p < planes.length; p += 4) {
    let distance = planes[p + 3];
    for (let k = 0; k < 3; k++)
      distance += planes[p + k] * boxes[at + k + (planes[p + k] > 0 ? 3 : 0)];
    if (distance < 0) return false;
  }
  return true;
}

/** Spread by the golden ratio, which no regular pattern in the data keeps step with. */
export const sampleAt = ({ offset, stride, count }: PointList, sample: number): number =>
  offset + Math.floor(((sample * 0.618033988749895) % 1) * count) * stride;

const probe = new Float64Array(BOX);

/** An estimate of the share of the points that lie within the planes. */
export function shareWithin(points: PointList, planes: Float64Array): number {
  const { axes, scale } = points;
  let within = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = sampleAt(points, sample);
    for (let k = 0; k < 3; k++)
      probe[k] = probe[k + 3] = k < axes ? numberAt(points, at + k) * scale : 0;
    if (reaches(planes, probe, 0)) within++;
  }
  return within / SAMPLES;
}
