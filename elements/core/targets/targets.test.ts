import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { allocations, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  codes,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  frames,
  glsl,
  GREEN,
  messages,
  mount,
  pass,
  pixelIn,
  positions,
  program,
  quad,
  RED,
  tinted,
  uniform,
  until,
  WHITE,
} from '../../../test/support/scene.js';

const block = (inside: string, attributes = '', target = 'id="a"') =>
  `<render-targets ${attributes}><color-target ${target}></color-target>${inside}</render-targets>`;
const show = (id = 'a') => `<draw-texture use="${id}"></draw-texture>`;
const reading = (id: string, color: string, more = '') =>
  pass(
    color.replaceAll('T', 'texture(t, v_uv)'),
    `uniform sampler2D t; ${more}`,
    `<texture-2d name="t" use="${id}"></texture-2d>`,
  );
/** Adds 10 to the red of a target. */
const plusTen = (id = 'a') => reading(id, 'vec4(T.r + 10.0 / 255.0, 0, 0, 1)');
const expectRed = (canvas, red: number) => expectClean(canvas, [red, 0, 0, 255]);
const SOLID = pass('tint', 'uniform vec4 tint;', uniform('tint', 'lime'));

describe('render-targets', () => {
  it('reuses its result until something that it reads has changed', async () => {
    const canvas = await mount(
      block(SOLID) +
        block(reading('a', 'T.grba'), '', 'id="b"') +
        reading('b', 'T * gain', 'uniform float gain;').replace(
          '</shader-pass>',
          `${uniform('gain', 1)}</shader-pass>`,
        ),
    );
    await expectClean(canvas, RED);
    for (const [name, value, draws] of [
      ['gain', 2, 1],
      ['tint', 'red', 3],
    ]) {
      canvas.querySelector(`[name=${name}]`).value = value;
      canvas.draw();
      expect(canvas.stats).to.include({ draws, allocations: 0 });
    }
    await expectClean(canvas, GREEN);
  });

  it('runs passes before their readers, whatever the order in the page', async () => {
    await expectRed(
      await mount(
        show('c') +
          block(plusTen('b'), '', 'id="c"') +
          block(plusTen('a'), '', 'id="b"') +
          block(pass('vec4(0)')),
      ),
      20,
    );
  });

  it('waits for its sources before its first run', async () => {
    const src = await serve([' ', '100 0 0 255'], { gap: 100 });
    const canvas = await mount(
      block(
        reading('a', 'vec4(T.r + seed.r / 255.0, 0, 0, 1)', 'uniform vec4 seed;').replace(
          '</shader-pass>',
          `<uniform-value name="seed" src="${src}"></uniform-value></shader-pass>`,
        ),
        'loop',
      ) + show(),
      'paused',
    );
    await expectRed(canvas, 100);
  });

  it('draws to several formats at once, and leaves unwritten outputs alone', async () => {
    const canvas = await mount(`<render-targets width="2" height="1">
      <color-target id="a"></color-target><color-target id="f" format="rgba32f"></color-target><color-target id="i" format="r32i"></color-target>
      <clear-buffers target="0" color="blue"></clear-buffers>
      <shader-pass>${glsl('layout(location = 1) out vec4 f; layout(location = 2) out int i; void main() { f = vec4(-2.5, gl_FragCoord.x, 0, 9); i = -70000; }')}</shader-pass>
      </render-targets>${show()}<read-pixels use="f"></read-pixels><read-pixels use="i" x="1"></read-pixels>`);
    await expectClean(canvas, BLUE);
    const [floats, integers] = await Promise.all(
      [...canvas.querySelectorAll('read-pixels')].map((reader) => reader.read()),
    );
    expect([...floats]).to.deep.equal([-2.5, 0.5, 0, 9, -2.5, 1.5, 0, 9]);
    expect([integers.constructor, integers.length, integers[0]]).to.deep.equal([
      Int32Array,
      4,
      -70000,
    ]);
  });

  it('starts with the default viewport, scissor, blending and masks, and inherits the rest', async () => {
    const canvas =
      await mount(`<draw-group><scissor-rect width="1"></scissor-rect><viewport-rect width="1"></viewport-rect><color-mask green="false"></color-mask>
      <blend-func source="zero"></blend-func>${uniform('tint', 'lime')}${block(flat(positions() + draw()))}</draw-group>${show()}`);
    await expectClean(canvas, GREEN);
  });

  it('tests depth, and gives it to plain and shadow samplers', async () => {
    const scene = flat(
      `${positions()}<depth-func></depth-func>${tinted('lime', uniform('z', -0.5))}${tinted('red', uniform('z', 0.5))}`,
    );
    const canvas = await mount(
      block(`<depth-target id="d"></depth-target>${scene}`) +
        pass(
          'vec4(texture(d, v_uv).r, texture(a, v_uv).g, texture(s, vec3(v_uv, v_uv.x)), 1)',
          'uniform sampler2D a, d; uniform sampler2DShadow s;',
          ['a:a', 'd:d', 's:d']
            .map((pair) => `<texture-2d name="${pair[0]}" use="${pair[2]}"></texture-2d>`)
            .join(''),
        ),
    );
    await expectClean(canvas, [64, 255, 255, 255], 0, 4);
    await expectClean(canvas, [64, 255, 0, 255], 7, 4);
  });

  it('multisamples and resolves', async () => {
    const canvas = await mount(
      block(flat(positions([-1, -1, 1, -1, 1, 1]) + tinted('white')), 'samples="4"') + show(),
    );
    const alpha = async () => pixelIn(await canvas.toImageData(), 3, 4)[3];
    expect(await alpha()).to.be.within(60, 195);
    canvas.querySelector('render-targets').samples = 0;
    expect(await alpha()).to.be.oneOf([0, 255]);
  });

  it('keeps first contents under multisampled drawing', async () => {
    const canvas = await mount(
      block(
        flat(positions(quad(0)) + tinted('red')),
        'samples="4" preserve width="1" height="1"',
        'id="a" data="0 0 255 255"',
      ) + show(),
    );
    await expectClean(canvas, [128, 0, 128, 255]);
  });

  it('draws to a layer, a face and a level', async () => {
    const fill = (target: string, color: string) =>
      block(`<clear-buffers color="${color}"></clear-buffers>`, '', target);
    const canvas =
      await mount(`<texture-array id="l" name="l" width="2" height="2" depth="3"></texture-array><texture-cube id="c" name="c" width="2"></texture-cube><texture-2d id="m" name="m" width="4" height="4" levels="2"></texture-2d>
      ${pass('texture(l, vec3(v_uv, 2)) + texture(l, vec3(v_uv, 1)) + texture(c, vec3(0, -1, 0)) + textureLod(m, v_uv, 1.0)', 'uniform sampler2DArray l; uniform samplerCube c; uniform sampler2D m;')}
      ${fill('use="l" layer="2"', 'red')}${fill('use="c" face="-y"', 'lime')}${fill('use="m" level="1"', 'blue')}`);
    await expectClean(canvas, WHITE);
  });

  it('gives each reader what the last writer before it left', async () => {
    const half = (x: number) => `<draw-texture use="a" x="${x}" width="4"></draw-texture>`;
    const canvas = await mount(
      block(SOLID) +
        half(0) +
        block('<clear-buffers color="red"></clear-buffers>', '', 'use="a"') +
        half(4),
    );
    for (let frame = 0; frame < 2; frame++) {
      await expectClean(canvas, GREEN, 1, 4);
      await expectClean(canvas, RED, 6, 4);
    }
  });

  it('follows an edit through passes that draw to one target in turn', async () => {
    const there = block(reading('a', 'T.grba'), '', 'id="b"');
    for (const [back, shown, before, after] of [
      [reading('b', 'T.bgra'), 'a', BLUE, GREEN],
      ['<clear-buffers></clear-buffers>', 'b', RED, GREEN],
    ] as [string, string, number[], number[]][]) {
      const canvas = await mount(block(SOLID) + there + block(back, '', 'use="a"') + show(shown));
      await expectClean(canvas, before);
      canvas.querySelector('[name=tint]').value = 'red';
      await expectClean(canvas, after);
      await expectClean(canvas, after);
    }
  });

  it('empties its target when it is hidden, as a fresh load would', async () => {
    const canvas = await mount(block(SOLID) + show());
    canvas.querySelector('render-targets').hidden = true;
    await expectClean(canvas, CLEAR);
  });

  for (const [title, scene, code, ...words] of [
    [
      'no targets',
      `<render-targets>${SOLID}</render-targets>`,
      'incomplete-targets',
      '<color-target',
    ],
    [
      'targets of two sizes',
      `<texture-2d id="x" width="2" height="2"></texture-2d>${block(`<color-target use="x"></color-target>${SOLID}`, 'width="4" height="4"')}`,
      'incomplete-targets',
      '4 × 4 and 2 × 2',
    ],
    [
      'a format that cannot be drawn to',
      block(SOLID, '', 'format="rgb32f"'),
      'unsupported',
      'rgba16f',
    ],
    [
      'multisampled integers',
      block('<clear-buffers></clear-buffers>', 'samples="4"', 'format="r32ui"'),
      'unsupported',
      'multisampled',
    ],
    ['a float output into integers', block(SOLID, '', 'format="r32ui"'), 'type-mismatch', 'uvec4'],
    ['a size past the limit', block(SOLID, 'width="99999"'), 'limit', '99999'],
    [
      'a layer that is not there',
      `<texture-array id="x" width="2" height="2" depth="2"></texture-array>${block(SOLID, '', 'use="x" layer="2"')}`,
      'out-of-range',
      'no layer 2',
    ],
  ]) {
    it(`explains ${title}, and draws the rest`, async () => {
      const canvas = await mount(`${scene}<clear-buffers color="blue"></clear-buffers>`);
      await expectDiagnostic(canvas, code, ...words);
      await expectPixel(canvas, BLUE);
    });
  }
});

