import { expect } from 'chai';
import { ABSENT, Mistake } from '../../../src/index.js';
import { Evaluation, Expression, fromScript, toScript } from './index.js';

function run(text: string, names: Record<string, unknown> = {}) {
  const scope = {
    read: (name) => (Object.hasOwn(names, name) ? fromScript(names[name]) : undefined),
    indexOf: () => undefined,
    names: () => [],
    ids: () => Object.keys(names),
  };
  return toScript(new Expression(text).evaluate(new Evaluation(scope)));
}

function thrownBy(text: string, names?: Record<string, unknown>): any {
  try {
    run(text, names);
  } catch (thrown) {
    return thrown;
  }
  expect.fail(`${text} gave a value`);
}

const NAMES = {
  speed: 2,
  v: [1, 2, 3],
  half: '0.50',
  ink: '#ff0000',
  'line-width': 4,
  größe: 5,
  row: { price: 3, 'mass (kg)': 7, day: '2020-01-05', note: 'calc(1)', gap: null },
};

describe('an expression', () => {
  for (const [text, expected] of [
    ['1 / 2 + .5 + 1. + 1e1 + 0x10', 28],
    ['2 - 3 - 4 + 12 / 3 / 2', -3],
    ['-speed * -3 % 4', 2],
    ['1 < 2 == 2 > 1 && !0 ^^ 0', 1],
    ['0 ? 1 : 0 ? 2 : 3', 3],
    ['(0 && 1 / 0) + (1 || 1 / 0) + (1 ? 1 : 1 / 0)', 2],
    ['6 − 2 × 2 ÷ 4', 5],
    ['calc(1 + 1) * größe', 10],
    ['0xff000000 >> 24 | 1 << 32', 2 ** 32 + 255],
    ['vec2(0xffffffff & 0x80000001, ~5)', [0x80000001, -6]],
    ['v.zy + v.rr * v[1]', [5, 4]],
    ['v.length() + mat2x3(1).length()', 5],
    ['mat2(1, 2, 3, 4) * vec2(1, 0)', [1, 2]],
    ['vec2(1, 0) * mat2(1, 2, 3, 4)', [1, 3]],
    ['mat3(mat2(2))[2]', [0, 0, 1]],
    ['half + half', 1],
    ['input(line-width) + input(#speed) + attr(none, 1)', 7],
    ['mix(ink, "blue", 0.5)', [0.5, 0, 0.5, 1]],
    ['ink + "blue"', [1, 0, 1, 2]],
    ['vec3(ink == vec4(1, 0, 0, 1), "grey" == "gray", "one" == 1)', [1, 0, 0]],
    ['row.price * row["mass (kg)"]', 21],
    ['row.day == "2020-01-05" ? row.note : ""', 'calc(1)'],
    ['fixed(PI, 2) + " m"', '3.14 m'],
    ['fixed(vec2(-0.001, 1), 1)', '0.0 1.0'],
    ['"(" + 1 + ", " + 2 + ")"', '(1, 2)'],
    ['speed + " " + speed', '2 2'],
    ['"x = " + (0.1 + 0.2)', 'x = 0.3'],
    ['sum(k, 1, 4, k) + sum(k, 1, 0, 1 / 0)', 10],
    ['sum(speed, 1, speed, sum(j, 1, speed, vec2(j, 1)))', [4, 3]],
    ['floatBitsToUint(-1) + intBitsToFloat(0x3f800000)', 0xbf800001],
    ['packHalf2x16(vec2(1, -2))', 0xc0003c00],
    ['unpackSnorm2x16(packSnorm2x16(vec2(-3, 1)))', [-1, 1]],
    ['unpackUnorm2x16(0xffff0000)', [0, 1]],
    ['roundEven(vec3(0.5, 1.5, 2.5))', [0, 2, 2]],
  ] as const)
    it(`gives ${text}`, () => expect(run(text, NAMES)).to.deep.equal(expected));

  it('is absent where a row has a gap, and at index -1', () => {
    for (const text of ['row.gap + 1', 'v[-1]']) expect(thrownBy(text, NAMES)).to.equal(ABSENT);
  });
});

