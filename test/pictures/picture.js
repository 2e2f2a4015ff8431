// A picture is `{ width, height, data }`, with straight alpha and the top row first.

/** The longest side that is kept. */
const SIDE = 320;
/**
 * By how many levels of 255 a pixel may differ, and how many pixels may pass that. Renderers round
 * differently, and now and then give an edge another sample.
 */
const TOLERANCES = [
  { levels: 4, pixels: (all) => Math.floor(all / 500) },
  { levels: 32, pixels: (all) => Math.floor(all / 10_000) },
];

/** Colour counts for as much as it is opaque. */
const premultiplied = (data, i) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255);

/** Averages squares of pixels, of the least size that makes the picture small. */
export function shrink(picture) {
  const factor = Math.ceil(Math.max(picture.width, picture.height) / SIDE);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / factor));
  const sums = new Float32Array(width * height * 4);
  const counts = new Uint32Array(width * height);
  for (let y = 0, i = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const pixel = Math.floor(y / factor) * width + Math.floor(x / factor);
      counts[pixel]++;
      for (let c = 0; c < 4; c++) sums[pixel * 4 + c] += premultiplied(picture.data, i++);
    }
  }
  const means = sums.map((sum, i) =>
    i % 4 === 3 ? sum / counts[i >> 2] : (255 * sum) / sums[i | 3],
  );
  return { width, height, data: new Uint8ClampedArray(means) };
}

/** For each pixel, the most by which a channel differs. */
function distances(a, b) {
  const most = new Float32Array(a.width * a.height);
  for (let i = 0; i < a.data.length; i++) {
    const distance = Math.abs(premultiplied(a.data, i) - premultiplied(b.data, i));
    most[i >> 2] = Math.max(most[i >> 2], distance);
  }
  return most;
}

/** Nothing if two pictures look the same. Or else a `fault` in words, and a `map` that shows where. */
export function compare(actual, expected) {
  const [size, wanted] = [actual, expected].map(({ width, height }) => `${width} × ${height}`);
  if (size !== wanted) return { fault: `it is ${size}, not ${wanted}` };
  const apart = distances(actual, expected);
  for (const { levels, pixels } of TOLERANCES) {
    const count = apart.filter((distance) => distance > levels).length;
    if (count <= pixels(apart.length)) continue;
    const data = new Uint8ClampedArray(actual.data.length);
    apart.forEach((distance, i) => data.set([distance * 16, distance, distance, 255], i * 4));
    return {
      fault: `${count} of its ${apart.length} pixels differ by more than ${levels} levels`,
      map: { ...actual, data },
    };
  }
}
