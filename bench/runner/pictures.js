import { mkdirSync, writeFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/lib/paths.js';

/** Back ends round differently, so this much of 255 is no difference. */
const channelTolerance = 2;
/** The share of the drawn pixels that may differ. */
const pixelTolerance = 0.002;

const folder = '.cache/bench';

function countPixels(pixels, test) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) if (test(at)) count++;
  return count;
}

const differs = (a, atA, b, atB) =>
  [0, 1, 2, 3].some((channel) => Math.abs(a[atA + channel] - b[atB + channel]) > channelTolerance);

/** The mean difference, of 255, between two square pictures once each 4 × 4 block is averaged. */
function blockDifference(a, b) {
  const side = Math.sqrt(a.length / 4);
  const sums = new Float64Array(Math.ceil(side / 4) ** 2 * 3);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const block = ((pixel / side) >> 2) * Math.ceil(side / 4) + ((pixel % side) >> 2);
    for (let c = 0; c < 3; c++) sums[block * 3 + c] += a[pixel * 4 + c] - b[pixel * 4 + c];
  }
  return sums.reduce((total, sum) => total + Math.abs(sum), 0) / (side * side * 3);
}

function findFault(picture, reference, { meanDifference }) {
  const [actual, expected] = [picture, reference].map(({ rgba }) => Buffer.from(rgba, 'base64'));
  if (actual.length !== expected.length) return 'another size';
  if (countPixels(actual, (at) => differs(actual, at, actual, 0)) === 0) return 'blank';
  if (meanDifference) {
    const mean = blockDifference(actual, expected);
    return mean > meanDifference ? `a mean difference of ${mean.toFixed(1)}` : undefined;
  }
  const drawn = countPixels(expected, (at) => differs(expected, at, expected, 0));
  const wrong = countPixels(actual, (at) => differs(actual, at, expected, at));
  if (wrong > drawn * pixelTolerance) return `${wrong} pixels differ`;
}

/** Saves every picture, and sets `pictureFault` where one is unlike the first of its case. */
export function comparePictures(results) {
  mkdirSync(fromRoot(folder), { recursive: true });
  const drawn = results.filter(({ picture }) => picture);
  for (const result of drawn) {
    const { sceneName, caseName, name, picture } = result;
    const file = `${folder}/${sceneName}-${caseName}-${name}.png`;
    writeFileSync(fromRoot(file), picture.png.split(',')[1], 'base64');
    const reference = drawn.find((other) => other.caseName === caseName);
    result.isReference = result === reference;
    const fault = findFault(picture, reference.picture, result.parameters);
    if (fault) result.pictureFault = `${fault}: see ${file}`;
  }
}