describe('feedback and loops', () => {
  it('runs once on load, then once a step, and for nothing else', async () => {
    const canvas = await mount(
      block(
        reading(
          'a',
          'vec4(T.r + gain / 255.0 + u_mouse.x, 0, 0, 1)',
          'uniform float gain; uniform vec2 u_mouse;',
        ).replace('</shader-pass>', `${uniform('gain', 'input(gain)')}</shader-pass>`),
        'loop',
      ) + show(),
      'paused',
      '<input id="gain" value="10">',
    );
    await expectRed(canvas, 10);
    canvas.step();
    const slider = document.querySelector('input')!;
    slider.value = '30';
    slider.dispatchEvent(new Event('input'));
    canvas.prepend(document.createElement('clear-buffers'), canvas.querySelector('render-targets'));
    canvas.time = 5;
    canvas.draw();
    await expectRed(canvas, 20);
    canvas.step();
    await expectRed(canvas, 50);
    canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: 12, clientY: 12 }));
    await expectRed(canvas, 50);
  });

  it('does not run again because of its own swap', async () => {
    const canvas = await mount(block(plusTen()) + show());
    await frames(3);
    await expectRed(canvas, 10);
  });

  it('swaps on each round of repeat, and counts runs and rounds', async () => {
    await expectRed(await mount(block(plusTen(), 'repeat="5"') + show()), 50);
    const canvas = await mount(
      block(
        pass(
          'vec4(u_run * 10 + u_iteration, 0, 0, 255) / 255.0',
          'uniform int u_run, u_iteration;',
        ),
        'loop repeat="8"',
      ) + show(),
      'paused',
    );
    canvas.step();
    canvas.step();
    await expectRed(canvas, 27);
  });

  it("reads the previous run round a cycle, in the page's order", async () => {
    const canvas = await mount(
      show('b') + block(plusTen('b'), 'loop') + block(plusTen('a'), 'loop', 'id="b"'),
      'paused',
    );
    await expectRed(canvas, 20);
    canvas.step();
    await expectRed(canvas, 40);
  });

  it('keeps what goes round a cycle through a resize', async () => {
    const canvas = await mount(
      block(plusTen('b'), 'loop') + block(plusTen('a'), '', 'id="b"') + show('b'),
      'paused',
    );
    canvas.step();
    await expectRed(canvas, 40);
    canvas.width = 20;
    await until(async () => (await canvas.toImageData()).width === 20);
    await expectRed(canvas, 40);
    canvas.width = 30;
    canvas.step();
    await expectRed(canvas, 60);
  });

  it('keeps the picture of a plain pass inside a resting loop through a resize', async () => {
    const copy = block(reading('a', 'T'), '', 'id="b"');
    const canvas = await mount(block(plusTen('a') + copy, 'loop') + show('b'), 'paused');
    canvas.step();
    canvas.width = 20;
    await until(async () => (await canvas.toImageData()).width === 20);
    await expectRed(canvas, 10);
    canvas.step();
    await expectRed(canvas, 20);
  });

  it('draws such a pass at its new size on the next step', async () => {
    const lastColumn = block(pass('vec4(gl_FragCoord.x > 19.0, 0, 0, 1)'), '', 'id="b"');
    const canvas = await mount(block(SOLID + lastColumn, 'loop') + show('b'), 'paused');
    canvas.width = 20;
    await until(async () => (await canvas.toImageData()).width === 20);
    canvas.step();
    await expectPixel(canvas, RED, 19, 0);
  });

  it('steps and resets a cycle inside one loop as a whole, with its u_delta', async () => {
    const delta = reading('c', 'vec4(T.r, u_delta, 0, 1)', 'uniform float u_delta;');
    const cycle = block(plusTen('c'), '', 'id="b"') + block(plusTen('b'), '', 'id="c"');
    const canvas = await mount(
      block(cycle + block(delta, '', 'id="d"') + reading('d', 'T'), 'loop rate="5"') + show(),
      'paused',
    );
    canvas.step();
    await expectClean(canvas, [40, 51, 0, 255]);
    canvas.width = 20;
    canvas.step();
    await expectClean(canvas, [60, 51, 0, 255]);
    canvas.querySelector('render-targets').reset();
    await expectClean(canvas, [20, 51, 0, 255]);
  });

  it('runs a nested pass on each round of the one around it', async () => {
    await expectRed(
      await mount(block(block(plusTen('a'), '', 'id="b"') + plusTen('b'), 'repeat="3"') + show()),
      60,
    );
  });

  it('starts from its first contents, and again on reset or a click', async () => {
    const canvas = await mount(
      block(plusTen(), 'loop width="1" height="1" reset-on="again"', 'id="a" data="100 0 0 255"') +
        show(),
      'paused',
      '<button id="again"></button>',
    );
    for (const reset of [
      () => canvas.reset(),
      () => canvas.querySelector('render-targets').reset(),
      () => document.querySelector('button')!.click(),
    ]) {
      canvas.step();
      await expectRed(canvas, 120);
      reset();
      await expectRed(canvas, 110);
    }
  });

  it('runs run-once on load and after a reset', async () => {
    const canvas = await mount(
      `<run-once>${block('<clear-buffers color="#640000"></clear-buffers>', '', 'use="a"')}</run-once>${block(plusTen(), 'loop')}${show()}`,
      'paused',
    );
    canvas.step();
    await expectRed(canvas, 120);
    canvas.querySelectorAll('render-targets')[1].reset();
    await expectRed(canvas, 110);
  });

  it('preserves what it does not draw over, with and without feedback', async () => {
    for (const second of [
      `<blend-func source="one" destination="one"></blend-func>${pass('vec4(10.0 / 255.0, 0, 0, 1)')}`,
      plusTen(),
    ]) {
      const canvas = await mount(
        block(`<scissor-rect width="4"></scissor-rect>${second}`, 'loop preserve') + show(),
        'paused',
      );
      canvas.querySelector('scissor-rect').x = 4;
      canvas.step();
      canvas.step();
      await expectClean(canvas, [10, 0, 0, 255], 1, 4);
      await expectClean(canvas, [20, 0, 0, 255], 6, 4);
    }
  });

  for (const speed of [1, -2])
    it(`runs at its rate, by a clock of speed ${speed}`, async () => {
      const canvas = await mount(
        block(pass('vec4(u_run, 0, 0, 255) / 255.0', 'uniform int u_run;'), 'loop rate="20"') +
          show(),
        `speed="${speed}"`,
      );
      await until(() => Math.abs(canvas.time) > 0.3);
      canvas.paused = true;
      expect(pixelIn(await canvas.toImageData(), 4, 4)[0]).to.be.closeTo(
        Math.floor(Math.abs(canvas.time) * 20),
        0.5,
      );
    });

  it('resizes both sides after an odd number of swaps, and keeps the contents', async () => {
    for (const size of ['', 'width="4" height="4" preserve']) {
      const canvas = await mount(block(plusTen(), `loop ${size}`) + show(), 'paused');
      canvas.step();
      canvas.step();
      canvas.width = 20;
      await expectClean(canvas, [30, 0, 0, 255], 19, 7);
      canvas.step();
      canvas.step();
      await expectClean(canvas, [50, 0, 0, 255], 19, 7);
    }
  });

  it('allocates nothing, and clears nothing that it covers, in a steady step', async () => {
    const canvas = await mount(block(plusTen(), 'loop') + reading('a', 'T'), 'paused');
    canvas.step();
    const calls = await recordGl(() => canvas.step());
    expect(
      calls.map(({ name }) => name).filter((name) => !/^(bind|useProgram|drawArrays)/.test(name)),
    ).to.be.empty;
  });
});

