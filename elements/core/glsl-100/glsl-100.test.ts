import { expect } from 'chai';
import { mayBe100 } from '../../../src/glsl/dialect.js';
import { prepareProgram, prepareShaderPass } from '../../../src/glsl/program-source.js';
import { draw, gl, mistakeFrom, ORANGE, readPixels, SIZE, source } from '../../../test/glsl.js';
import { BUILT_IN_NAMES, signaturesOf } from './signatures.js';

const pass = (text: string) => prepareShaderPass(source(text));
const main = (green: string, before = '') =>
  `void main() { ${before} gl_FragColor = vec4(1.0, ${green}, 0.0, 1.0); }`;
const image = (green: string) =>
  `void mainImage(out vec4 color, vec2 p) { color = vec4(1.0, ${green}, 0.0, 1.0); }`;
const CROSS = 'float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }';
const MAX = 'float max(vec3 v) { return max(v.x, max(v.y, v.z)); }';

function drawsOrange(shaders: Record<string, string>): void {
  for (const [title, text] of Object.entries(shaders))
    it(title, () => expect(draw(pass(text))[0]).to.deep.equal(ORANGE));
}

describe('overloads of built-in functions', () => {
  drawsOrange({
    'leave the built-in one callable': `${CROSS}
      ${main('cross(vec2(0.1, 0), vec2(0, 1)) + cross(vec3(0.3, 0, 0), vec3(0, 1, 0)).z')}`,
    'take prototypes': `float early() { return length(vec2(0, 0.3)); }
      mediump float
      length(in mat2);
      ${main('early() + length(mat2(0.1))')}
      mediump float length(in mat2 m) { return length(m[0]); }`,
    'are called by macros': `#define AREA(a) cross(a, vec2(0, 1))
      #define CALL(f, a) f(a, a.yx)
      ${CROSS}
      ${main('AREA(vec2(0.15, 0)) + CALL(cross, vec2(0.5, 0))')}`,
    'are defined by macros': `#define real float
      #define MAKE(T) T dot(T a) { \\
        return a * dot(a, a); }
      MAKE(vec2) MAKE(vec3)
      real sqrt(int a) { return sqrt(real(a)); }
      ${main('dot(vec2(1, 0)).x * dot(vec3(1, 0, 0)).x * sqrt(16) / 10.0')}`,
    'leave constants to the built-in one': `${MAX}
      #define LARGER(a, b) max(a, b)
      #define TENTH LARGER(0.1, \\
        0.0)
      #define FIXED const
      #define DECLARE(name, value) const float name = value;
      const float a = max(0.1, 0.0), b = TENTH;
      FIXED float c = max(0.0, TENTH);
      DECLARE(d, max(0.0, 0.0))
      float list[int(max(1.0, 2.0))], other[int(LARGER(1.0, 2.0))];
      #undef TENTH
      #define TENTH max(0.05, 0.0)
      float pick(const float x) { const float e = TENTH; return e + max(vec3(x)); }
      ${main('a + b + c + d + pick(TENTH)')}`,
    'share their name with variables and fields': `struct Hit { float distance; };
      uniform Hit hit;
      float distance(Hit a, Hit b) { float distance = distance(a.distance, b.distance); return distance; }
      ${main('distance(hit, Hit(0.4))')}`,
    'take arrays': `float max(float a[2], float b) { return max(a[1], b); }
      ${main('max(a, 0.1)', 'float a[2]; a[1] = 0.4;')}`,
    'count only in the arm that is kept': `#if __VERSION__ < 300
      mat2 inverse(mat2 m) { return m; }
      ${CROSS}
      #endif
      ${image('inverse(mat2(2.5))[0][0] * cross(vec3(1, 0, 0), vec3(0, 1, 0)).z')}`,
    'give way to an extension that is on': `#ifndef GL_OES_standard_derivatives
      float dFdx(float x) { return 0.0; }
      #endif
      float dFdx(int x) { return 0.4; }
      ${main('dFdx(1) * dFdx(gl_FragCoord.x)')}`,
    'may stand in for an extension': `float fwidth(float x) { return 0.4; } ${main('fwidth(1.0)')}`,
    'of lookups stay apart': `uniform sampler2D picture;
      vec4 texture2D(vec2 at) { return texture2D(picture, at); }
      vec4 textureCube(vec2 at) { return vec4(1); }
      ${main('texture2D(vec2(0)).g * textureCube(vec2(0)).g')}`,
    'work on Shadertoy': `${MAX}
      float round(float x, float step) { return round(x / step) * step; }
      float start = max(0.1, 0.0);
      ${image('round(max(vec3(0.31)), 0.1) + start * float(max(1, 0))')}`,
  });

  it('work for every function, in both stages, beside each of its forms', () => {
    const names = `radians degrees sin cos tan asin acos atan pow exp log exp2 log2 sqrt inversesqrt
      abs sign floor ceil fract mod min max clamp mix step smoothstep length distance dot cross
      normalize faceforward reflect refract matrixCompMult lessThan lessThanEqual greaterThan
      greaterThanEqual equal notEqual any all not texture2D texture2DProj texture2DLod textureCube
      texture2DProjLod textureCubeLod`.split(/\s+/);
    for (const name of names) expect(signaturesOf(name, 'vertex'), name).not.to.be.empty;
    const own = names.map((name) => `float ${name}(bool a, int b) { return 0.4; }`).join('\n');
    const green = names.map((name) => `${name}(true, 1)`).join(' + ');
    const vertex = `#version 100\n${own}\nattribute vec2 position; varying float shade;
      void main() { shade = (${green}) / ${names.length}.0; gl_Position = vec4(position, 0, 1); }`;
    const fragment = `${own}\nvarying float shade; ${main('min(shade, sin(true, 1))')}`;
    expect(draw(prepareProgram(source(vertex), source(fragment)))[0]).to.deep.equal(ORANGE);
  });

  it("have errors at the author's line, under the author's name", () => {
    const { message } = mistakeFrom(() => draw(pass(`${CROSS}\n\n${main('cross(1)')}`)));
    expect(message).to.contain('line 3').and.contain('cross').and.not.contain('se1');
  });
});

