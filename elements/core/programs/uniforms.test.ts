import { expect } from 'chai';
import {
  allocations,
  bufferBytesUploaded,
  liveGlObjects,
  named,
  recordGl,
} from '../../../test/support/gl-spy.js';
import {
  BLACK,
  BLUE,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  glsl,
  GREEN,
  mount,
  pass,
  positions,
  quad,
  RED,
  tinted,
  uniform,
} from '../../../test/support/scene.js';

/** Green if the GLSL condition holds. */
const check = (declarations: string, condition: string, inside: string) =>
  pass(`${condition} ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1)`, declarations, inside);
const counting = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

describe('uniform-value', () => {
  const vectors = ['', 'i', 'u'].flatMap((prefix) =>
    [2, 3, 4].map((size) => [`${prefix}vec${size}`, size] as const),
  );
  const matrices = [2, 3, 4].flatMap((columns) =>
    [2, 3, 4].map((rows) => [`mat${columns}x${rows}`, columns * rows] as const),
  );
  const types = [['float', 1], ['int', 1], ['uint', 1], ...vectors, ...matrices] as const;

  it('sets every numeric type, alone and as an array filled up with zeros', async () => {
    const value = (type, size) => `${type}(${counting(size)})`;
    const canvas = await mount(
      check(
        types
          .map(([type], i) => `uniform ${type} one${i}; uniform ${type} many${i}[2];`)
          .join('\n'),
        types
          .map(
            ([type, size], i) =>
              `one${i} == ${value(type, size)} && many${i}[0] == one${i} && many${i}[1] == ${type}(0)`,
          )
          .join(' && '),
        types
          .map(
            ([, size], i) =>
              uniform(`one${i}`, counting(size).join(' ')) +
              uniform(`many${i}`, JSON.stringify([counting(size)])),
          )
          .join(''),
      ),
    );
    await expectClean(canvas, GREEN);
  });

  it('sets booleans, and colours in any CSS form', async () => {
    await expectClean(
      await mount(
        check(
          'uniform bool a; uniform bvec3 b; uniform vec3 c[3]; uniform vec4 d;',
          'a && b == bvec3(false, true, false) && c[0] == vec3(1, 0, 0) && c[1] == vec3(0, 0, 1) && c[2].g > 0.9 && d == vec4(1, 1, 1, 0.5)',
          uniform('a', 'true') +
            uniform('b', 'false 1 0') +
            uniform('c', '#f00, blue oklch(86.6% 0.295 142.5)') +
            uniform('d', 'hsl(0 0% 100% / 50%)'),
        ),
      ),
      GREEN,
    );
  });

  it('sets structs by member, by JSON and by object, and single elements of arrays', async () => {
    const canvas = await mount(
      check(
        'struct Light { vec3 tint; float power; float unused; }; uniform Light sun, lamps[2]; uniform float weights[3];',
        'sun.tint == vec3(1, 0, 0) && sun.power == 2.0 && lamps[1].power == 3.0 && lamps[0].power == 0.0 && weights[0] == 1.0 && weights[1] == 7.0 && weights[2] == 3.0',
        uniform('sun.tint', 'red') +
          uniform('sun.power', 2) +
          uniform('sun.unused', 1) +
          uniform('lamps', '[{}, {"power": 3}]') +
          uniform('weights', '1 2 3') +
          uniform('weights[1]', 7),
      ),
    );
    await expectClean(canvas, GREEN);
    const lamps = canvas.querySelector('[name=lamps]');
    lamps.value = [{ power: 1 }, { power: 3 }];
    await expectClean(canvas, RED);
    lamps.value = [{ powr: 1 }];
    await expectDiagnostic(canvas, 'unknown-name', 'Did you mean "power"?');
  });

  it('copies an array as it is set, so that one can serve many', async () => {
    const canvas = await mount(
      flat(
        tinted('red', positions(quad(-1, -1, 0, 1))) + tinted('red', positions(quad(0, -1, 1, 1))),
      ),
    );
    const scratch = new Float32Array(4);
    canvas.querySelectorAll('uniform-value').forEach((element, i) => {
      scratch.set([0, 1 - i, i, 1]);
      element.value = scratch;
    });
    await expectClean(canvas, GREEN, 1, 4);
    await expectClean(canvas, BLUE, 6, 4);
  });

  it('lets the last of attribute and property win, and writes nothing back', async () => {
    const canvas = await mount(flat(positions() + tinted('red')));
    const tint = canvas.querySelector('uniform-value');
    tint.value = [0, 0, 1, 1];
    await expectClean(canvas, BLUE);
    expect(tint.getAttribute('value')).to.equal('red');
    tint.setAttribute('value', 'red');
    await expectClean(canvas, RED);
  });

  it('patches a changed value with one call, compiling nothing', async () => {
    const canvas = await mount(flat(positions() + tinted('red')));
    canvas.querySelector('uniform-value').value = 'blue';
    const calls = await recordGl(() => canvas.draw());
    expect(named(calls, /^(uniform|useProgram|bind)/).map(({ name }) => name)).to.deep.equal([
      'uniform4f',
    ]);
    expect(canvas.stats.compiled).to.equal(0);
  });

  for (const [type, value, ...words] of [
    ['vec2', '1 2 3', '2 numbers for vec2', 'found 3'],
    ['int', '1.5', 'whole', '1.5'],
    ['uint', '-1', 'unsigned', '-1'],
    ['float', '0,5', 'found 2', 'with a point'],
    ['float', 'NaN', 'a number', '"NaN"'],
    ['vec3', 'gren', 'CSS colour', '"gren"'],
  ]) {
    it(`explains "${value}" for a ${type}, and recovers`, async () => {
      const canvas = await mount(
        `<clear-buffers color="blue"></clear-buffers>${check(`uniform ${type} x;`, `x == ${type}(1)`, uniform('x', value))}`,
      );
      expect((await expectDiagnostic(canvas, 'bad-value', ...words)).element.localName).to.equal(
        'uniform-value',
      );
      await expectPixel(canvas, BLUE);
      canvas.querySelector('uniform-value').value = Array(+type.at(-1)! || 1).fill(1);
      await expectClean(canvas, GREEN);
    });
  }

  it('explains a misspelt name and skips its draw', async () => {
    const canvas = await mount(flat(positions() + tinted('blue') + draw(uniform('tnit', 'red'))));
    await expectDiagnostic(canvas, 'unknown-name', 'Did you mean "tint"?');
    await expectPixel(canvas, BLUE);
    canvas.querySelector('[name=tnit]').name = 'tint';
    await expectClean(canvas, RED);
  });

  it('has nothing against a uniform that is optimised away, or meant for another shader', async () => {
    const canvas = await mount(
      uniform('spare', 1) +
        uniform('shade1', 'red') +
        uniform('shade2', 'lime') +
        pass('shade1', 'uniform float spare; uniform vec4 shade1;') +
        pass('shade2', 'uniform vec4 shade2;'),
    );
    await expectClean(canvas, GREEN);
  });
});

