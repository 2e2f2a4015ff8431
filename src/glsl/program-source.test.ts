import { expect } from 'chai';
import { draw, gl, link, mistakeFrom, ORANGE, readPixels, SIZE, source } from '../../test/glsl.js';
import { authorName, glName } from './names.js';
import { prepareProgram, prepareShaderPass } from './program-source.js';
import { wrapMain } from './wrap-main.js';

const VERTEX = 'in vec2 position; void main() { gl_Position = vec4(position, 0, 1); }';
const program = (fragment: string, vertex = VERTEX) =>
  prepareProgram(source(vertex), source(fragment));
const pass = (fragment: string, channels?: Record<string, string>) =>
  prepareShaderPass(source(fragment), channels);
const allOrange = Array(SIZE * SIZE).fill(ORANGE);

/** Each shader must draw orange; those that name `green` get 0.4 in it. */
function drawsOrange(prepare: typeof pass | typeof program, shaders: Record<string, string>): void {
  for (const [title, text] of Object.entries(shaders)) {
    it(title, () => {
      const uniforms: Record<string, number[]> = /\bgreen\b/.test(text) ? { green: [0.4] } : {};
      expect(draw(prepare(text), uniforms)).to.deep.equal(allOrange);
    });
  }
}

describe('GLSL ES 3.00', () => {
  const body = 'out vec4 color; void main() { color = vec4(1, 0.4, 0, 1); }';
  drawsOrange(program, {
    'needs no version or precision': body,
    'takes a late, indented version': `\ufeff\r\n  // größe 色\r\n /* a\r\nb */ # version 300 es \r\n${body}`,
    'takes pasted spaces': body.replaceAll(' ', '\u00a0\u200b'),
    'keeps extension directives legal': `precision highp float;\n#extension GL_NONE_such : enable\n${body}`,
    'spares a guarded demand for an extension': `#ifdef GL_NONE_such\n#extension GL_NONE_such : require\n#endif\n${body}`,
    'continues a macro past a comment': `#define G /* a\n b */ 0.4 + \\\n 0.0\n${body.replace('0.4', 'G')}`,
    'is not made 1.00 by a comment': `// gl_FragColor varying\n#if __VERSION__ == 300\n${body}\n#endif`,
    'has a precision for every sampler type': `${['2D', '3D', 'Cube', '2DArray']
      .flatMap((shape) => ['', 'i', 'u'].map((base) => `${base}sampler${shape}`))
      .concat('sampler2DShadow', 'samplerCubeShadow', 'sampler2DArrayShadow')
      .map((type) => `uniform ${type} a${type};`)
      .join('')}${body}`,
  });

  it('keeps the precisions of a source that names its version', () => {
    const { fragment } = program(`#version 300 es\nprecision mediump float;\n${body}`);
    expect(fragment.text).to.contain('precision mediump float').and.not.contain('highp int');
  });

  it('refuses another version, and a missing main', () => {
    expect(mistakeFrom(() => program(`// desktop\n#version 330 core\n${body}`))).to.include({
      code: 'glsl-compile',
      line: 2,
    });
    expect(mistakeFrom(() => program(body, 'void mian() {}')).message).to.contain('no main');
    expect(mistakeFrom(() => pass('')).message).to.contain('no main');
  });

  it('draws one-pixel points unless the shader sets a size', () => {
    const lit = (statement: string) => {
      const vertex = `void main() { gl_Position = vec4(0.25, 0.25, 0, 1); ${statement} }`;
      return draw(program(body, vertex), {}, gl.POINTS).filter(([red]) => red).length;
    };
    expect([lit(''), lit('gl_PointSize = 3.0;')]).to.deep.equal([1, 9]);
  });

  it('wraps main again and again', () => {
    const prepared = program(
      'out vec4 color; float g; void main() { color = vec4(0, g, 0, 0); return; }',
    );
    const fragment = wrapMain(
      wrapMain(prepared.fragment, 'g *= 2.0;', 'color.r = 1.0;'),
      'g = 0.2;',
      'color.a = color.r;',
    );
    expect(draw({ ...prepared, fragment })).to.deep.equal(allOrange);
  });
});

