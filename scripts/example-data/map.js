/** The Equal Earth projection of Šavrič, Patterson and Jenny, in whole units, with y down. */
function project([longitude, latitude]) {
  const [a1, a2, a3, a4] = [1.340264, -0.081106, 0.000893, 0.003796];
  const m = Math.sqrt(3) / 2;
  const t = Math.asin(m * Math.sin((latitude * Math.PI) / 180));
  const slope = a1 + 3 * a2 * t ** 2 + 7 * a3 * t ** 6 + 9 * a4 * t ** 8;
  const x = (((longitude * Math.PI) / 180) * Math.cos(t)) / m / slope;
  return [x, -t * (a1 + a2 * t ** 2 + a3 * t ** 6 + a4 * t ** 8)].map((v) => Math.round(v * 1e4));
}

/** The atlas joins rings across the date line; each side of it becomes a ring of its own. */
function cutAtDateLine(ring) {
  const sides = [[], []];
  let side = 0;
  ring.forEach((point, i) => {
    if (i && Math.abs(point[0] - ring[i - 1][0]) > 180) side ^= 1;
    sides[side].push(point);
  });
  return sides.filter((points) => points.length > 2);
}

/** A GeoJSON polygon, or several, as SVG path data. */
export function mapPath({ type, coordinates }) {
  const rings = type === 'Polygon' ? coordinates : coordinates.flat();
  return rings
    .flatMap(cutAtDateLine)
    .map((ring) => {
      const [first, ...rest] = ring.map(project);
      const steps = rest.map(([x, y], i) => [
        x - (rest[i - 1] ?? first)[0],
        y - (rest[i - 1] ?? first)[1],
      ]);
      return `M${first.join(' ')}l${steps.flat().join(' ').replaceAll(' -', '-')}z`;
    })
    .join('');
}
