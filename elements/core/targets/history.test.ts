import { expect } from 'chai';
import { liveGlObjects, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  codes,
  draw,
  expectClean,
  flat,
  frames,
  GREEN,
  messages,
  mount,
  pass,
  pixelIn,
  positions,
  program,
  quad,
  RED,
  sleep,
  tinted,
  uniform,
  until,
} from '../../../test/support/scene.js';

const SHOW = '<draw-texture use="a"></draw-texture>';
const STRIPES = pass('vec4(int(gl_FragCoord.x) % 2, int(gl_FragCoord.y) % 2, v_uv.x, 1)');
const block = (inside: string, attributes = '', target = '') =>
  `<render-targets ${attributes}><color-target id="a" ${target}></color-target>${inside}</render-targets>`;
const reading = (color: string, declarations = 'uniform sampler2D a;') =>
  pass(
    color.replaceAll('T', 'texelFetch(a, ivec2(gl_FragCoord.xy), 0)'),
    declarations,
    '<texture-2d name="a" use="a"></texture-2d>',
  );
const COUNTER = block(reading('vec4(T.r + 10.0 / 255.0, 0, 0, 1)'), 'loop') + SHOW;
const pixelsOf = async (canvas) => [...(await canvas.toImageData()).data];

/** A canvas as wide as its parent, whose stripes only its preserved target holds. */
async function painted(more = '', target = '') {
  const canvas = await mount(
    block(`<draw-group>${STRIPES}</draw-group>${more}`, 'preserve', target) + SHOW,
    'paused style="width: 100%; max-width: 120px; height: 16px"',
  );
  canvas.querySelector('draw-group').remove();
  return canvas;
}

async function squeeze(canvas, ...widths: number[]) {
  for (const width of widths) {
    canvas.parentNode.style.width = `${width}px`;
    await canvas.updateComplete;
  }
}

async function detach(canvas, meanwhile = () => {}) {
  const { parentNode } = canvas;
  canvas.remove();
  await sleep();
  expect(liveGlObjects()).to.be.empty;
  await meanwhile();
  parentNode.append(canvas);
}

const UPHEAVALS = {
  'a detachment': (canvas) => detach(canvas),
  'two detachments with no frame between': (canvas) => detach(canvas).then(() => detach(canvas)),
  'a change of antialias': (canvas) => (canvas.antialias = !canvas.antialias),
};

describe('history through a resize', () => {
  for (const widths of [[0], [30], [90, 47, 1, 0, 13, 101]]) {
    it(`comes back whole after a parent of ${widths.join(', ')} px`, async () => {
      const canvas = await painted();
      const before = await pixelsOf(canvas);
      await squeeze(canvas, ...widths, 120);
      expect([await pixelsOf(canvas), messages(canvas)]).to.deep.equal([before, '']);
    });
  }

  it('comes back whole after growing by uneven steps, and after a detachment while small', async () => {
    const canvas = await painted();
    const before = await pixelsOf(canvas);
    for (const height of [19, 23, 17, 5]) {
      canvas.style.height = `${height}px`;
      await canvas.updateComplete;
    }
    await detach(canvas);
    canvas.style.height = '16px';
    expect(await pixelsOf(canvas)).to.deep.equal(before);
  });

  for (const format of ['rgba8', 'rgba16f']) {
    it(`keeps the old detail around what is drawn while it is small, in ${format}`, async () => {
      const right = flat(positions(quad(0.5)) + tinted('blue', '', 'hidden'));
      const canvas = await painted(right, `format="${format}"`);
      const before = await pixelsOf(canvas);
      await squeeze(canvas, 30);
      canvas.querySelector('draw-arrays').hidden = false;
      await canvas.updateComplete;
      canvas.querySelector('draw-arrays').hidden = true;
      await squeeze(canvas, 120);
      expect((await pixelsOf(canvas)).slice(0, 320)).to.deep.equal(before.slice(0, 320));
      await expectClean(canvas, BLUE, 100, 8);
    });
  }

  it('brings nothing back that was cleared or reset while it was small', async () => {
    for (const wipe of [
      (canvas) => canvas.reset(),
      (canvas) => (canvas.querySelector('clear-buffers').hidden = false),
    ]) {
      const canvas = await painted('<clear-buffers hidden color="transparent"></clear-buffers>');
      await squeeze(canvas, 30);
      wipe(canvas);
      await canvas.updateComplete;
      canvas.querySelector('clear-buffers').hidden = true;
      await squeeze(canvas, 120);
      expect(new Set(await pixelsOf(canvas))).to.deep.equal(new Set([0]));
    }
  });

  it('adds nothing to a painting that reads the size', async () => {
    const dab = pass('vec4(1, 0, 0, u_resolution.y / 64.0)', 'uniform vec2 u_resolution;');
    const canvas = await painted(`<blend-func></blend-func>${dab}`);
    const before = await pixelsOf(canvas);
    await squeeze(canvas, 30, 0, 120);
    expect(await pixelsOf(canvas)).to.deep.equal(before);
  });

  it('rests a simulation while it has no area or is squeezed, and goes on if that lasts', async () => {
    const canvas = await mount(COUNTER, 'style="width: 100%; max-width: 120px"');
    await squeeze(canvas, 0);
    let { time } = canvas;
    await frames(3);
    expect([canvas.time, codes(canvas)]).to.deep.equal([time, ['draws-nothing']]);
    await squeeze(canvas, 120);
    await until(() => canvas.time > time);
    const now = performance.now();
    performance.now = () => now;
    try {
      await squeeze(canvas, 30);
      ({ time } = canvas);
      await frames(3);
      expect(canvas.time).to.equal(time);
    } finally {
      Reflect.deleteProperty(performance, 'now');
    }
    await until(() => canvas.time > time);
  });

  it('keeps a preserved target that a copy also writes to', async () => {
    const canvas = await painted();
    canvas.insertAdjacentHTML(
      'beforeend',
      '<texture-2d id="b" width="1" height="1">red</texture-2d><copy-texture from="b" to="a"></copy-texture>',
    );
    await canvas.updateComplete;
    const before = await pixelsOf(canvas);
    await squeeze(canvas, 30, 120);
    expect((await pixelsOf(canvas)).slice(0, 480)).to.deep.equal(before.slice(0, 480));
  });
});

