import { expect } from 'chai';
import { readSource } from './read-source.js';
import { usesIn } from './uses.js';

const read = (text: string) => usesIn(readSource({ name: '', text }));
const shader = (expression: string, declarations = 'uniform mat4 a, b;') =>
  read(`${declarations}\nmat4 both() { return ${expression}; }`);

describe('the uses of names', () => {
  for (const product of ['a*b', 'a\n\t* b', 'a /* then b */ * b', 'a \\\n* b', '(a) * ((b))']) {
    it(`finds the product in ${JSON.stringify(product)}`, () => {
      const uses = shader(product);
      expect([uses.products('a', 'b'), uses.count('a'), uses.count('b')]).to.deep.equal([1, 1, 1]);
    });
  }

  for (const other of ['b * a', 'inverse(a) * b', 'c / a * b', 'aa * b', 'a /* a * b */']) {
    it(`finds none in ${other}`, () => expect(shader(other).products('a', 'b')).to.equal(0));
  }

  it('takes no member of a block for a use', () => {
    const uses = shader('a', 'uniform Pair { mat4 a; mat4 b; };');
    expect([uses.count('a'), uses.count('b'), uses.blocks.get('b')]).to.deep.equal([1, 0, 'Pair']);
  });
});
