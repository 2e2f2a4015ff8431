import { expect } from 'chai';
import {
  BLUE,
  draw,
  expectClean,
  expectColor,
  expectDiagnostic,
  flat,
  FLAT_VERTEX,
  GREEN,
  mount,
  pass,
  pixelIn,
  positions,
  program,
  quad,
  RED,
  tinted,
  uniform,
  WHITE,
} from '../support/scene.js';
import { limitContext } from './limits.js';
import { limitLinking } from './linking.js';
import { removeNewApis } from './old-apis.js';
import { patching } from './patching.js';
import { needsHalfFloatTargets } from './half-floats.js';

const NativeHalves = globalThis.Float16Array;
const tools = {
  ...patching(),
  refuse(what: string) {
    throw new Error(what);
  },
};
for (const part of [limitContext, limitLinking]) part(tools);
removeNewApis(['Float16Array', 'DataView.getFloat16', 'Math.f16round']);

const texel = (name: string, color: string) =>
  `<texture-2d name="${name}" width="1" height="1">${color}</texture-2d>`;

describe('a uniform array that the driver trims', () => {
  const second = (inside: string, length = '4') =>
    pass('colors[1]', `const int N = 2;\nuniform vec4 colors[${length}];`, inside);

  for (const length of ['4', 'N * 2', 'max(N, 4)']) {
    it(`takes all the values of [${length}], and edits to them`, async () => {
      const canvas = await mount(second(uniform('colors', 'red lime red red'), length));
      await expectClean(canvas, GREEN);
      canvas.querySelector('uniform-value').value = [RED, [0, 0, 1, 1], RED, RED].flat();
      await expectClean(canvas, BLUE);
    });
  }

  it('takes an element past those that are read', async () => {
    const canvas = await mount(second(uniform('colors[1]', 'lime') + uniform('colors[3]', 'red')));
    await expectClean(canvas, GREEN);
  });

  it('refuses more than is declared, and names the declared length', async () => {
    const tooMany = await mount(second(uniform('colors', 'red red red red red')));
    await expectDiagnostic(tooMany, 'bad-value', 'vec4[4]');
    const tooFar = await mount(second(uniform('colors[4]', 'red')));
    await expectDiagnostic(tooFar, 'out-of-range', 'below 4');
  });

  it('takes whole arrays of structs, and whole arrays inside them', async () => {
    const lights = JSON.stringify(Array(3).fill({ colors: ['lime', 'red', 'red'] }));
    const canvas = await mount(
      pass(
        'lights[0].colors[0]',
        'struct Light { vec4 colors[3]; }; uniform Light lights[3];',
        uniform('lights', lights) + uniform('lights[2].colors', 'red'),
      ),
    );
    await expectClean(canvas, GREEN);
  });

  it('takes a texture for each declared sampler, and leaves the next sampler its own', async () => {
    const canvas = await mount(
      pass(
        'texture(maps[0], v_uv) + texture(other, v_uv) * otherRects[0].z',
        'uniform sampler2D maps[3], other; uniform vec4 otherRects[8];',
        texel('maps[0]', 'lime') + texel('maps[2]', 'red') + texel('other', 'blue'),
      ),
    );
    await expectClean(canvas, [0, 255, 255, 255]);
  });

  it('may differ between the draws of a batch', async () => {
    const half = (first: number, color: string) =>
      draw(uniform('colors', `red ${color} red red`), `first="${first}" count="6"`);
    const canvas = await mount(
      program(
        FLAT_VERTEX,
        'uniform vec4 colors[4]; out vec4 color; void main() { color = colors[1]; }',
        `${positions([...quad(-1, -1, 0, 1), ...quad(0)])}
        <draw-batch>${half(0, 'lime')}${half(6, 'blue')}</draw-batch>`,
      ),
    );
    await expectClean(canvas, GREEN, 1, 4);
    await expectClean(canvas, BLUE, 6, 4);
    expect(canvas.stats.draws).to.equal(1);
  });
});