describe('copies and readback', () => {
  const HALVES = block(pass('v_uv.y < 0.5 ? vec4(1, 0, 0, 1) : vec4(0, 0, 1, 1)'));

  for (const antialias of [false, true]) {
    it(`blits to a canvas ${antialias ? 'with' : 'without'} antialiasing`, async () => {
      const canvas = await mount(
        `${HALVES}<blit-framebuffer from="a" x="4" width="4" source-height="4"></blit-framebuffer>`,
        `antialias="${antialias}"`,
      );
      await expectClean(canvas, RED, 6, 0);
      await expectClean(canvas, CLEAR, 1, 0);
      expect(named(await recordGl(() => canvas.draw()), 'blitFramebuffer')).to.have.length(
        antialias ? 0 : 1,
      );
    });
  }

  it('copies from a target and from the canvas', async () => {
    const canvas =
      await mount(`${HALVES}<texture-2d id="x" width="2" height="1" filter="nearest"></texture-2d><clear-buffers color="lime"></clear-buffers>
      <copy-texture from="a" to="x" y="7" width="1" height="1"></copy-texture><copy-texture to="x" to-x="1" width="1" height="1"></copy-texture>${show('x')}`);
    await expectClean(canvas, BLUE, 1, 4);
    await expectClean(canvas, GREEN, 6, 4);
  });

  it('reads the canvas where the tag stands, bottom row first, through a pixel buffer and a fence', async () => {
    const canvas = await mount(
      `${HALVES}${show()}<read-pixels y="3" width="1" height="2"></read-pixels><clear-buffers color="lime"></clear-buffers>`,
    );
    let pixels;
    const calls = await recordGl(
      async () => (pixels = await canvas.querySelector('read-pixels').read()),
    );
    expect([...pixels]).to.deep.equal([...RED, ...BLUE]);
    const order = named(calls, /^(readPixels|fenceSync|getBufferSubData|finish|clientWaitSync)$/);
    expect(order.map(({ name }) => name)).to.deep.equal([
      'readPixels',
      'fenceSync',
      'getBufferSubData',
    ]);
    expect(order[0].args[6]).to.equal(0);
  });

  it('reads inside a loop without advancing it, and rejects a rectangle outside', async () => {
    const canvas = await mount(
      block(`${plusTen()}<read-pixels width="1" height="1"></read-pixels>`, 'loop') + show(),
      'paused',
    );
    const reader = canvas.querySelector('read-pixels');
    expect([(await reader.read())[0], (await reader.read())[0]]).to.deep.equal([10, 10]);
    reader.x = 8;
    expect((await reader.read().catch((error) => error)).message).to.contain(
      'do not lie within 8 × 8',
    );
  });

  it('answers an occlusion query', async () => {
    const canvas = await mount(
      flat(
        `${positions()}<depth-func></depth-func>${tinted('red')}<gpu-query>${tinted('blue', uniform('z', 0.5))}</gpu-query>`,
      ),
    );
    const query = canvas.querySelector('gpu-query');
    expect(await query.read()).to.equal(0);
    const answered = new Promise((resolve) =>
      query.addEventListener('result', ({ detail }) => detail && resolve(detail)),
    );
    canvas.querySelector('[name=z]').value = -0.5;
    expect([await answered, query.result]).to.deep.equal([1, 1]);
  });

  it('times its commands, or says that the device cannot', async () => {
    const canvas = await mount(`<gpu-query target="time-elapsed">${SOLID}</gpu-query>`);
    if (codes(canvas).length)
      await expectDiagnostic(canvas, 'unsupported', 'EXT_disjoint_timer_query_webgl2');
    else expect(await canvas.querySelector('gpu-query').read()).to.be.a('number');
  });
});

