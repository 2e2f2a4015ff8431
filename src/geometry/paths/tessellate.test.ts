import { expect } from 'chai';
import { Mesh, VERTEX_WORDS } from './mesh.js';
import { Outline } from './outline.js';
import { readPathData } from './path-data.js';
import { DEFAULT_STYLE, tessellate } from './tessellate.js';

function meshOf(d: string, style = {}) {
  const [outline, mesh] = [new Outline(), new Mesh()];
  expect(readPathData(d, outline), d).to.equal(undefined);
  tessellate(outline, { ...DEFAULT_STYLE, ...style }, false, mesh);
  return mesh;
}

describe('tessellating', () => {
  it('notices a convex path, and fans it', () => {
    const d = 'M0 0H40L50 20 40 40H0z';
    const [noticed, promised] = [meshOf(d), meshOf(d, { starConvex: true })];
    // For each side, two triangles of fringe and one of the fan.
    expect(noticed.indexCount).to.equal(5 * 3 * 3);
    expect(noticed.indices).to.deep.equal(promised.indices);
  });

  it('gives finite vertices for points that coincide, double back and lie in line', () => {
    let state = 5;
    const below = (most: number) => (state = (state * 48271) % 0x7fffffff) % most;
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