describe('what 1.00 allows and 3.00 does not', () => {
  drawsOrange({
    "a local variable with a parameter's name": `
      float twice(float x, float y) { float sum = x + y, y = 2.0; return sum * y; }
      float first(float x) { float x = 0.1; return x; }
      ${main('twice(first(5.0), 0.1)')}`,
    'a sequence in a constant': `const float a = (1.0, max(0.0, 1.0), (2.0, 0.4)); ${main('a')}`,
    'a loop over samplers': `#define COUNT 2
      uniform sampler2D maps[COUNT], more[3];
      void add(sampler2D a, sampler2D b, inout float sum) { sum += texture2D(a, vec2(0)).g * texture2D(b, vec2(0)).r; }
      ${main(
        'sum / 4.0',
        `float sum = 0.0;
        for (int i = 0; i < COUNT; i++) {
          sum += texture2D(more[i + 1], texture2D(maps[i], vec2(0)).xy).g;
          add(maps[i], more[i], sum);
        }`,
      )}`,
    'a Shadertoy global that starts from a uniform': `float t = iTime + 0.4; ${image('t')}`,
  });

  function drawToTwo(text: string) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    const attachments = [gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1];
    for (const attachment of attachments) {
      const target = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, target);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, SIZE, SIZE);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, target);
    }
    gl.drawBuffers(attachments);
    try {
      const [first] = draw(pass(`#extension GL_EXT_draw_buffers : require\n${text}`));
      gl.readBuffer(gl.COLOR_ATTACHMENT1);
      return [first, readPixels()[0]];
    } finally {
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    }
  }

  it('gl_FragColor for every draw buffer', () => {
    expect(drawToTwo(main('0.4'))).to.deep.equal([ORANGE, ORANGE]);
  });

  it('a loop over gl_FragData', () => {
    const loop = 'for (int i = 0; i < 2; i++) gl_FragData[i] = vec4(i, 0.4, 0, 1);';
    expect(drawToTwo(`void main() { ${loop} }`)).to.deep.equal([[0, 102, 0, 255], ORANGE]);
  });
});

describe('telling whether the translator is needed', () => {
  it('asks for it wherever a built-in function is overloaded', () => {
    for (const name of BUILT_IN_NAMES)
      expect(mayBe100(source(`float ${name}(Own a) { return 1.; }`)), name).to.equal(true);
  });

  it('does without it for plain 3.00', () => {
    const text = `uniform float u_time; vec3 light = normalize(vec3(1)); out vec4 color;
      float wave(float x) { return sin(x); } void main() { color = vec4(wave(u_time)); }`;
    expect(mayBe100(source(text))).to.equal(false);
  });
});
