import { expect } from 'chai';
import { limitContext } from './limits.js';
import { limitLinking } from './linking.js';
import { patching } from './patching.js';
import { needsHalfFloatTargets } from './half-floats.js';

const refused: string[] = [];
const tools = { ...patching(), refuse: (what: string) => void refused.push(what) };
for (const part of [limitContext, limitLinking]) part(tools);

const WHITE = 'out vec4 color; void main() { color = vec4(1); }';
const POINT = 'void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 100.0; }';

describe('the weak phone', () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
  const gl = canvas.getContext('webgl2', { antialias: false })!;

  function link(...sources: string[]) {
    const program = gl.createProgram();
    sources.forEach((text, i) => {
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
      gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${text}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    gl.linkProgram(program);
    return program;
  }
  const links = (...sources: string[]) => gl.getProgramParameter(link(...sources), gl.LINK_STATUS);

  it('refuses a texture of more than 4096 pixels', () => {
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8, 4097, 1);
    expect(refused.splice(0)).to.deep.equal(['texStorage2D: 4097 × 1 is past 4096']);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8, 4096, 1);
    expect([gl.getError(), refused]).to.deep.equal([0, []]);
  });

  it('draws no point of more than 64 pixels', () => {
    gl.useProgram(link(POINT, WHITE));
    gl.drawArrays(gl.POINTS, 0, 1);
    const row = new Uint8Array(128 * 4);
    gl.readPixels(0, 64, 128, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    expect(row.filter(Boolean).length / 4).to.equal(64);
  });

  it('draws to half floats and to no others', function () {
    needsHalfFloatTargets.call(this);
    for (const name of ['EXT_color_buffer_float', 'EXT_float_blend', 'OES_texture_float_linear'])
      expect(gl.getExtension(name), name).to.equal(null);
    gl.getExtension('EXT_color_buffer_half_float');
    const complete = [gl.RGBA16F, gl.RGBA32F].map((format) => {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, format, 1, 1);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      return gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
    });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    expect(complete).to.deep.equal([true, false]);
  });

  it('takes three frames to link', async () => {
    const { COMPLETION_STATUS_KHR } = gl.getExtension('KHR_parallel_shader_compile')!;
    const program = link(POINT, WHITE);
    let frames = 0;
    for (; !gl.getProgramParameter(program, COMPLETION_STATUS_KHR); frames++)
      await new Promise(requestAnimationFrame);
    expect(frames).to.equal(3);
  });

  it('reports only the used length of a uniform array', () => {
    const fragment = 'uniform vec4 a[8]; out vec4 color; void main() { color = a[2]; }';
    expect(gl.getActiveUniform(link(POINT, fragment), 0)!.size).to.equal(3);
  });

  it('links 224 uniform vectors and 15 varyings, and no more', () => {
    // Not by `gl_FragCoord`, which WebGL counts as a varying.
    const reading = (declaration: string, length: number) =>
      `${declaration} vec4 a[${length}]; out vec4 color;
      void main() { color = a[int(a[0].x)]; }`;
    const writing = (length: number) =>
      `out vec4 a[${length}]; void main() { a[gl_VertexID] = gl_Position = vec4(1); }`;
    expect([224, 225].map((n) => links(POINT, reading('uniform', n)))).to.deep.equal([true, false]);
    expect([15, 16].map((n) => links(writing(n), reading('in', n)))).to.deep.equal([true, false]);
  });
});