describe('built-in uniforms', () => {
  it('give the clock, the size and identity matrices', async () => {
    const canvas = await mount(
      check(
        'uniform float u_time, u_delta, u_pixelRatio; uniform int u_frame; uniform vec2 u_resolution; uniform mat4 u_modelViewProjection; uniform mat3 u_normalMatrix;',
        'abs(u_time - 2.0 - 1.0 / 60.0) < 1e-4 && abs(u_delta * 60.0 - 1.0) < 1e-4 && u_frame == 1 && u_pixelRatio == 2.0 && u_resolution == vec2(16, 12) && u_modelViewProjection == mat4(1) && u_normalMatrix == mat3(1)',
        '',
      ),
      'paused time="2" pixel-ratio="2" height="6"',
    );
    await expectClean(canvas, RED);
    canvas.step();
    await expectClean(canvas, GREEN);
  });

  it('give way to a tag of the same name', async () => {
    await expectClean(
      await mount(check('uniform float u_time;', 'u_time == 5.0', uniform('u_time', 5))),
      GREEN,
    );
  });

  it("run a Shadertoy shader with its channel, and one in The Book of Shaders' style", async () => {
    const toy =
      'void mainImage(out vec4 c, in vec2 p) { c = texture(iChannel0, p / iResolution.xy) * iChannelResolution[0].x * iTime; c.a = 0.0; }';
    await expectClean(
      await mount(
        `<shader-pass>${glsl(toy)}<texture-2d name="iChannel0" width="1" height="1">lime</texture-2d></shader-pass>`,
        'paused time="1"',
      ),
      GREEN,
    );
    const book =
      '#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform vec2 u_resolution;\nvoid main() { gl_FragColor = vec4(step(0.5, gl_FragCoord.xy / u_resolution), 0.0, 1.0); }';
    await expectClean(await mount(`<shader-pass>${glsl(book)}</shader-pass>`), RED, 7, 7);
  });
});

