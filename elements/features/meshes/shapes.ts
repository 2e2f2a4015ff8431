import { emptyMesh, type Mesh } from './mesh.js';

export const SHAPES = [
  'quad',
  'circle',
  'cube',
  'sphere',
  'torus',
  'plane',
  'cylinder',
  'cone',
  'arrow',
] as const;

/** A position, a normal and perhaps a uv of its own. Seen from outside, u runs right and v up. */
type ParametricSurface = (u: number, v: number) => number[];

function addPatch(mesh: Mesh, columns: number, rows: number, surface: ParametricSurface): void {
  const { position, indices } = mesh;
  const first = position.length / 3;
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      const vertex = surface(u, v);
      position.push(vertex[0], vertex[1], vertex[2]);
      mesh.normal.push(vertex[3], vertex[4], vertex[5]);
      mesh.uv.push(vertex[6] ?? u, vertex[7] ?? v);
    }
  }
  const coincide = (a: number, b: number) =>
    [0, 1, 2].every((i) => position[3 * a + i] === position[3 * b + i]);
  for (let cell = 0; cell < columns * rows; cell++) {
    const low = first + cell + Math.floor(cell / columns);
    const high = low + columns + 1;
    // At a pole, half of each cell has no area.
    if (!coincide(low, low + 1)) indices.push(low, low + 1, high + 1);
    if (!coincide(high, high + 1)) indices.push(low, high + 1, high);
  }
}

/** Exact at each quarter turn, so that seams and poles close. */
const sine = (turns: number): number => (turns % 0.5 ? Math.sin(2 * Math.PI * turns) : 0);
const cosine = (turns: number): number => sine(turns + 0.25);

/** The square that faces along `normal`, `offset` from the origin, with `up` at the top of its uv. */
function square([x, y, z]: number[], offset: number): ParametricSurface {
  const up = [0, 1 - Math.abs(y), -y];
  const right = [z + Math.abs(y), 0, -x];
  return (u, v) => [
    ...[x, y, z].map((part, i) => part * offset + right[i] * (2 * u - 1) + up[i] * (2 * v - 1)),
    x,
    y,
    z,
  ];
}

/** A circle of radius `tube`, swept round y at radius `ring`. The seam is at the back. */
const swept =
  (ring: number, tube: number, turns: number): ParametricSurface =>
  (u, v) => {
    const out = cosine((v - 0.5) * turns);
    const y = sine((v - 0.5) * turns);
    const [x, z] = [-sine(u), -cosine(u)];
    const radius = ring + tube * out;
    return [x * radius, y * tube, z * radius, x * out, y, z * out];
  };

/** Turns an outline round y. It is a radius and a height for each corner, from the bottom up. */
function addLathed(mesh: Mesh, segments: number, outline: number[][]): void {
  outline.slice(1).forEach(([topRadius, top], i) => {
    const [radius, bottom] = outline[i];
    const length = Math.hypot(topRadius - radius, top - bottom);
    if (!length) return;
    const [out, up] = [(top - bottom) / length, (radius - topRadius) / length];
    // A tip has a normal for each side of it, and so shades badly unless its triangles are small.
    const rows = out && up ? Math.ceil(segments / 8) : 1;
    addPatch(mesh, segments, rows, (u, v) => {
      const [x, z] = [-sine(u), -cosine(u)];
      const [reach, y] = [radius * (1 - v) + topRadius * v, bottom * (1 - v) + top * v];
      const uv = out ? [u, (y + 1) / 2] : [(1 + x * reach) / 2, (1 - up * z * reach) / 2];
      return [x * reach, y, z * reach, x * out, up, z * out, ...uv];
    });
  });
}

function outlineOf(shape: 'cylinder' | 'cone' | 'arrow', thickness: number): number[][] {
  const [head, shaft, neck] = [thickness / 2, thickness / 5, 1 - 1.2 * thickness];
  // prettier-ignore
  const sides = {
    cylinder: [[1, -1], [1, 1]],
    cone: [[1, -1]],
    arrow: [[shaft, -1], [shaft, neck], [head, neck]],
  };
  return [[0, -1], ...sides[shape], [0, 1]];
}

/** Each shape just fills -1…1. */
export function makeShape(
  shape: (typeof SHAPES)[number],
  segments: number | undefined,
  thickness: number,
): Mesh {
  const mesh = emptyMesh();
  const cells = segments ?? 1;
  const round = Math.max(3, segments ?? 48);
  const half = Math.ceil(round / 2);
  if (shape === 'sphere') addPatch(mesh, round, half, swept(0, 1, 0.5));
  else if (shape === 'torus')
    addPatch(mesh, round, Math.max(3, half), swept(1 - thickness / 2, thickness / 2, 1));
  else if (shape === 'cylinder' || shape === 'cone' || shape === 'arrow')
    addLathed(mesh, round, outlineOf(shape, thickness));
  else if (shape === 'circle') {
    addPatch(mesh, round, 1, (u, v) => {
      const [x, y] = [sine(u) * v, cosine(u) * v];
      return [x, y, 0, 0, 0, 1, (x + 1) / 2, (y + 1) / 2];
    });
  } else if (shape === 'cube') {
    for (let face = 0; face < 6; face++) {
      const normal = [0, 1, 2].map((axis) => (axis !== face >> 1 ? 0 : face & 1 ? -1 : 1));
      addPatch(mesh, cells, cells, square(normal, 1));
    }
  } else addPatch(mesh, cells, cells, square(shape === 'quad' ? [0, 0, 1] : [0, 1, 0], 0));
  return mesh;
}