for (const [upheaval, happen] of Object.entries(UPHEAVALS)) {
  describe(`history through ${upheaval}`, () => {
    async function expectKept(canvas) {
      const before = await pixelsOf(canvas);
      expect(new Set(before).size, messages(canvas)).to.be.above(1);
      await happen(canvas);
      expect([await pixelsOf(canvas), messages(canvas)]).to.deep.equal([before, '']);
    }

    it('keeps a preserved target, even one whose pass is hidden', async () => {
      const canvas = await painted();
      await expectKept(canvas);
      canvas.querySelector('render-targets').hidden = true;
      await expectKept(canvas);
    });

    it('keeps a loop where it was, and does not run run-once again', async () => {
      const seed = `<run-once>${pass('vec4(100.0 / 255.0, 0, 0, 1)')}</run-once>`;
      const step = reading(
        'vec4(T.r + 10.0 / 255.0, float(u_frame) / 255.0, 0, 1)',
        'uniform sampler2D a; uniform int u_frame;',
      );
      const canvas = await mount(block(seed + step, 'loop') + SHOW, 'paused');
      for (let i = 0; i < 5; i++) canvas.step();
      await expectKept(canvas);
      canvas.step();
      expect(pixelIn(await canvas.toImageData(), 4, 4)).to.deep.equal([170, 6, 0, 255]);
    });

    it('does not lay translucent paint on once more', async () => {
      const plain = `<render-targets><color-target id="b"></color-target>${pass('vec4(0, 0, 0.2, 0.2)')}</render-targets>`;
      const sway = '<animate-value attribute="value" values="0.5; 0"></animate-value>';
      const paint = `<texture-2d id="t" width="1" height="1">#0f03</texture-2d><blend-func></blend-func>
        <draw-texture use="t"></draw-texture><draw-texture use="b"></draw-texture>
        ${flat(positions() + uniform('tint', '#f003') + draw(`<uniform-value name="z" value="0">${sway}</uniform-value>`))}
        <sdf-shape fill="#ff03"><sdf-circle radius="30"></sdf-circle></sdf-shape>
        <vector-path d="M0 0H8V8z" fill="#0ff3"></vector-path>
        <text-label x="0" y="7" fill="#f0f3">A</text-label>`;
      const canvas = await mount(plain + block(paint, 'preserve') + SHOW, 'paused');
      await expectKept(canvas);
    });

    it('keeps a copy of the canvas that the next frame reads', async () => {
      const canvas = await mount(
        `<texture-2d id="a" width="8" height="8"></texture-2d>${SHOW}${flat(positions(quad(0)) + tinted('red'))}<copy-texture to="a"></copy-texture>`,
      );
      canvas.querySelector('draw-arrays').hidden = true;
      await expectKept(canvas);
    });

    it('keeps what transform feedback wrote, and the picture of its last run', async () => {
      const canvas = await mount(
        `<vertex-buffer id="p">-0.875 0.125</vertex-buffer><transform-feedback loop><feedback-buffer name="next" use="p"></feedback-buffer>${program(
          'in vec2 p; out vec2 next; void main() { next = p + vec2(0.25, 0); gl_Position = vec4(next, 0, 1); gl_PointSize = 1.0; }',
          'out vec4 color; void main() { color = vec4(1); }',
          draw('<vertex-buffer name="p" use="p"></vertex-buffer>', 'mode="points"'),
        )}</transform-feedback>`,
        'paused',
      );
      canvas.step();
      await expectKept(canvas);
      canvas.step();
      expect([...(await canvas.querySelector('#p').read())]).to.deep.equal([-0.125, 0.125]);
    });
  });
}