describe('a mistake in an expression', () => {
  // The part between « and » is what the message points at.
  for (const [marked, code, words] of [
    ['1 + «»', 'bad-expression', 'expected a value, found the end.'],
    ['(1 + 2«»', 'bad-expression', 'expected ")"'],
    ['2«u»', 'bad-expression', 'To multiply, write *.'],
    ['speed «**» 2', 'bad-expression', 'pow(x, y)'],
    ['«0.5 ^ 2»', 'bad-expression', 'pow(x, y)'],
    ['speed «=» 2', 'bad-expression', 'write =='],
    ['0 < speed «<» 1', 'bad-expression', 'a < b && b < c'],
    ['mix(«#»f00, v, 1)', 'bad-expression', 'in quotes'],
    ['1 + «"»m', 'bad-expression', 'closing quote'],
    ['2 * «sped»', 'unknown-id', 'Did you mean "speed"?'],
    ['«pi» / 2', 'unknown-id', 'Did you mean "PI"?'],
    ['sum(term, 1, 2, «trem»)', 'unknown-id', 'Did you mean "term"?'],
    ['sum(k, 1, 2, k) + «k»', 'unknown-id', 'nothing here is called "k"'],
    ['1 + «line»-width', 'unknown-id', 'input(line-width)'],
    ['1 + «lenght»(v)', 'unknown-name', 'Did you mean "length"?'],
    ['«atan2»(1, 2)', 'unknown-name', 'atan(y, x)'],
    ['«dFdx»(1)', 'unknown-name', 'only in a shader'],
    ['row.«prize»', 'unknown-name', 'Did you mean "price"?'],
    ['(v + v).«w»', 'bad-expression', 'a vec3 has no "w"'],
    ['«mix(1, 2)»', 'bad-expression', 'mix takes 3 arguments, and was given 2'],
    ['«vec3(1, 2)»', 'bad-expression', 'vec3 takes 3 numbers'],
    ['1 + («v * vec2(1)»)', 'bad-expression', 'a vec3 and a vec2'],
    ['«mat2(1) + vec4(1)»', 'bad-expression', 'a mat2 and a vec4'],
    ['«mat4(1) * v»', 'bad-expression', 'a mat4 cannot multiply a vec3'],
    ['«v» ? 1 : 2', 'bad-expression', 'expected one number, found a vec3'],
    ['«2 * "many"»', 'bad-expression', 'found the text "many"'],
    ['«v[3]»', 'out-of-range', 'from 0 to 2'],
    ['1 + «1 / (speed - 2)»', 'undefined-value', 'divides by zero'],
    ['«sqrt(-speed)»', 'undefined-value', 'sqrt(-2) has no finite value'],
    ['«1e200 * 1e200» - 1', 'undefined-value', 'too large'],
    ['«inverse(mat2(1, 2, 2, 4))»', 'undefined-value', 'no inverse'],
    ['sum(i, 1, 1000, «sum(j, 1, 1000, 1)»)', 'limit', 'too many terms'],
  ])
    it(`is pointed at in ${marked}`, () => {
      const [before, part, after] = marked.split(/[«»]/);
      const mistake = thrownBy(before + part + after, NAMES);
      const [said, quoted, marks] = mistake.message.split('\n  ');
      expect([mistake.code, quoted, marks]).to.deep.equal([
        code,
        before + part + after,
        ' '.repeat(before.length) + '^'.repeat(part.length || 1),
      ]);
      expect(said).to.contain(words);
    });

  it('quotes only the neighbourhood in a long expression, on one line', () => {
    const many = '1 +\n'.repeat(50);
    const [, quoted, marks] = thrownBy(`${many}oops + ${many}1`).message.split('\n');
    expect(quoted).to.match(/^ {2}….{64}…$/);
    expect(quoted.indexOf('oops')).to.equal(marks.indexOf('^'));
  });

  it('is a limit, and no overflow, for one that is too deep or too long', () => {
    const nested = (depth) => [
      `${'('.repeat(depth)}1${')'.repeat(depth)}`,
      `${'abs('.repeat(depth)}1${')'.repeat(depth)}`,
      `${'- '.repeat(depth)}1`,
      `${'0?0:'.repeat(depth)}1`,
      `${'1*'.repeat(depth)}1`,
      `v${'.xy'.repeat(depth - 1)}.x`,
    ];
    for (const text of nested(190)) expect(run(text, NAMES)).to.equal(1);
    for (const text of [...nested(1900), `1${' '.repeat(10_000)}`])
      expect(thrownBy(text, NAMES).code).to.equal('limit');
    expect(thrownBy('s + s', { s: 'ab'.repeat(600_000) }).code).to.equal('limit');
  });
});

describe('what an expression can reach', () => {
  const SECRETS = ['constructor', '__proto__', 'prototype', 'toString', 'valueOf', 'cells', 'map'];

  it('is no property of script', () => {
    for (const name of [...SECRETS, 'window', 'globalThis', 'Math', 'eval', 'numbers'])
      for (const text of [
        name,
        `${name}(1)`,
        `input(${name})`,
        ...['row', 'v', 'speed', '"text"', 'mat2(1)'].flatMap((object) => [
          `${object}.${name}`,
          `${object}.${name}()`,
          `${object}["${name}"]`,
        ]),
      ])
        expect(thrownBy(text, NAMES), text).to.be.instanceOf(Mistake);
  });

  it("is a row's own cells, whatever their names, and never a function", () => {
    const row = { ...JSON.parse('{"__proto__": 1, "constructor": 2}'), act: () => expect.fail() };
    expect(run('row.__proto__ + row.constructor', { row })).to.equal(3);
    expect(thrownBy('row.act', { row })).to.equal(ABSENT);
    expect(thrownBy('row.act()', { row }).code).to.equal('unknown-name');
  });
});
