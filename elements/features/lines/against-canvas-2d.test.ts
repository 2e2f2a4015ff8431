import { expect } from 'chai';
import { difference, drawReference } from '../../../test/support/canvas-2d.js';
import { messages, mount } from '../../../test/support/scene.js';
import { seededRandom } from '../../../src/values/random.js';

const SIDE = 128;
type Point = [number, number];

/** Canvas 2D's edges are good to a quarter of a pixel or so, so it draws this many times as large. */
const FINE = 4;

/** Averages the alphas of a picture in one colour. */
function shrunk({ data, width }: ImageData): ImageData {
  const small = new ImageData(SIDE, SIDE);
  const sums = new Float32Array(SIDE * SIDE);
  for (let i = 0; i < width * width; i++) {
    const at = Math.floor(i / width / FINE) * SIDE + Math.floor((i % width) / FINE);
    sums[at] += data[4 * i + 3] / FINE ** 2;
    if (data[4 * i + 3]) small.data.set([0, 0, 255, sums[at]], 4 * at);
  }
  return small;
}

async function compare(points: Point[], attributes: Record<string, string | number>) {
  const { width, color, mode, dash } = attributes;
  const markup = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  const canvas = await mount(
    `<wide-lines ${markup.join(' ')}><vertex-buffer name="position">${points.join(' ')}</vertex-buffer></wide-lines>`,
    `width="${SIDE}" height="${SIDE}"`,
  );
  const picture: ImageData = await canvas.toImageData();
  expect(messages(canvas)).to.equal('');
  canvas.remove();
  const path = {
    d: `M${points.join(' ')}${mode === 'line-loop' ? 'Z' : ''}`,
    fill: 'none',
    stroke: color,
    'stroke-width': width,
    'stroke-linejoin': 'round',
    ...(dash && { 'stroke-dasharray': dash }),
  };
  const mostAlpha = picture.data.reduce((most, byte, i) =>
    i % 4 === 3 ? Math.max(most, byte) : most,
  );
  return {
    ...difference(picture, shrunk(drawReference([path], FINE * SIDE, FINE * SIDE, FINE))),
    mostAlpha,
  };
}

/** Each segment cut into this many. */
const cut = (points: Point[], parts: number): Point[] =>
  points.flatMap(([x, y], i) => {
    const next = points[i + 1];
    if (!next) return [[x, y] as Point];
    return Array.from({ length: parts }, (_, k): Point => [
      x + ((next[0] - x) * k) / parts,
      y + ((next[1] - y) * k) / parts,
    ]);
  });

describe('<wide-lines> against Canvas 2D', () => {
  for (const [name, more] of Object.entries({
    strips: {},
    loops: { mode: 'line-loop' },
    dashes: { dash: '9 5 2' },
  }))
    it(`draws random ${name}`, async () => {
      const next = seededRandom(7);
      for (let round = 0; round < 12; round++) {
        // Whole numbers put pixel centres right on the borders between segments.
        const place = () => (round % 2 ? Math.round(next() * 2 * SIDE) / 2 : next() * SIDE);
        const points = Array.from({ length: 3 + round }, (): Point => [place(), place()]);
        const { mean, far } = await compare(points, {
          width: 2 + next() * 10,
          color: 'blue',
          ...more,
        });
        expect(mean, `round ${round}`).to.be.below(6);
        expect(far, `round ${round}`).to.be.below(0.002);
      }
    });

  it('blends once at the joins of translucent zigzags, and leaves no seam', async () => {
    const next = seededRandom(3);
    for (let round = 0; round < 12; round++) {
      const corners = Array.from({ length: 5 }, (_, i): Point => [
        8 + 28 * i,
        40 + Math.round(next() * 100) / 2,
      ]);
      const points = cut(corners, [1, 4, 30][round % 3]);
      const { mean, most, mostAlpha } = await compare(points, { width: 3 + round, color: '#00f8' });
      expect(mostAlpha, `round ${round}`).to.equal(0x88);
      expect(most, `round ${round}`).to.be.below(60);
      expect(mean, `round ${round}`).to.be.below(4);
    }
  });

  for (const [name, points] of Object.entries<Point[]>({
    'doubles back': [
      [10, 60],
      [110, 60],
      [40, 60],
    ],
    'repeats a point': [
      [10, 10],
      [60, 90],
      [60, 90],
      [60, 90],
      [110, 10],
    ],
    'has a segment shorter than it is wide': [
      [10, 60],
      [60, 60],
      [61, 62],
      [20, 100],
    ],
  }))
    it(`blends once where a line ${name}`, async () => {
      const { most, mostAlpha } = await compare(points, { width: 12, color: '#00f8' });
      expect(mostAlpha).to.equal(0x88);
      expect(most).to.be.below(60);
    });
});
