import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import { CLEAR, expectClean, glsl, mount, RED } from '../../../test/support/scene.js';

const MEDIUM = '#version 300 es\nprecision mediump float;\nprecision mediump int;\n';

/** Software renderers work in full precision whatever a shader says, so these read what it says. */
async function fragmentSourceOf(scene: string): Promise<string> {
  const calls = await recordGl(async () => expectClean(await mount(scene), RED));
  return named(calls, 'shaderSource')
    .map(({ args }) => args[1])
    .find((text) => text.includes('mediump'));
}

describe("the library's GLSL in a shader of medium precision", () => {
  it("keeps a sprite's number and its atlas high", async () => {
    const shader = `${MEDIUM}flat in mediump int v_index; out vec4 color; void main() { color = vec4(v_index == 69999, 0, 0, 1); }`;
    const source = await fragmentSourceOf(`<point-sprites shape="square">
      <vertex-buffer name="position">${'-99 0 '.repeat(69_999)} 4 4</vertex-buffer>
      <texture-2d name="atlas" width="1" height="1">red</texture-2d>
      <fragment-shader>${glsl(shader)}</fragment-shader></point-sprites>`);
    expect(source).to.contain('highp int v_index');
    expect(source).to.match(/precision highp sampler2D;[^]*sampler2D atlas/);
  });

  it("keeps Shadertoy's inputs and the distance functions high", async () => {
    const shader = `${MEDIUM}#include <sdf2d>\nvoid mainImage(out vec4 color, vec2 at) { color = vec4(iFrame >= 0, sdfCircle(at, 99.0), 0, 1); }`;
    const source = await fragmentSourceOf(`<shader-pass>${glsl(shader)}</shader-pass>`);
    for (const words of ['highp int iFrame', 'highp sampler2D iChannel0', 'highp float SDF_FAR'])
      expect(source).to.contain(words);
  });
});

describe('a missing number', () => {
  it('hides its sprite, whichever buffer it is in', async () => {
    const inputs = { position: [4, 4], radius: [3], color: [1, 1, 1, 1], picture: [0] };
    const buffers = Object.entries(inputs).map(
      ([name, data]) => `<vertex-buffer name="${name}">${data}</vertex-buffer>`,
    );
    const canvas = await mount(
      `<point-sprites min-radius="2"><texture-2d name="atlas" width="1" height="1">red</texture-2d>${buffers.join('')}</point-sprites>`,
    );
    for (const [name, data] of Object.entries(inputs)) {
      const buffer = canvas.querySelector(`[name=${name}]`);
      await expectClean(canvas, RED);
      buffer.data = Float32Array.from([...data.slice(1), NaN]);
      await expectClean(canvas, CLEAR);
      buffer.data = data;
    }
  });
});