describe('transform-feedback', () => {
  const STEP =
    'in float x; in vec2 y; out float nextX; out vec2 nextY; void main() { nextX = x + 1.0; nextY = y * 2.0; }';
  const capture = (outputs: string, inputs: string, attributes = 'loop discard') =>
    `<transform-feedback ${attributes}>${outputs}<shader-program><vertex-shader>${glsl(STEP)}</vertex-shader>${inputs}<draw-arrays mode="points"></draw-arrays></shader-program></transform-feedback>`;
  const into = (name: string, id: string) =>
    `<feedback-buffer name="${name}" use="${id}"></feedback-buffer>`;
  const INPUTS =
    '<vertex-buffer id="x" name="x">0 10</vertex-buffer><vertex-buffer id="y" name="y">1 2 3 4</vertex-buffer>';
  const contents = async (canvas, id) => [...(await canvas.querySelector(`#${id}`).read())];

  it('records into separate buffers that it also reads, with no allocation in a step', async () => {
    const canvas = await mount(capture(into('nextX', 'x') + into('nextY', 'y'), INPUTS), 'paused');
    expect(allocations(await recordGl(() => [canvas.step(), canvas.draw(), canvas.step()]))).to.be
      .empty;
    expect([
      await contents(canvas, 'x'),
      await contents(canvas, 'y'),
      messages(canvas),
    ]).to.deep.equal([[3, 13], [8, 16, 24, 32], '']);
    canvas.reset();
    expect(await contents(canvas, 'x')).to.deep.equal([1, 11]);
  });

  it('records interleaved, and takes a write between runs', async () => {
    const inputs =
      '<vertex-buffer id="all"><vertex-attribute name="x"></vertex-attribute><vertex-attribute name="y"></vertex-attribute>0 1 2  10 3 4</vertex-buffer>';
    const canvas = await mount(
      capture(into('nextX', 'all') + into('nextY', 'all'), inputs, 'loop discard repeat="2"'),
      'paused',
    );
    canvas.querySelector('#all').write(3, [100]);
    canvas.querySelector('#all').push([0, 1, 1]);
    canvas.step();
    expect(await contents(canvas, 'all')).to.deep.equal([4, 16, 32, 102, 48, 64, 2, 4, 4]);
  });

  it('feeds a draw, and counts primitives', async () => {
    const vertex = 'in vec2 seed; out vec2 grown; void main() { grown = seed * 100.0; }';
    const canvas =
      await mount(`${flat(`<vertex-buffer id="big" name="position" vertices="6"></vertex-buffer>${tinted('red')}`)}
      <transform-feedback discard>${into('grown', 'big')}<shader-program><vertex-shader>${glsl(vertex)}</vertex-shader>
      <vertex-buffer name="seed">${quad(-0.01, -0.01, 0.01, 0.01)}</vertex-buffer><gpu-query target="primitives">${draw()}</gpu-query></shader-program></transform-feedback>`);
    await expectClean(canvas, RED, 0, 0);
    expect(await canvas.querySelector('gpu-query').read()).to.equal(2);
  });

  it('draws the same picture between runs when it does not discard', async () => {
    const vertex =
      'in float x; out float nextX; out float shade; void main() { shade = x; nextX = x + 10.0; gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 4.0; }';
    const canvas = await mount(
      `<transform-feedback loop>${into('nextX', 'x')}${program(vertex, 'in float shade; out vec4 color; void main() { color = vec4(shade / 255.0, 0, 0, 1); }', `<vertex-buffer id="x" name="x">10</vertex-buffer>${draw('', 'mode="points"')}`)}</transform-feedback>`,
      'paused',
    );
    canvas.step();
    await expectRed(canvas, 20);
    await expectRed(canvas, 20);
  });

  it('explains a buffer that is too short, a strip, and an output that is not there', async () => {
    await expectDiagnostic(
      await mount(
        `<vertex-buffer id="z">0</vertex-buffer>${capture(into('nextX', 'z'), INPUTS)}`,
        'paused',
      ),
      'out-of-range',
      'needs 2 numbers',
      'holds 1',
    );
    await expectDiagnostic(
      await mount(
        capture(into('nextX', 'x'), INPUTS).replace('"points"', '"line-strip"'),
        'paused',
      ),
      'state-conflict',
      'points, lines or triangles',
    );
    await expectDiagnostic(
      await mount(capture(into('nxtX', 'x'), INPUTS), 'paused'),
      'unknown-name',
      'Did you mean "nextX"?',
    );
  });
});