describe('uniform-buffer', () => {
  const BLOCK =
    'struct Light { vec3 tint; float power; }; layout(std140) uniform Scene { float list[3]; mat3 turn; Light lights[2]; layout(row_major) mat2x3 wide; bool on; } scene;';
  const HOLDS =
    'scene.list[2] == 3.0 && scene.turn[1] == vec3(4, 5, 6) && scene.lights[1].tint == vec3(0, 0, 1) && scene.lights[1].power == 2.0 && scene.wide[1] == vec3(4, 5, 6) && scene.on';
  const VALUES =
    uniform('list', '1 2 3') +
    uniform('turn', counting(9)) +
    uniform('lights[1].tint', 'blue') +
    uniform('lights[1].power', 2) +
    uniform('wide', counting(6)) +
    uniform('on', true);

  it('packs arrays, matrices and structs as the shader lays them out, and uploads only what changes', async () => {
    const canvas = await mount(
      check(BLOCK, HOLDS, `<uniform-buffer name="Scene">${VALUES}</uniform-buffer>`),
    );
    await expectClean(canvas, GREEN);
    canvas.querySelector('[name=list]').value = [1, 2, 4];
    const calls = await recordGl(() => canvas.draw());
    expect([bufferBytesUploaded(calls), allocations(calls)]).to.deep.equal([4, []]);
    await expectClean(canvas, RED);
  });

  it('is one GL buffer for two programs', async () => {
    const canvas = await mount(
      `<uniform-buffer name="Scene">${VALUES}</uniform-buffer>${check(BLOCK, `!(${HOLDS})`, '')}${check(BLOCK, HOLDS, '')}`,
    );
    await expectClean(canvas, GREEN);
    expect(liveGlObjects().filter((kind) => kind === 'Buffer')).to.have.length(1);
  });

  it('binds a range of a vertex buffer', async () => {
    const canvas = await mount(
      `<vertex-buffer id="raw">${Array(64).fill(0)} 0 1 0 1</vertex-buffer>${pass('tint', 'uniform Paint { vec4 tint; };', '<uniform-buffer name="Paint" use="raw" offset="64"></uniform-buffer>')}`,
    );
    await expectClean(canvas, GREEN);
  });

  it('explains a misspelt member, and reads zero with a warning where there is no buffer', async () => {
    await expectDiagnostic(
      await mount(
        pass(
          'tint',
          'uniform Paint { vec4 tint; };',
          `<uniform-buffer name="Paint">${uniform('tnit', 'red')}</uniform-buffer>`,
        ),
      ),
      'unknown-name',
      'Did you mean "tint"?',
    );
    const canvas = await mount(pass('tint', 'uniform Paint { vec4 tint; };'));
    expect((await expectDiagnostic(canvas, 'missing-buffer', 'Paint')).severity).to.equal(
      'warning',
    );
    await expectPixel(canvas, BLACK);
  });

  it('is suggested when there are too many uniforms', async () => {
    await expectDiagnostic(
      await mount(pass('many[int(gl_FragCoord.x)]', 'uniform vec4 many[20000];')),
      'limit',
      'uniform-buffer',
    );
  });
});
