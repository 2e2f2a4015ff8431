/** Random expressions are worked out here and by the GPU, which must agree. */
import { expect } from 'chai';
import { seededRandom } from '../../../src/values/random.js';
import { glsl, messages, mount, uniform } from '../../../test/support/scene.js';
import { components, Evaluation, Expression, Matrix, type Value } from './index.js';

const SEEDS = [1, 2, 3, 4, 5, 6];
const PER_SHADER = 80;

/**
 * The forms that give each type. A capital stands for an expression: F a float, V a vector of the size
 * at hand, G either, M a matrix of that size, I an int and B a bool. `#` is the size. Operators have
 * no brackets of their own, so that precedence is tested too.
 */
const OF_EITHER = `G+G; G - G; G*G; G*F; F-G; G/F; - G; (G); (B ? G : G); (B ? G : B ? G : G); sin(G); cos(G); tan(G); asin(sin(G)*.9);
  acos(cos(G)*.9); atan(G); atan(G, G); sinh(G); cosh(G); tanh(G); asinh(G); acosh(abs(G)+1.5); atanh(cos(G)*.9);
  radians(G); degrees(G); pow(abs(G)+.1, sin(G)); exp(G); exp2(G); log(abs(G)); log2(abs(G)); sqrt(abs(G)); inversesqrt(abs(G));
  abs(G); sign(G); floor(G); ceil(G); trunc(G); round(G); roundEven(G); fract(G); mod(G, G); mod(G, F); min(G, G);
  max(G, F); clamp(G, -.5, .75); mix(G, G, G); mix(G, G, F); step(G, G); step(F, G); smoothstep(-1., 1.5, G);
  normalize(G); reflect(G, G); refract(G, G, F); faceforward(G, G, G)`;
const FORMS = {
  F: `${OF_EITHER}; length(V); distance(V, V); dot(V, V); determinant(M); (V).y; (V)[1]; (M)[1][0]; float(I); float(B); float(V)`,
  V: `${OF_EITHER}; vec#(F); (M)*(V); (V)*(M); (M)[1]; vec#(vec4(F, (V).yx, F)); vec#((V).grrg); vec#(ivec#(V));
    vec#(cross(vec3((V).st, F), vec3(F, (V).ts)), F.0); mix(V, V, lessThan(V, V)); vec#(not(greaterThan(V, V)));
    vec#(mat#x2(M)*(V), a4.0); vec#(unpackHalf2x16(packHalf2x16(a2)).xyyx); vec#(unpackSnorm2x16(packSnorm2x16(a2)).xyyx)`,
  M: 'M+M; M - M; M*M; M*F; - M; (M); mat#(F); transpose(M); inverse(M); outerProduct(V, V); matrixCompMult(M, M); mat#(mat2(M)); mat#(mat4(M))',
  I: 'I+I; I - I; I*I; (I); int(F); int(B); abs(I) % 5 * 1; (I & I | I ^ I); (abs(I) << 2 >> 1); ~(I); (I >> 1); min(I, I)',
  B: `F<F; F>=F; I==I; I!=I; I<=I; B&&B; B||B; B^^B; !(B); (B); bool(I); any(lessThanEqual(V, V));
    all(greaterThanEqual(V, V)); ivec#(V)==ivec#(V); any(equal(floor(V), ceil(V))); all(notEqual(ivec#(V), ivec#(V)))`,
};

function generator(random: () => number) {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const leaves = {
    F: () => pick(['a1', 'a4.w', 'a3.y', (random() * 3).toFixed(3)]),
    V: (size) => pick([`a${size}`, `b${size}`]),
    M: (size) => `m${size}`,
    I: () => String(pick([0, 1, 2, 3, 7])),
    B: () => pick(['true', 'false', 'a1>a2.x']),
  };
  function make(type: string, size: number, depth: number): string {
    if (!depth) return leaves[type](size);
    // `.0` marks an argument that only a vec4, or only what is larger than a vec2, has room for.
    const form = pick<string>(FORMS[type].split(/;\s*/))
      .replace(', F.0', size === 4 ? ', F' : '')
      .replace(', a4.0', size > 2 ? ', a4' : '');
    return form.replaceAll('#', `${size}`).replace(/\b[FVGMIB]\b/g, (part) => {
      const inner = make(part === 'G' ? type : part, size, depth - (random() < 0.2 ? depth : 1));
      // GLSL leaves the remainder of a negative number open, and a matrix must not meet a float in a sum.
      return inner.includes('%') || (type === 'M' && part === 'F') ? `(${inner})` : inner;
    });
  }
  return () => {
    const size = pick([2, 3, 4]);
    const forms = {
      F: 'vec4(@)',
      I: 'vec4(@)',
      B: 'vec4(@)',
      V: size < 4 ? 'vec4(@, 1, 1)'.replace(size > 2 ? ', 1' : '', '') : '@',
      M: `mat4(@)[${size - 1}]`,
    };
    const type = pick([...'FFVVVMIB']);
    return forms[type].replace('@', make(type, size, 3));
  };
}

