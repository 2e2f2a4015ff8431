import { expect } from 'chai';
import type { Mesh } from './mesh.js';
import { readObj } from './obj.js';
import { areaNormal } from './polygon.js';
import { makeShape, SHAPES } from './shapes.js';

const triple = (numbers: number[], index: number) => numbers.slice(3 * index, 3 * index + 3);

/** The area, counted negative for triangles that face away from their normals. */
function facingArea({ position, normal, indices }: Mesh): number {
  let area = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const face = areaNormal(indices.slice(i, i + 3).map((index) => triple(position, index)));
    const facing = triple(normal, indices[i]).reduce(
      (sum, part, axis) => sum + part * face[axis],
      0,
    );
    expect(facing).to.be.above(0);
    area += Math.hypot(...face) / 2;
  }
  return area;
}

describe('shapes', () => {
  const { PI } = Math;
  const areas = {
    quad: 4,
    circle: PI,
    cube: 24,
    sphere: 4 * PI,
    torus: 4 * PI * PI * 0.7 * 0.3,
    plane: 4,
    cylinder: 6 * PI,
    cone: PI * (1 + Math.sqrt(5)),
    arrow: PI * (0.3 ** 2 + 0.24 * 1.28 + 0.3 * Math.hypot(0.3, 0.72)),
  };
  for (const shape of SHAPES) {
    it(`makes a ${shape} that faces outward and fills -1…1`, () => {
      const mesh = makeShape(shape, undefined, 0.6);
      expect(facingArea(mesh) / areas[shape]).to.be.closeTo(1, 0.01);
      expect(Math.max(...mesh.position.map(Math.abs))).to.be.closeTo(1, 1e-9);
    });
  }
});

describe('OBJ', () => {
  const SQUARE = 'v 0 0 0\nv 1.5 0 0\nv 1.5 1 0\nv 0 1 0\nf 1 2 3 4\n';
  const read = (text: string, smooth?: boolean) => readObj(text, 'a.obj', smooth);

  for (const [name, text] of Object.entries({
    'Windows line ends and a byte-order mark': `\ufeff${SQUARE.replaceAll('\n', '\r\n')}`,
    'old Mac line ends and tabs': SQUARE.replaceAll('\n', '\r').replaceAll(' ', ' \t'),
    'decimal commas': SQUARE.replaceAll('.', ','),
    exponents: SQUARE.replaceAll('1.5', '+1.5E+000'),
    'comments, groups and materials': `# a\nmtllib a b.mtl\no a\ng\nusemtl a#1\nl 1 2\n${SQUARE.replaceAll('\n', ' # b\n\n')}`,
    'a continued line': SQUARE.replace('2 3', '2 \\\n3'),
    'indices from the end': SQUARE.replace('1 2 3 4', '-4 -3 -2 -1') + 'v 9 9 9',
    'faces before vertices': `f 1 2 3 4\n${SQUARE.replace(/f.*/, '')}`,
    'uvs that were never written': SQUARE.replace('1 2 3 4', '1/1 2/2/ 3// 4/4/4'),
    'normals that are not numbers': SQUARE.replace(
      'f 1 2 3 4',
      'vn -1.#IND00 nan -nan(ind)\nf 1//1 2//1 3//1 4//1',
    ),
  })) {
    it(`reads ${name}`, () => expect(read(text)).to.deep.equal(read(SQUARE)));
  }

  it('keeps uvs, normals and colours', () => {
    const mesh = read(
      'v 0 0 0 255 0 0\nv 1 0 0 0 255 0\nv 0 1 0 1\nvt .5\nvt 1 2 0\nvn 0 2 0\nf 1/1/1 2/2/1 3/1/1',
    );
    expect(mesh.uv).to.deep.equal([0.5, 0, 1, 2, 0.5, 0]);
    expect(triple(mesh.normal, 2)).to.deep.equal([0, 1, 0]);
    expect(mesh.color).to.deep.equal([1, 0, 0, 0, 1, 0, 1, 1, 1]);
  });

  it('fills a concave face from whichever corner it starts', () => {
    const points = ['0 0', '3 0', '3 2', '2 2', '2 1', '1 1', '1 2', '0 2'];
    const vertices = points.map((point) => `v 7 ${point}\n`).join('');
    for (let start = 0; start < 8; start++)
      expect(
        facingArea(read(`${vertices}f ${points.map((_, i) => ((start + i) % 8) + 1).join(' ')}`)),
      ).to.equal(5);
  });

  it('smooths by groups, unless told otherwise', () => {
    const fold = (s: string) => `v 0 0 0\nv 0 1 0\nv 1 0 0\nv 0 0 1\n${s}\nf 1 3 2\nf 1 2 4`;
    expect(read(fold('s off')).position).to.have.length(18);
    expect(read(fold('s 1'), false).position).to.have.length(18);
    for (const mesh of [read(fold('s 1')), read(fold(''), true)]) {
      expect(mesh.position).to.have.length(12);
      expect(mesh.normal[0]).to.be.closeTo(Math.SQRT1_2, 1e-9);
    }
  });

  for (const [text, words] of [
    ['v 0 0 0\nv 1 x 0', 'line 2: expected a number after v, found "x"'],
    ['v 0 0', 'expected 3 numbers'],
    ['v 0 0 0\nf 0 1 2', 'counted from 1'],
    ['v 0 0 0\nf -1 -2 -3', 'counts back past'],
    ['v 0 0 0\nf 1 1', 'found 2'],
    ['<!doctype html>', 'to be OBJ text'],
  ]) {
    it(`refuses ${JSON.stringify(text)}`, () => expect(() => read(text)).to.throw(words));
  }
});
