import { expect } from 'chai';
import { seededRandom } from '../../../src/values/random.js';
import { areaNormal, triangulate } from './polygon.js';

type Points = number[][];

const parse = (text: string): Points =>
  text.split(',').map((pair) => [...pair.trim().split(' ').map(Number), 0]);
const trianglesOf = (points: Points): Points[] => {
  const indices = triangulate(points, areaNormal(points));
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    indices.slice(3 * i, 3 * i + 3).map((index) => points[index]),
  );
};

/** Triangles that all face one way, and add up to the polygon's area, can lie nowhere outside it. */
function expectCovered(points: Points): void {
  const normal = areaNormal(points);
  const area = Math.hypot(...normal);
  const parts = trianglesOf(points).map((corners) =>
    areaNormal(corners).reduce((sum, part, i) => sum + (part * normal[i]) / area, 0),
  );
  expect(Math.min(...parts), points.join('  ')).to.be.above(-1e-6);
  expect(
    parts.reduce((a, b) => a + b),
    points.join('  '),
  ).to.be.closeTo(area, 1e-6);
}

/** On a slope and far away, where no three points are quite in line. */
const tilted = (points: Points): Points =>
  points.map(([x, y]) => [1000.1 + 0.6 * x + 0.1 * y, 0.7 * y - 0.3 * x, 0.3 * y + 0.9 * x]);

/** The outline of random squares of a board, which touches itself, and reaches its holes through slits. */
function randomOutline(random: () => number): Points {
  const outline = parse('0 0, 1 0, 1 1, 0 1');
  const taken = new Set(['0.5,0.5']);
  for (let tries = 0; tries < 40; tries++) {
    const at = Math.floor(random() * outline.length);
    const [[ax, ay], [bx, by]] = [outline[at], outline[(at + 1) % outline.length]];
    const [dx, dy] = [by - ay, ax - bx];
    const square = `${[(ax + bx + dx) / 2, (ay + by + dy) / 2]}`;
    if (taken.has(square)) continue;
    taken.add(square);
    outline.splice(at + 1, 0, [ax + dx, ay + dy, 0], [bx + dx, by + dy, 0]);
  }
  return outline;
}

describe('cutting a face into triangles', () => {
  for (const [name, text] of Object.entries({
    'an inward corner twice': '0 1, -1 1, -1 -1, 1 -1, 1 0, 0 0, 0 0',
    'its first corner again at the end': '0 0, 3 0, 1 1, 0 3, 0 0',
    'corners in line': '0 0, 1 0, 2 0, 2 1, 1 1, 1 2, 0 2, 0 1',
    'a spike and a slit': '0 0, 2 0, 5 -3, 2 0, 4 0, 4 4, 2 4, 2 1, 2 4, 0 4',
    'a keyhole': '0 0, 6 0, 6 6, 0 6, 0 0, 2 2, 2 4, 4 4, 4 2, 2 2',
    'two parts that meet in a corner': '0 0, 1 0, 1 1, 2 1, 2 2, 1 2, 1 1, 0 1',
    'two parts and a bent line between them':
      '0 0, 1 0, 1 1, 4 1, 4 4, 5 4, 5 5, 4 4, 4 1, 1 1, 0 1',
    'a corner that touches an edge': '0 0, 4 0, 4 3, 2 0, 0 3',
  })) {
    it(`takes ${name}, from any start and either way round`, () => {
      const points = parse(text);
      for (let start = 0; start < points.length; start++) {
        const turned = [...points.slice(start), ...points.slice(0, start)];
        for (const each of [turned, tilted(turned), [...turned].reverse()]) expectCovered(each);
      }
    });
  }

  it('takes random outlines that touch themselves and repeat corners', () => {
    const random = seededRandom(1);
    for (let i = 0; i < 300; i++) {
      const points = randomOutline(random).flatMap((point) =>
        random() < 0.1 ? [point, [...point]] : [point],
      );
      expectCovered(i % 2 ? points : tilted(points));
    }
  });

  it('keeps every edge of a bent face, so that no crack opens beside it', () => {
    const points = [
      [0, 0, 0],
      [2, 0, 0],
      [2, 0, 0.2],
      [2, 1, 0.3],
      [1, 1, 0],
      [1, 2, -0.2],
      [0, 2, 0],
      [0, 1, 0.1],
    ];
    const edgesOf = (ring: Points) =>
      ring.map((point, i) => `${point} ${ring[(i + 1) % ring.length]}`);
    expect(trianglesOf(points).flatMap(edgesOf)).to.include.members(edgesOf(points));
  });

  it('comes to an end with a face that crosses itself or has no area', () => {
    const random = seededRandom(2);
    expect(trianglesOf(Array.from({ length: 500 }, () => [random(), random(), 0]))).to.have.length(
      498,
    );
    expect(trianglesOf(parse('0 0, 1 0, 2 0, 3 0'))).to.have.length(2);
  });
});
