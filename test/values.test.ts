import { expect } from 'chai';
import { coreTags } from './support/core-tags.js';
import fc from 'fast-check';
import { Mistake } from '../src/diagnostics/mistake.js';
import { glslTypes } from '../src/values/glsl-types.js';
import { parseNumbers } from '../src/values/numbers.js';
import { structValue } from '../elements/core/compound-uniforms/structs.js';
import { uniformNumbers } from '../src/values/uniform-numbers.js';

const SEEDED = { seed: 1, numRuns: 300 };
const PIECES = [
  ...'0159-+.eExX,;[](){}#/*"\n −',
  '//',
  '/*',
  '*/',
  'rgb(',
  'red',
  'NaN',
  'Infinity',
  '1e999',
  'true',
  '__proto__',
  'constructor',
];
const nearlyValues = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12 })
  .map((pieces) => pieces.join(''));
const anything = fc.oneof(
  nearlyValues,
  fc.string({ unit: 'binary' }),
  fc.anything({ withTypedArray: true, withBigInt: true, withNullPrototype: true }),
);

function resultOrMistake(read: () => unknown) {
  try {
    read();
  } catch (thrown) {
    expect(thrown).to.be.instanceOf(Mistake);
  }
}

describe('numbers', () => {
  it('takes what people put between them', () => {
    const text = '\ufeff[[1, 2],\r\n [3;4]] // five\n# six\n/* 7 */ (−8 +9.)\u00a0.5e1\t0x10';
    expect(parseNumbers(text)).to.deep.equal([1, 2, 3, 4, -8, 9, 5, 16]);
  });

  it('gives what JavaScript does: exactly for short decimals, and to 15 digits for any', () => {
    const agrees = (tolerance: number) => (word: string) =>
      void expect(parseNumbers(word)[0]).to.be.closeTo(+word, Math.abs(+word) * tolerance);
    fc.assert(fc.property(fc.stringMatching(/^-?\d{1,7}\.\d{0,8}$/), agrees(0)), SEEDED);
    const long = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
      fc.stringMatching(/^-?\d{1,12}\.\d{0,14}$/),
    );
    fc.assert(fc.property(long, agrees(1e-15)), SEEDED);
  });

  it('refuses what only looks like a number', () => {
    for (const text of ['1.2.3', '1-2', '12px', '1e999', '-', '1/2', '9'.repeat(400)])
      expect(() => parseNumbers(text), text).to.throw(Mistake);
  });

  it('gets through long hostile text', () => {
    for (const piece of ['rgb(', '/* ', '(', 'a', '1', '\u00a0', '#'])
      resultOrMistake(() => parseNumbers(piece.repeat(200_000)));
  });
});

describe('any value', () => {
  it('gives a result or a mistake, for every attribute', () => {
    const types = [
      ...new Set(coreTags.flatMap(({ attributes }) => attributes.map(({ type }) => type))),
    ];
    fc.assert(
      fc.property(
        anything.filter((raw) => raw != null),
        (raw) => types.forEach((type) => resultOrMistake(() => type.parse(raw))),
      ),
      SEEDED,
    );
  });

  it('gives a result or a mistake, for every type of uniform', () => {
    const shapes = ['float', 'bvec2', 'vec4', 'uint', 'mat2'].flatMap((name) =>
      [1, 3].map((count) => ({ type: glslTypes[name], count, isArray: count > 1 })),
    );
    fc.assert(
      fc.property(anything, (raw) =>
        shapes.forEach((shape) =>
          resultOrMistake(() => structValue(raw) ?? uniformNumbers(raw, shape)),
        ),
      ),
      SEEDED,
    );
  });
});