describe('GLSL ES 1.00', () => {
  const main = (green: string) => `void main() { gl_FragColor = vec4(1.0, ${green}, 0.0, 1.0); }`;
  drawsOrange(program, {
    'takes the usual precision header': `#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform float green;\n${main('green')}`,
    'has derivatives': `#version 100
      #ifdef GL_OES_standard_derivatives
      #extension GL_OES_standard_derivatives : require
      ${main('0.4 * dFdx(gl_FragCoord.x)')}
      #endif`,
    'has texture LOD and fragment depth': `
      #extension GL_EXT_shader_texture_lod : require
      #extension GL_EXT_frag_depth : require
      uniform sampler2D picture;
      void main() {
      #if defined(GL_EXT_frag_depth) && GL_EXT_shader_texture_lod == 1
        gl_FragDepthEXT = 0.5;
        gl_FragColor = texture2DLodEXT(picture, vec2(0), 0.0) + texture2DProj(picture, vec3(1))
          - texture2DGradEXT(picture, vec2(0), vec2(0), vec2(0));
      #endif
      }`,
    'takes a uniform named texture':
      'uniform sampler2D texture; void main() { gl_FragColor = texture2D(texture, vec2(0)); }',
    'takes its own versions of new functions': `
      #define real float
      #define trunc(x) (x)
      struct Box { float size; };
      real round(real x) { return x + 0.1; }
      mat2 inverse(mat2 m) { return m; }
      Box transpose(Box b) { return b; }
      highp float tanh(float x) { return x * 2.0; }
      ${main('trunc(tanh(round(transpose(Box(0.1)).size))) * inverse(mat2(1.0))[0][0]')}`,
    'takes new keywords as names': `
      struct filter { float layout, centroid; };
      float add(float sample, float smooth) { float a = 0.0, uint = 0.1, case; return sample + smooth + uint; }
      ${main('add(filter(0.1, 0.0).layout, filter(0.0, 0.2).centroid)')}`,
    'takes overloads of built-in functions': `
      int mod(int a, int b) { return int(mod(float(a), float(b))); }
      vec3 pow(vec3 v, float e) { return pow(v, vec3(e)); }
      ${main('float(mod(7, 5)) * pow(mod(vec3(1.2), 1.0), 1.0).x')}`,
    'takes globals that start from uniforms': `
      uniform float green;
      const float two = 2.0;
      highp float part = max(green, 0.0) / two, unused, whole = part * two;
      struct S { float x; } s = S(whole);
      #if __VERSION__ == 100
      float last =
        s.x;
      #else
      float last = missing;
      #endif
      ${main('last')}`,
    'takes a mix of both versions':
      'uniform sampler2D picture; void main() { gl_FragColor = texture(picture, vec2(round(0.2), uint(0))); }',
    'takes old lookups with a new output':
      'uniform sampler2D picture; out vec4 c; void main() { c = texture2D(picture, vec2(0)); }',
    'takes gl_FragData with a macro for its index':
      '#define AT 0\nvoid main() { gl_FragData[AT] = vec4(1, 0.4, 0, 1); }',
  });

  it('links varyings, invariance and uniforms of unlike precision', () => {
    const vertex = `attribute vec2 position; uniform float part; uniform int count;
      invariant varying float sample; varying float other; invariant other;
      float twice = part * float(count);
      void main() { sample = twice; other = 0.0; gl_Position = vec4(position, 0, 1); }`;
    const fragment = `precision mediump float; uniform float part; uniform int count;
      invariant varying float sample; varying float other; invariant other;
      ${main('sample + other + part * float(count)')}`;
    expect(draw(program(fragment, vertex), { part: [0.1], count: [2] })).to.deep.equal(allOrange);
  });

  it('draws to several targets', () => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    const attachments = [gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1];
    for (const attachment of attachments) {
      const target = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, target);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, SIZE, SIZE);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, target);
    }
    gl.drawBuffers(attachments);
    const [first] = draw(
      pass(`#extension GL_EXT_draw_buffers : require
        void main() { gl_FragData[0] = vec4(0); gl_FragData[ 1 ] = vec4(1, 0.4, 0, 0); }`),
      { se_opaque: [1] },
    );
    gl.readBuffer(gl.COLOR_ATTACHMENT1);
    const [second] = readPixels();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    expect([first, second]).to.deep.equal([
      [0, 0, 0, 255],
      [255, 102, 0, 0],
    ]);
  });

  it('maps names to GL and back', () => {
    const prepared = prepareProgram(
      source(`struct S { float smooth; }; uniform S active[2]; varying float sample;
        void main() { sample = active[1].smooth; }`),
      undefined,
    );
    const linked = link(prepared, [glName('sample', prepared.vertex)]);
    const path = glName('active[1].smooth', prepared.vertex);
    expect(gl.getUniformLocation(linked, path)).not.to.equal(null);
    expect(authorName(path)).to.equal('active[1].smooth');
    expect(authorName(gl.getTransformFeedbackVarying(linked, 0)!.name)).to.equal('sample');
    expect([[...prepared.declared], prepared.outputs]).to.deep.equal([['active'], []]);
  });
});

