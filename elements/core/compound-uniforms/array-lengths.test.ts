import { expect } from 'chai';
import { declaredLengths } from './array-lengths.js';
import { generated } from '../../../src/glsl/edit.js';

const CASES: [glsl: string, name: string, length: number][] = [
  ['uniform float a[8];', 'a', 8],
  ['uniform float b[2], a [ 8u ], c;', 'a', 8],
  ['uniform highp vec2[5] b, a;', 'a', 5],
  ['uniform float aa[3];\nuniform float a[4];\nvoid f() { float a[9]; }', 'a', 4],
  ['#define N 2 + 2\nuniform float a[N * 3];', 'a', 8],
  ['const highp int N = 2 + 2;\nconst int M = N * 3;\nuniform float a[(M - 1) / 2];', 'a', 5],
  ['uniform float a[10 - 3 - (1 - 2)];', 'a', 8],
  ['struct S { float w[6]; };\nuniform S s[2];\nuniform float w[3];', 's[1].w', 6],
  ['struct S { float w[6]; };\nuniform S s[2];\nuniform float w[3];', 'w', 3],
  // Only a compiler could tell these.
  ['#ifdef GL_ES\n#define N 4\n#else\n#define N 2\n#endif\nuniform float a[N];', 'a', Infinity],
  ['uniform float a[max(2, 3)];', 'a', Infinity],
  ['uniform float a[010];', 'a', Infinity],
  ['#define N N + N + N\nuniform float a[N];', 'a', Infinity],
  ['#define ARRAY(name) uniform float name[4];\nARRAY(a)', 'a', Infinity],
];

describe('declaredLengths', () => {
  for (const [glsl, name, length] of CASES) {
    it(`finds ${length} for ${name} in ${glsl}`, () => {
      expect(declaredLengths([generated(''), generated(glsl)])(name)).to.equal(length);
    });
  }
});