describe('a device that draws to half floats only', () => {
  before(needsHalfFloatTargets);

  const target = (format: string) =>
    `<render-targets><color-target id="t" format="${format}" filter="nearest"></color-target>
    ${pass('vec4(2.5, -1, 0, 1)')}</render-targets>`;

  for (const format of ['r16f', 'rg16f', 'rgba16f']) {
    it(`draws to ${format}, and reads it back`, async () => {
      const canvas = await mount(
        `${target(format)}<draw-texture use="t"></draw-texture><read-pixels use="t"></read-pixels>`,
      );
      await expectClean(canvas, RED);
      expect((await canvas.querySelector('read-pixels').read())[0]).to.equal(2.5);
    });
  }

  it('says what to use in place of rgba32f', async () => {
    const canvas = await mount(`${target('rgba32f')}<draw-texture use="t"></draw-texture>`);
    await expectDiagnostic(canvas, 'unsupported', 'Use rgba16f');
  });
});

describe('half floats without Float16Array', () => {
  const [ONE, HALF] = [0x3c00, 0x3800];

  it('fill a buffer from text, from bits and through write()', async () => {
    const canvas = await mount(flat(positions(quad(), 'type="half-float"') + tinted('red')));
    const buffer = canvas.querySelector('vertex-buffer');
    await expectClean(canvas, RED);
    buffer.data = Uint16Array.of(ONE, HALF);
    buffer.push(0.1, -2, 3, 4);
    expect([...(await buffer.read())]).to.deep.equal([1, 0.5, 0.0999755859375, -2, 3, 4]);
  });

  it('still come as a Float16Array where there is one', async function () {
    if (!NativeHalves) return this.skip();
    const canvas = await mount(flat(positions([]) + tinted('red')));
    const buffer = canvas.querySelector('vertex-buffer');
    buffer.data = new NativeHalves(quad(-1, -1, 0, 1));
    buffer.push(quad(0));
    await expectClean(canvas, RED, 1, 4);
    await expectClean(canvas, RED, 6, 4);
  });

  it('make a constant input', async () => {
    const canvas = await mount(
      program(
        'in vec2 position; in vec4 tint; out vec4 v; void main() { v = tint; gl_Position = vec4(position, 0, 1); }',
        'in vec4 v; out vec4 color; void main() { color = v; }',
        `${positions()}<vertex-buffer name="tint" type="half-float" constant="0.5 0 0 1"></vertex-buffer>${draw()}`,
      ),
    );
    await expectClean(canvas, [128, 0, 0, 255]);
  });

  it('place a sprite that is larger than the largest point', async () => {
    const canvas = await mount(
      `<point-sprites color="white">
        <vertex-buffer name="position" type="half-float">64 64</vertex-buffer>
        <vertex-buffer name="radius" type="half-float">50</vertex-buffer>
      </point-sprites>`,
      'width="128" height="128"',
    );
    await expectClean(canvas, WHITE, 110, 64);
    await expectClean(canvas, [0, 0, 0, 0], 118, 64);
  });

  for (const first of [new Uint16Array(12), new Float32Array(12)]) {
    it(`mix with floats in a texture that began as a ${first.constructor.name}`, async () => {
      const canvas = await mount(
        pass(
          'texelFetch(map, ivec2(gl_FragCoord.x, 0), 0)',
          'uniform sampler2D map;',
          '<texture-2d name="map" format="rgba16f" width="3" height="1"></texture-2d>',
        ),
      );
      const texture = canvas.querySelector('texture-2d');
      texture.data = first;
      await canvas.updateComplete;
      texture.write(Uint16Array.of(HALF, 0, 0, ONE), { x: 0, width: 1 });
      texture.write([0, 0.25, 0, 1], { x: 1, width: 1 });
      const image = await canvas.toImageData();
      expectColor(pixelIn(image, 0, 0), [128, 0, 0, 255]);
      expectColor(pixelIn(image, 1, 0), [0, 64, 0, 255]);
    });
  }
});
