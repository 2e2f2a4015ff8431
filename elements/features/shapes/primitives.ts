import { RADIANS } from '../space/index.js';

/** What a primitive says of itself, in doubles. One object serves them all. */
export class Figure {
  /** Its centre and its first axis, and in that frame its left, top, right and bottom. */
  readonly frame = new Float64Array(4);
  readonly bounds = new Float64Array(4);
  /** No part of it is thicker than this, which lets a hairline fade as it should. */
  thickness = 0;
  /** Whether the shape has a stroke. */
  isStroked = false;

  stand(x: number, y: number, degrees: number, halfWidth: number, halfHeight: number): void {
    const { frame, bounds } = this;
    frame[0] = x;
    frame[1] = y;
    frame[2] = degrees ? Math.cos(degrees * RADIANS) : 1;
    frame[3] = degrees ? Math.sin(degrees * RADIANS) : 0;
    bounds[0] = -(bounds[2] = halfWidth);
    bounds[1] = -(bounds[3] = halfHeight);
    this.thickness = 2 * Math.min(halfWidth, halfHeight);
  }
}

/** One kind of child of a shape. The fourth number of its first texel is left for its `op`. */
export interface Primitive<Values = never> {
  texels: number;
  /** Its distance from `q`, in which `$0` and `$1` are its texels and `$$` is where they end. */
  glsl: string;
  /** Texels after those, which the fragment shader fetches itself. */
  extra?(values: Values): number;
  pack(values: Values, figure: Figure, out: Float32Array, at: number): void;
}

type Numbers<Keys extends string> = Record<Keys, number>;

const disc = <Values extends Numbers<'x' | 'y'>>(
  radiusOf: (values: Values) => number,
): Primitive<Values> => ({
  texels: 1,
  glsl: 'sdfCircle(q, $0.x)',
  pack(values, figure, out, at) {
    const radius = (out[at] = radiusOf(values));
    figure.stand(values.x, values.y, 0, radius, radius);
  },
});

export const circle = disc<Numbers<'x' | 'y' | 'radius'>>(({ radius }) => radius);
export const point = disc<Numbers<'x' | 'y' | 'size'>>(({ size }) => size / 2);

export const box: Primitive<
  Numbers<'x' | 'y' | 'width' | 'height' | 'rotation'> & { radius: readonly number[] }
> = {
  texels: 2,
  glsl: 'sdfBox(q, $0.xy, $1)',
  pack({ x, y, width, height, rotation, radius }, figure, out, at) {
    figure.stand(x + width / 2, y + height / 2, rotation, width / 2, height / 2);
    out[at] = width / 2;
    out[at + 1] = height / 2;
    const { length } = radius;
    // As in CSS, a corner that is left out takes after the one opposite.
    for (let i = 0; i < 4; i++)
      out[at + 4 + i] = Math.min(radius[i < length ? i : (i & 1) % length], figure.thickness / 2);
  },
};

export const hexagon: Primitive<Numbers<'x' | 'y' | 'radius' | 'rotation'>> = {
  texels: 1,
  glsl: 'sdfHexagon(q, $0.x)',
  pack({ x, y, radius, rotation }, figure, out, at) {
    figure.stand(x, y, rotation, radius, (radius * Math.sqrt(3)) / 2);
    out[at] = radius;
  },
};

/** A curve with no width of its own is left to the stroke, and without one must still show. */
const halfWidthOf = (width: number | undefined, figure: Figure): number =>
  (width ?? +!figure.isStroked) / 2;

export const line: Primitive<Numbers<'x1' | 'y1' | 'x2' | 'y2'> & { width?: number }> = {
  texels: 1,
  glsl: 'sdfBox(q, $0.xy, $0.y)',
  pack({ x1, y1, x2, y2, width }, figure, out, at) {
    const half = (out[at + 1] = halfWidthOf(width, figure));
    const reach = (out[at] = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2) / 2 + half);
    figure.stand((x1 + x2) / 2, (y1 + y2) / 2, Math.atan2(y2 - y1, x2 - x1) / RADIANS, reach, half);
  },
};

export const arc: Primitive<Numbers<'x' | 'y' | 'radius' | 'start' | 'end'> & { width?: number }> =
  {
    texels: 2,
    glsl: 'sdfArc(q, $0.x, $1.xy) - $0.y',
    pack({ x, y, radius, start, end, width }, figure, out, at) {
      const half = (out[at + 1] = halfWidthOf(width, figure));
      const reach = Math.min(Math.abs(end - start) / 2, 180) * RADIANS;
      const cos = (out[at + 4] = Math.cos(reach));
      const sin = (out[at + 5] = Math.sin(reach));
      out[at] = radius;
      figure.stand(x, y, (start + end) / 2, radius + half, radius * (cos > 0 ? sin : 1) + half);
      figure.bounds[0] = radius * cos - half;
      figure.thickness = 2 * half;
    },
  };

export const polygon: Primitive<{ points: readonly number[] }> = {
  texels: 1,
  glsl: 'polygon(q, $$, int($0.x))',
  // Room doubles, so that polygons with nearly as many points have the same structure.
  extra: ({ points }) => 1 << (30 - Math.clz32(Math.max(points.length, 16) - 1)),
  pack({ points }, figure, out, at) {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let i = 0; i < points.length; i += 2) {
      left = Math.min(left, points[i]);
      right = Math.max(right, points[i]);
      top = Math.min(top, points[i + 1]);
      bottom = Math.max(bottom, points[i + 1]);
    }
    figure.stand((left + right) / 2, (top + bottom) / 2, 0, (right - left) / 2, (bottom - top) / 2);
    out[at] = points.length / 2;
    for (let i = 0; i < points.length; i++) out[at + 4 + i] = points[i] - figure.frame[i & 1];
  },
};