function inputsFrom(random: () => number): Map<string, Value> {
  const numbers = (count) => Array.from({ length: count }, () => Math.fround(4 * random() - 2));
  const inputs = new Map<string, Value>([['a1', numbers(1)[0]]]);
  for (const n of [2, 3, 4]) {
    inputs.set(`a${n}`, numbers(n)).set(`b${n}`, numbers(n));
    inputs.set(`m${n}`, new Matrix(n, n, numbers(n * n)));
  }
  return inputs;
}

/** The result, with each input off by up to `error` of itself. None where there is no value. */
function evaluate(text: string, inputs: Map<string, Value>, error: () => number) {
  function read(name: string): Value {
    const value = inputs.get(name)!;
    const numbers = components(value).map((number) => number * (1 + error()));
    if (value instanceof Matrix) return new Matrix(value.columns, value.rows, numbers);
    return numbers.length > 1 ? numbers : numbers[0];
  }
  const scope = { read, indexOf: () => undefined, names: () => [], ids: () => [] };
  try {
    return components(new Expression(text).evaluate(new Evaluation(scope)));
  } catch (thrown: any) {
    if (thrown.code !== 'undefined-value') throw thrown;
    return undefined;
  }
}

const agree = (a: readonly number[], b: ArrayLike<number> | undefined, tolerance: number) =>
  !!b && a.every((x, i) => Math.abs(x - b[i]) <= tolerance * Math.max(1, Math.abs(x)));

async function onGpu(texts: string[], inputs: Map<string, Value>): Promise<Float32Array> {
  const typeOf = (name) => (name === 'a1' ? 'float' : (name[0] === 'm' ? 'mat' : 'vec') + name[1]);
  const source = `${[...inputs.keys()].map((name) => `uniform ${typeOf(name)} ${name};`).join('')}
    out vec4 result;
    void main() {
      ${texts.map((text, i) => `if (gl_VertexID == ${i}) result = ${text};`).join('\n')}
    }`;
  const canvas = await mount(
    `<vertex-buffer id="results" size="4" vertices="${texts.length}"></vertex-buffer>
    <transform-feedback discard>
      <feedback-buffer name="result" use="results"></feedback-buffer>
      <shader-program>
        <vertex-shader>${glsl(source)}</vertex-shader>
        ${[...inputs].map(([name, value]) => uniform(name, components(value).join(' '))).join('')}
        <draw-arrays mode="points" count="${texts.length}"></draw-arrays>
      </shader-program>
    </transform-feedback>`,
  );
  const errors = canvas.diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors, messages(canvas)).to.deep.equal([]);
  return canvas.firstChild.read();
}

describe('the evaluator and the GPU', () => {
  for (const seed of SEEDS)
    it(`agree on random expressions, with seed ${seed}`, async () => {
      const random = seededRandom(seed);
      const inputs = inputsFrom(random);
      const next = generator(random);
      const cases: { text: string; expected: readonly number[] }[] = [];
      let tried = 0;
      for (; cases.length < PER_SHADER; tried++) {
        const text = next();
        const expected = evaluate(text, inputs, () => 0);
        // At a step or near a pole, the rounding of floats would decide.
        const isSteady = () =>
          agree(
            expected!,
            evaluate(text, inputs, () => (random() - 0.5) * 4e-4),
            5e-3,
          );
        if (expected && [1, 2, 3, 4].every(isSteady)) cases.push({ text, expected });
      }
      expect(tried, 'few are left out').to.be.below(1.5 * PER_SHADER);
      const results = await onGpu(
        cases.map(({ text }) => text),
        inputs,
      );
      const differences = cases.flatMap(({ text, expected }, i) => {
        const found = results.slice(4 * i, 4 * i + 4);
        return agree(expected, found, 5e-3) ? [] : [`${text}: ${expected} here, ${found} there`];
      });
      expect(differences, differences.join('\n')).to.deep.equal([]);
    });
});
