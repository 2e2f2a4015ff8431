import { expect } from 'chai';
import libtess from 'libtess';
import { seededRandom } from '../../../../src/values/random.js';
import { Mesh, signedArea, VERTEX_WORDS } from './mesh.js';
import { Outline } from './outline.js';
import { readPathData } from './path-data.js';
import { DEFAULT_STYLE } from './style.js';
import { tessellate } from './tessellate.js';

function meshOf(d: string, style = {}, settings = {}) {
  const [outline, mesh] = [new Outline(), Object.assign(new Mesh(), settings)];
  expect(readPathData(d, outline), d).to.equal(undefined);
  tessellate(outline, { ...DEFAULT_STYLE, ...style }, mesh);
  return mesh;
}

function seeded() {
  const random = seededRandom(9);
  const next = (most: number) => random() * most;
  return { next, choose: (options: any[]) => options[Math.floor(next(options.length))] };
}

const NONE = [0, 0, 0, 0];
const HALF = [0, 0, 0, 0.5];

/** Samples the first 32 units each way, every quarter, off the lattice that the points are on. */
function paintedTwice({ floats, indices, indexCount }: Mesh): number {
  const painted = new Uint8Array(128 * 128);
  for (let at = 0; at < indexCount; at += 3) {
    const [xs, ys] = [0.137, 0.291].map((shift, axis) =>
      [0, 1, 2].map((k) => floats[indices[at + k] * VERTEX_WORDS + axis] * 4 + shift),
    );
    const [[left, right], [top, bottom]] = [xs, ys].map((all) => [
      Math.max(0, Math.ceil(Math.min(...all))),
      Math.min(128, Math.max(...all)),
    ]);
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) {
        const side = (a, b) => Math.sign((xs[a] - x) * (ys[b] - y) - (ys[a] - y) * (xs[b] - x));
        if (Math.abs(side(0, 1) + side(1, 2) + side(2, 0)) === 3) painted[y * 128 + x]++;
      }
  }
  return painted.filter((times) => times > 1).length;
}