describe('parked history', () => {
  const FORMATS = {
    '': 'rgba8 rgb8 rg8 r8 srgb8-alpha8 rgb565 rgba4 rgb5-a1 rgb10-a2 r16f rgba16f rg32f rgba32f r11f-g11f-b10f',
    u: 'r8ui rg16ui rgba32ui rgb10-a2ui',
    i: 'rgba8i r32i',
  };
  for (const [prefix, formats] of Object.entries(FORMATS)) {
    it(`is exact in ${formats}`, async () => {
      const value = prefix
        ? `${prefix}vec4(gl_FragCoord.xy * ${prefix === 'i' ? -9 : 9}.0, 77, 2)`
        : 'vec4(v_uv * vec2(0.93, 1.7), 0.3, 0.7)';
      const fill = `<shader-pass><script type="glsl">out ${prefix}vec4 color; void main() { color = ${value}; }</script></shader-pass>`;
      for (const format of formats.split(' ')) {
        const canvas = await mount(
          block(
            `${fill}<read-pixels></read-pixels>`,
            'preserve width="7" height="5"',
            `format="${format}"`,
          ),
        );
        canvas.querySelector('shader-pass').remove();
        const read = async () => [...(await canvas.querySelector('read-pixels').read())];
        const before = await read();
        expect(new Set(before).size, format).to.be.above(4);
        await detach(canvas);
        expect(await read(), format).to.deep.equal(before);
        canvas.remove();
      }
    });
  }

  for (const [format, samples] of [
    ['depth24-stencil8', 0],
    ['depth32f-stencil8', 0],
    ['depth24-stencil8', 4],
  ]) {
    it(`keeps depth and stencil in ${format}, with ${samples} samples`, async () => {
      const marks = `<depth-func></depth-func><stencil-func reference="165"></stencil-func><stencil-op pass="replace"></stencil-op>${tinted('red', positions(quad(-1, -1, 0, 1)) + uniform('z', -0.25))}`;
      const behind = tinted(
        'blue',
        `<depth-func></depth-func>${positions(quad(-1, 0))}${uniform('z', -0.24)}`,
      );
      const before = tinted(
        'blue',
        `<depth-func></depth-func>${positions(quad(-1, 0.5))}${uniform('z', -0.26)}`,
      );
      const inside = tinted(
        'lime',
        `<stencil-func func="equal" reference="165"></stencil-func>${positions(quad(-1, -1, 1, 0))}`,
      );
      const canvas = await mount(
        block(
          `<depth-target format="${format}"></depth-target>${flat(`<draw-group>${marks}</draw-group>`)}`,
          `preserve samples="${samples}"`,
        ) + SHOW,
      );
      await expectClean(canvas, RED, 1, 1);
      await detach(canvas);
      canvas.querySelector('draw-group').innerHTML = behind + before + inside;
      for (const [color, x, y] of [
        [BLUE, 1, 0],
        [RED, 1, 3],
        [BLUE, 6, 3],
        [GREEN, 1, 6],
        [CLEAR, 6, 6],
      ] as const)
        await expectClean(canvas, color, x, y);
    });
  }

  it('keeps a drawn layer beside one that the author gave', async () => {
    const canvas = await mount(
      `<texture-array id="t" width="1" height="1" depth="2">red blue</texture-array>
      <render-targets preserve><color-target use="t" layer="1"></color-target>${pass('vec4(0, 1, 0, 1)')}</render-targets>
      ${pass('texelFetch(t, ivec3(0, 0, v_uv.x > 0.5), 0)', 'uniform highp sampler2DArray t;', '<texture-array name="t" use="t"></texture-array>')}`,
    );
    canvas.querySelector('shader-pass').remove();
    await canvas.updateComplete;
    await detach(canvas);
    await expectClean(canvas, RED, 1, 1);
    await expectClean(canvas, GREEN, 6, 1);
  });

  it('takes the edits and resets that were made meanwhile', async () => {
    const canvas = await mount(block(flat(positions() + tinted('red')), 'preserve') + SHOW);
    await detach(canvas, () => (canvas.querySelector('uniform-value').value = 'blue'));
    await expectClean(canvas, BLUE);
    await detach(canvas, () => {
      canvas.querySelector('fragment-shader script').text =
        'uniform vec4 tint; out vec4 color; void main() { color = tint.rbga; }';
    });
    await expectClean(canvas, GREEN);
    canvas.remove();
    for (const selector of ['render-targets', '*']) {
      const counter = await mount(COUNTER, 'paused');
      counter.step();
      await detach(counter, () => (selector === '*' ? counter : counter.firstChild).reset());
      await expectClean(counter, [10, 0, 0, 255]);
      counter.remove();
    }
  });

  it('reads nothing back from a scene without history', async () => {
    const canvas = await mount(block(STRIPES) + SHOW);
    const calls = await recordGl(() => detach(canvas));
    expect(calls.map(({ name }) => name))
      .to.include('deleteTexture')
      .and.not.include('readPixels');
  });

  it('is reset with the canvas while its pass is hidden', async () => {
    const canvas = await painted();
    canvas.querySelector('render-targets').hidden = true;
    await canvas.updateComplete;
    canvas.reset();
    await expectClean(canvas, CLEAR);
  });
});