describe('a shader pass', () => {
  for (const declaration of ['', 'in vec2 v_uv;', 'varying mediump vec2 v_uv;']) {
    it(`has v_uv after "${declaration}"`, () => {
      const pixels = draw(
        pass(
          `${declaration} out vec4 c; void main() { c = vec4(floor(v_uv * 4.0) / 255.0, gl_FragCoord.z * 0.8, 1); }`,
        ),
      );
      expect(pixels).to.deep.equal(
        pixels.map((_, at) => [at % SIZE, Math.floor(at / SIZE), 102, 255]),
      );
    });
  }

  const clear = 'vec4(1, 0.4, 0, 0)';
  for (const [title, text] of Object.entries({
    'an early return': `#define a b\nout vec4 c; void main(void) { c = ${clear}; if (v_uv.x > 0.5) return; }`,
    gl_FragColor: `void main() { gl_FragColor = ${clear}; }`,
    'the output at location 0': `#define AT 0
      layout(location = AT) out highp vec4 c; layout(location = 1) out vec4 other;
      void main() { c = other = ${clear}; }`,
    'outputs under conditions': `#if 2 > 1\nout vec4 c;\n#else\nout vec4 d;\n#endif\nvoid main() { c = ${clear}; }`,
    mainImage: `void mainImage(out vec4 c, in vec2 p) { c = ${clear}; }`,
  })) {
    it(`is opaque on demand, with ${title}`, () => {
      expect(draw(pass(text), { se_opaque: [1] })).to.deep.equal(allOrange);
      expect(draw(pass(text))[0]).to.deep.equal([255, 102, 0, 0]);
    });
  }
});

describe('Shadertoy', () => {
  const image = (color = 'vec4(1, 0.4, 0, 1)') =>
    `void mainImage(out vec4 o, vec2 p) { o = ${color}; }`;
  drawsOrange(pass, {
    'has every uniform':
      image(`texture(iChannel0, p) * float(HW_PERFORMANCE) + iMouse + iDate + iTime + iTimeDelta
      + iFrameRate + iSampleRate + float(iFrame) + iResolution.z + iChannelTime[3] + iChannelResolution[3].z`),
    'takes old lookups': image('texture2D(iChannel3, p)'),
    'takes its own declarations': `uniform vec2 iResolution; const float iTime = 0.4;\n#define HW_PERFORMANCE 0\n${image('vec4(1, iTime, iResolution.x, 1)')}`,
    'takes its own output': `out vec4 color; ${image()}`,
    'takes a macro for mainImage': '#define mainImage(o, p) o = vec4(1, 0.4, 0, 1)',
    'keeps its own main': `${image('vec4(0, 0.4, iTime, 1)')} void main() { mainImage(gl_FragColor, gl_FragCoord.xy); gl_FragColor.r = 1.0; }`,
    'ignores what is there for another host': `
      #ifdef STANDALONE
      uniform float iTime;
      #if 1
      void main() {}
      #endif
      #elif !defined(OTHER)
      ${image('vec4(1, 0.4, iTime, 1)')}
      #else
      void main() {}
      #endif`,
  });

  it('passes the pixel and the uniforms', () => {
    const prepared = pass(image('vec4(floor(p), iFrame, iResolution.x) / 255.0'));
    expect(draw(prepared, { iFrame: [7], iResolution: [9, 9, 1] })[6]).to.deep.equal([2, 1, 7, 9]);
    expect([...prepared.declared]).to.include.members(['iMouse', 'iChannel3', 'iChannelTime']);
  });

  it('types its channels', () => {
    const linked = link(
      pass(image('texture(iChannel1, vec3(p, 1))'), { iChannel1: 'samplerCube' }),
    );
    const uniforms = [0, 1].map((index) => gl.getActiveUniform(linked, index)!);
    expect(uniforms.find(({ name }) => name === 'iChannel1')?.type).to.equal(gl.SAMPLER_CUBE);
  });
});

describe('what a program declares', () => {
  const prepared = program(
    `struct Light { vec3 color; };
     uniform Light lights[2], sun;
     layout(std140) uniform Scene { mat4 view, lens; highp float weights[N]; } scene;
     #ifdef NEVER
     uniform float spare;
     #endif
     in vec2 shade;
     #if N > 1
     void helper(in float argument, out vec4 result) {
     #else
     void helper(out vec4 result) {
     #endif
       discard;
     }
     layout(location = 1) out uvec2 id;
     layout(location = 2) out int[2] counts;
     layout(location = 0) out vec4 color;
     void main() {}`,
    'layout(location = 3) in vec2 position; uniform float[2] sizes; out vec2 shade; void main() {}',
  );

  it('has uniforms, blocks and inputs, and nothing else', () => {
    expect([...prepared.declared]).to.have.members(
      'position sizes lights sun Scene scene view lens weights spare'.split(' '),
    );
    expect([...pass('void main() {}').declared]).to.deep.equal([]);
  });

  it('has the outputs', () => {
    expect(prepared.outputs).to.deep.equal([
      { name: 'id', base: 'uint' },
      { name: 'counts', base: 'int' },
      { name: 'color', base: 'float' },
    ]);
    const old = pass('void main() { gl_FragColor = vec4(1); }');
    expect(gl.getFragDataLocation(link(old), old.outputs[0].name)).to.equal(0);
  });

  it('knows whether it may discard', () => {
    expect([prepared.mayDiscard, pass('void main() {} // discard').mayDiscard]).to.deep.equal([
      true,
      false,
    ]);
  });
});