describe('tessellating', () => {
  it('notices a convex path, and fans it', () => {
    const d = 'M0 0H40L50 20 40 40H0z';
    const [noticed, promised] = [meshOf(d), meshOf(d, { starConvex: true })];
    // For each side, two triangles of fringe and one of the fan.
    expect(noticed.indexCount).to.equal(5 * 3 * 3);
    expect(noticed.indices).to.deep.equal(promised.indices);
  });

  it('paints no place twice in translucent paint', () => {
    const { next, choose } = seeded();
    for (let round = 0; round < 500; round++) {
      const size = choose([6, 24]);
      const points = (count: number) =>
        Array.from({ length: count * 2 }, () => (4 + next(size)).toFixed(1)).join(' ');
      const segment = () => choose([`L${points(1)}`, `C${points(3)}`]);
      const d = `M${points(1)}${Array.from({ length: 1 + next(4) }, segment).join('')}${choose(['', 'Z'])}`;
      const style = {
        ...choose([{ fill: HALF }, { fill: NONE, stroke: HALF }]),
        fillRule: choose(['nonzero', 'evenodd']),
        strokeWidth: choose([0.5, 1.5, 3, 7]),
        strokeLinejoin: choose(['miter', 'round', 'bevel']),
        strokeLinecap: choose(['butt', 'round', 'square']),
        strokeDasharray: choose([[], [], [5, 3]]),
      };
      expect(paintedTwice(meshOf(d, style)), `${d} ${JSON.stringify(style)}`).to.equal(0);
    }
  });

  it('comes to an end on slivers whose corners coincide', () => {
    const style = { fill: NONE, stroke: HALF, strokeWidth: 0.1, strokeLinecap: 'round' };
    expect(paintedTwice(meshOf('M1 3L4 3L2 0L0 0L4 1L0 3L3 0L4 0L3 2', style))).to.equal(0);
  });

  it('gives a round shape one triangle a side, and a long one its fringe', () => {
    const circle = 'M5 0A5 5 0 0 1-5 0A5 5 0 0 1 5 0z';
    const counts = (d: string) => {
      const { vertexCount, indexCount } = meshOf(d, { stroke: HALF }, { mixes: true });
      return [vertexCount, indexCount / 3];
    };
    expect(counts(circle)).to.deep.equal([17, 16]);
    expect(counts('M0 0L50 1 99 3 98 9 50 8 1 6z')[1]).to.be.at.least(6 * 3);
  });

  it('keeps the area of a circle with few lines', () => {
    const { floats, vertexCount } = meshOf('M5 0A5 5 0 0 1-5 0A5 5 0 0 1 5 0z', {
      stroke: [0, 0, 0, 1],
    });
    // A vertex for the fill, and two for the stroke.
    expect(vertexCount).to.equal(16 * 3);
    let area = 0;
    for (let i = 2; i < 16; i++)
      area += signedArea(floats, 0, (i - 1) * VERTEX_WORDS, i * VERTEX_WORDS) / 2;
    expect(area / (25 * Math.PI)).to.be.closeTo(1, 0.01);
  });

  it('gives libtess a bounded share of a long path, and none of a line that does not overlap', () => {
    const { next } = seeded();
    let [x, y, work] = [0, 0, 0];
    const { prototype } = libtess.GluTesselator;
    const { gluTessCallback } = prototype;
    prototype.gluTessCallback = function (which, callback) {
      gluTessCallback.call(this, which, (argument) => (work++, callback(argument)));
    };
    const workFor = (count: number, point: (i: number) => number[], style: object) => {
      work = 0;
      const d = `M${Array.from({ length: count }, (_, i) => point(i)).join(' ')}`;
      expect(meshOf(d, style).indexCount).to.be.within(1, 3e6);
      return work;
    };
    try {
      const line = { fill: NONE, stroke: HALF };
      expect(workFor(10_000, (i) => [i, 50 * Math.sin(i / 30)], line)).to.equal(0);
      for (const count of [3000, 100_000])
        for (const style of [line, { fill: HALF }]) {
          const walk = () => [(x += next(2) - 1), (y += next(2) - 1)];
          expect(workFor(count, walk, style)).to.be.below(20_000);
          expect(workFor(count, (i) => [(i * 200) / count, next(20)], style)).to.be.below(20_000);
        }
    } finally {
      prototype.gluTessCallback = gluTessCallback;
    }
  });

  it('gives finite vertices for points that coincide, double back and lie in line', () => {
    const { next } = seeded();
    const below = (most: number) => Math.floor(next(most));
    const points = (count: number) =>
      Array.from({ length: count * 2 }, () => below(3) * 8).join(' ');
    const segments = [
      () => `L${points(1)}`,
      () => `C${points(3)}`,
      () => `M${points(1)}`,
      () => 'Z',
    ];
    for (let round = 0; round < 1500; round++) {
      const d = `M${points(1)}${Array.from({ length: below(8) }, () => segments[below(4)]()).join('')}`;
      const { words, indices, vertexCount, indexCount } = meshOf(d, {
        fillRule: ['nonzero', 'evenodd'][below(2)],
        starConvex: !below(5),
        curveSamples: below(3),
        stroke: [0, 0, 0, below(3) / 2],
        strokeWidth: [0.2, 8, 16][below(3)],
        strokeLinejoin: ['miter', 'round', 'bevel'][below(3)],
        strokeLinecap: ['butt', 'round', 'square'][below(3)],
        strokeDasharray: [[], [], [8, 8], [0, 4], [4, 0]][below(5)],
      });
      const floats = new Float32Array(words.buffer, 0, vertexCount * VERTEX_WORDS);
      const isColor = (i: number) => i % VERTEX_WORDS === 2;
      expect(
        floats.every((value, i) => isColor(i) || Number.isFinite(value)),
        d,
      ).to.equal(true);
      expect(
        indices.subarray(0, indexCount).every((index) => index < vertexCount),
        d,
      ).to.equal(true);
    }
  });
});
