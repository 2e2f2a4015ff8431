import { vec3 } from 'gl-matrix';

const minus = (a, b) => vec3.sub([], a, b);
const faceNormal = ([a, b, c]) => vec3.cross([], minus(b, a), minus(c, a));

/** The positions, centred and scaled so that the longest side runs from -radius to radius. */
export function fitted(positions, radius) {
  const low = positions.reduce((a, b) => vec3.min([], a, b));
  const high = positions.reduce((a, b) => vec3.max([], a, b));
  const centre = vec3.lerp([], low, high, 0.5);
  const scale = (2 * radius) / Math.max(...minus(high, low));
  return positions.map((position) => vec3.scale([], minus(position, centre), scale));
}

/** Each vertex's normal: the mean of its triangles', weighted by area. */
export function vertexNormals(positions, cells) {
  const sums = positions.map(() => [0, 0, 0]);
  for (const cell of cells) {
    const normal = faceNormal(cell.map((index) => positions[index]));
    for (const index of cell) vec3.add(sums[index], sums[index], normal);
  }
  return sums.map((sum) => vec3.normalize(sum, sum));
}

const edgesOf = (corners) => corners.map((corner, i) => [corner, corners[(i + 1) % 3]]);

function distanceToSegment(point, [a, b]) {
  const along = vec3.dot(minus(point, a), minus(b, a)) / vec3.sqrDist(a, b);
  return vec3.dist(point, vec3.lerp([], a, b, Math.min(1, Math.max(0, along))));
}

const isOver = (point, { edges, normal }) =>
  edges.every(([a, b]) => vec3.dot(faceNormal([a, b, point]), normal) >= 0);

const distanceToTriangle = (point, triangle) =>
  isOver(point, triangle)
    ? Math.abs(vec3.dot(minus(point, triangle.centre), triangle.normal))
    : Math.min(...triangle.edges.map((edge) => distanceToSegment(point, edge)));

/** The x of each place where the line along x through (y, z) crosses the surface. */
const crossings = (triangles, y, z) =>
  triangles.flatMap((triangle) => {
    const { centre, normal } = triangle;
    const x = centre[0] - vec3.dot(minus([centre[0], y, z], centre), normal) / normal[0];
    return isOver([x, y, z], triangle) ? [x] : [];
  });

/** Signed distances to a closed mesh, at the centres of side³ cells over -1…1, in rows along x. */
export function distanceField(positions, cells, side) {
  const triangles = cells.map((cell) => {
    const corners = cell.map((index) => positions[index]);
    const centre = corners.reduce((sum, each) => vec3.scaleAndAdd([], sum, each, 1 / 3), [0, 0, 0]);
    const radius = Math.max(...corners.map((corner) => vec3.dist(corner, centre)));
    const normal = vec3.normalize([], faceNormal(corners));
    return { edges: edgesOf(corners), normal, centre, radius };
  });
  const places = Array.from({ length: side }, (_, i) => ((i + 0.5) / side) * 2 - 1);
  let nearest = triangles[0];
  function distanceTo(point) {
    let best = distanceToTriangle(point, nearest);
    for (const triangle of triangles) {
      if (vec3.sqrDist(point, triangle.centre) >= (best + triangle.radius) ** 2) continue;
      const distance = distanceToTriangle(point, triangle);
      if (distance < best) [best, nearest] = [distance, triangle];
    }
    return best;
  }
  return places.flatMap((z) =>
    places.map((y) => {
      const crossed = crossings(triangles, y, z);
      const isInside = (x) => crossed.filter((each) => each < x).length % 2;
      return places.map((x) => distanceTo([x, y, z]) * (isInside(x) ? -1 : 1));
    }),
  );
}
