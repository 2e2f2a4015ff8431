import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { allocations, bufferBytesUploaded, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  FLAT_FRAGMENT,
  frames,
  GREEN,
  mount,
  pass,
  positions,
  program,
  quad,
  RED,
  tinted,
  uniform,
} from '../../../test/support/scene.js';

const filler = (count: number) => Array.from({ length: count }, (_, i) => (i % 7) + 2);
const mountBuffer = async (numbers = quad(), attributes = '') => {
  const canvas = await mount(flat(positions(numbers, attributes) + tinted('red', '', 'count="6"')));
  return [canvas, canvas.querySelector('vertex-buffer')];
};
const frameCalls = (canvas, edit) => recordGl(() => (edit(), canvas.updateComplete));
/** Shows a per-vertex input, through a GLSL expression of `value`. */
const showing = (type: string, color: string, buffer: string) =>
  program(
    `in vec2 position; in ${type} value; flat out vec4 shade; void main() { shade = ${color}; gl_Position = vec4(position, 0, 1); }`,
    'flat in vec4 shade; out vec4 color; void main() { color = shade; }',
    positions() + buffer + draw(),
  );
const sixTimes = (text: string) => `${text} `.repeat(6);

describe('buffer reuse', () => {
  for (const [way, set] of Object.entries({
    text: (buffer, numbers) => (buffer.textContent = numbers.join(' ')),
    attribute: (buffer, numbers) => buffer.setAttribute('data', numbers.join(', ')),
    array: (buffer, numbers) => (buffer.data = numbers),
  })) {
    it(`uploads one changed number among 16,000 and allocates nothing, from ${way}`, async () => {
      const numbers = [...quad(), ...filler(15_988)];
      const [canvas, buffer] = await mountBuffer(numbers);
      const calls = await frameCalls(canvas, () => set(buffer, numbers.with(2, -1)));
      expect(bufferBytesUploaded(calls)).to.equal(4);
      expect(allocations(calls)).to.be.empty;
      expect(canvas.stats).to.include({ bytesUploaded: 4, allocations: 0, compiled: 0 });
      await expectClean(canvas, CLEAR, 7, 7);
    });
  }

  it('allocates about log n times while growing through 300 sizes', async () => {
    const [canvas, buffer] = await mountBuffer();
    const calls = await recordGl(() => {
      for (let size = 1; size <= 300; size++) {
        buffer.data = [...quad(), ...filler(size * 12)];
        canvas.draw();
      }
    });
    expect(allocations(calls).length).to.be.within(1, 9);
    expect(named(calls, 'createBuffer')).to.be.empty;
    await expectClean(canvas, RED);
  });

  it('allocates nothing when a buffer element is replaced', async () => {
    const [canvas, buffer] = await mountBuffer();
    const calls = await frameCalls(canvas, () => (buffer.outerHTML = positions(quad(0, -1, 1, 1))));
    expect(allocations(calls)).to.be.empty;
    await expectClean(canvas, CLEAR, 1, 4);
    await expectClean(canvas, RED, 6, 4);
  });

  it('does nothing at all for A → B → A, or for the same numbers spelt otherwise', async () => {
    const [canvas, buffer] = await mountBuffer();
    const tint = canvas.querySelector('uniform-value');
    await frames(2);
    const calls = await recordGl(async () => {
      buffer.textContent = '0 0';
      tint.setAttribute('value', 'blue');
      await Promise.resolve();
      buffer.textContent = JSON.stringify(quad());
      tint.setAttribute('value', 'red');
      await frames(2);
    });
    expect(calls).to.be.empty;
  });

  it('uploads once for many edits in a frame', async () => {
    const [canvas, buffer] = await mountBuffer();
    const calls = await frameCalls(canvas, () =>
      [0.1, 0.2, 0.3].forEach((left) => buffer.setAttribute('data', quad(left).join(' '))),
    );
    expect(named(calls, 'bufferSubData')).to.have.length(1);
  });

  it('uploads a typed array itself, also when it was edited in place', async () => {
    const [canvas, buffer] = await mountBuffer();
    const array = new Float32Array(quad());
    const calls = await frameCalls(canvas, () => (buffer.data = array));
    expect(named(calls, 'bufferSubData')[0].args[2]).to.equal(array);
    array.set(quad(0));
    buffer.data = array;
    await expectClean(canvas, CLEAR, 1, 4);
  });

  it('merges the near ranges of a frame, and keeps far ones apart', async () => {
    const [canvas, buffer] = await mountBuffer([...quad(), ...filler(100_000)]);
    const calls = await frameCalls(canvas, () =>
      [90_000, 24, 20, 28].forEach((offset) => buffer.write(offset, [5, 5])),
    );
    expect(named(calls, 'bufferSubData').map(({ args }) => args.slice(3))).to.deep.equal([
      [20, 10],
      [90_000, 2],
    ]);
  });

  it('draws what is pushed, and reads it back', async () => {
    const canvas = await mount(flat(positions([]) + tinted('red')));
    await expectClean(canvas, CLEAR);
    const buffer = canvas.querySelector('vertex-buffer');
    buffer.push(quad().slice(0, 6));
    buffer.push(...quad().slice(6));
    await expectClean(canvas, RED, 0, 0);
    expect([...(await buffer.read())]).to.deep.equal(quad());
  });

  it('takes colours in push and write, as in its text', async () => {
    const canvas = await mount('<vertex-buffer id="colors" size="3">red</vertex-buffer>');
    const buffer = canvas.querySelector('vertex-buffer');
    buffer.push('lime', [1, 1, 0]);
    buffer.write(0, '#00f');
    expect([...(await buffer.read())]).to.deep.equal([0, 0, 1, 0, 1, 0, 1, 1, 0]);
  });

  it('refuses a write past the end or of bad numbers, and loses nothing', async () => {
    const [, buffer] = await mountBuffer();
    expect(() => buffer.write(13, [1])).to.throw('offset from 0 to 12');
    expect(() => buffer.write(0, [5, NaN])).to.throw('NaN');
    expect([...(await buffer.read())]).to.deep.equal(quad());
  });

  it('counts right through 3, 3,000 and 0 vertices', async () => {
    const canvas = await mount(flat(positions() + tinted('red')));
    for (const vertices of [3, 3000, 0]) {
      canvas.querySelector('vertex-buffer').data = filler(vertices * 2);
      const calls = named(await recordGl(() => canvas.draw()), 'drawArrays');
      expect(calls.map(({ args }) => args[2])).to.deep.equal(vertices ? [vertices] : []);
    }
    await expectClean(canvas, CLEAR);
  });
});

describe('vertex data', () => {
  const ORANGE = [255, 128, 0, 255];
  for (const [title, type, color, attributes, value] of [
    ['signed integers', 'ivec2', 'vec4(vec2(-value) / 2.0, 0, 1)', '', '-2 -1'],
    [
      'integers too large for a float',
      'uint',
      'value == 4000000001u ? vec4(1, 0.5, 0, 1) : vec4(0)',
      '',
      '4000000001',
    ],
    ['normalised bytes', 'vec4', 'value', 'type="unsigned-byte" normalized', '255 128 0 255'],
    ['half floats', 'vec2', 'vec4(value, 0, 1)', 'type="half-float"', '1 0.5'],
    [
      'packed numbers',
      'vec4',
      'value',
      'type="unsigned-int-2-10-10-10-rev" normalized',
      `${3 * 2 ** 30 + 512 * 1024 + 1023}`,
    ],
    ['fewer numbers than the input has', 'vec4', 'value', 'size="2"', '1 0.5'],
    ['a matrix', 'mat3x2', 'vec4(value[2], value[0])', '', '0 1 9 9 1 0.5'],
    ['CSS colours', 'vec3', 'vec4(value, 1)', '', 'rgb(255 128 0)'],
  ]) {
    it(`takes ${title}`, async () => {
      await expectClean(
        await mount(
          showing(
            type,
            color,
            `<vertex-buffer name="value" ${attributes}>${sixTimes(value)}</vertex-buffer>`,
          ),
        ),
        ORANGE,
      );
    });
  }

  it('takes a constant, and follows it', async () => {
    const canvas = await mount(
      showing('vec4', 'value', '<vertex-buffer name="value" constant="red"></vertex-buffer>'),
    );
    await expectClean(canvas, RED);
    canvas.querySelector('[constant]').constant = [0, 0, 1];
    await expectClean(canvas, BLUE);
  });

  it('reads interleaved data, past an input that the compiler dropped', async () => {
    const data = [0, 2, 4, 6, 8, 10]
      .map((i) => `${quad()[i]} ${quad()[i + 1]}  9 9 9  0 1 0 // a vertex\n`)
      .join('');
    const canvas = await mount(
      program(
        'in vec2 position; in vec3 unused; in vec3 tint; out vec3 shade; void main() { shade = tint; gl_Position = vec4(position, 0, 1); }',
        'in vec3 shade; out vec4 color; void main() { color = vec4(shade, 1); }',
        `<vertex-buffer>${['position', 'unused', 'tint'].map((name) => `<vertex-attribute name="${name}"></vertex-attribute>`).join('')}${data}</vertex-buffer>${draw()}`,
      ),
    );
    await expectClean(canvas, GREEN);
  });

  it('generates the same random numbers on each load, and a grid of cell centres', async () => {
    const scene = `<vertex-buffer id="a" vertices="50" size="2" generate="random" min="-1"></vertex-buffer><vertex-buffer id="b" vertices="4" size="2" generate="grid"></vertex-buffer>${pass('vec4(1)')}`;
    const [first, second] = [await mount(scene), await mount(scene)];
    const random = [...(await first.querySelector('#a').read())];
    expect(random).to.deep.equal([...(await second.querySelector('#a').read())]);
    expect(new Set(random).size).to.equal(100);
    expect(Math.min(...random)).to.be.within(-1, -0.5);
    expect([...(await first.querySelector('#b').read())]).to.deep.equal([
      0.25, 0.25, 0.75, 0.25, 0.25, 0.75, 0.75, 0.75,
    ]);
  });

  it('is right for an instanced draw and then a plain one with the same inputs', async () => {
    const vertex =
      'in vec2 position; in vec2 offset; void main() { gl_Position = vec4(position + offset, 0, 1); }';
    const canvas = await mount(
      program(
        vertex,
        FLAT_FRAGMENT,
        `${positions(quad(-1, -1, -0.5, 1))}
      <instanced-draw><vertex-buffer name="offset" divisor="1">0 0 0.5 0</vertex-buffer>${uniform('tint', 'red')}</instanced-draw>
      ${tinted('blue', `<vertex-buffer name="offset">${sixTimes('1.5 0')}</vertex-buffer>`)}`,
      ),
    );
    for (const [x, color] of [
      [0, RED],
      [3, RED],
      [5, CLEAR],
      [7, BLUE],
    ] as const)
      await expectClean(canvas, color, x, 4);
  });

  it('widens indices to 32 bits when they need it', async () => {
    const far = 70_000;
    const canvas = await mount(
      flat(
        `${positions([])}${uniform('tint', 'red')}<index-buffer>0 0 0</index-buffer><draw-elements></draw-elements>`,
      ),
    );
    const numbers = new Float32Array(far * 2 + 12);
    numbers.set(quad(), far * 2);
    canvas.querySelector('vertex-buffer').data = numbers;
    canvas.querySelector('index-buffer').push([0, 1, 2, 3, 4, 5].map((i) => far + i));
    await expectClean(canvas, RED);
    expect(await canvas.querySelector('index-buffer').read()).to.be.instanceOf(Uint32Array);
  });

  it('keeps the later of a slow and a fast src', async () => {
    const [canvas, buffer] = await mountBuffer();
    const slow = await serve([' ', quad(-1, -1, 0, 1).join(' ')], { gap: 150 });
    buffer.src = slow;
    canvas.draw();
    buffer.src = `data:,${quad(0, -1, 1, 1)}`;
    await canvas.updateComplete;
    await (await fetch(slow)).text();
    await expectClean(canvas, CLEAR, 1, 4);
    await expectClean(canvas, RED, 6, 4);
  });

  it('copies between buffers on the GPU, and undoes it when the tag goes', async () => {
    const canvas = await mount(
      `<vertex-buffer id="a">${quad()}</vertex-buffer><copy-buffer from="a" to="b"></copy-buffer>${flat(positions(quad(0, 0, 0, 0), 'id="b"') + tinted('red'))}`,
    );
    await expectClean(canvas, RED);
    expect([...(await canvas.querySelector('#b').read())]).to.deep.equal(quad());
    canvas.querySelector('copy-buffer').remove();
    await expectClean(canvas, CLEAR);
  });

  for (const [title, scene, code, ...words] of [
    ['an input with no buffer', flat(tinted('red')), 'missing-buffer', '"position"'],
    [
      'a misspelt buffer',
      flat(`<vertex-buffer name="positon">${quad()}</vertex-buffer>${tinted('red')}`),
      'unknown-name',
      'Did you mean "position"?',
    ],
    [
      'half a vertex',
      flat(positions([0, 0, 1, 1, 1]) + tinted('red')),
      'bad-value',
      'multiple of 2',
      'found 5',
    ],
    [
      'a word among the numbers',
      flat(`<vertex-buffer name="position">0 0\n1 one</vertex-buffer>${tinted('red')}`),
      'bad-value',
      '"one" on line 2',
    ],
    [
      'a fraction for an int',
      showing(
        'int',
        'vec4(value)',
        `<vertex-buffer name="value">${sixTimes('1.5')}</vertex-buffer>`,
      ),
      'type-mismatch',
      'whole numbers',
    ],
    [
      'a number too large for its type',
      showing(
        'float',
        'vec4(value)',
        `<vertex-buffer name="value" type="byte">${sixTimes('200')}</vertex-buffer>`,
      ),
      'bad-value',
      '-128 to 127',
      '200',
    ],
    [
      'an index past the last vertex',
      flat(
        `${positions()}<index-buffer>0 1 6</index-buffer><draw-elements>${uniform('tint', 'red')}</draw-elements>`,
      ),
      'out-of-range',
      'index 6',
      '6 vertices',
    ],
    [
      'a missing file',
      flat(`<vertex-buffer name="position" src="/nowhere.txt"></vertex-buffer>${tinted('red')}`),
      'load-failed',
      '/nowhere.txt',
      '404',
    ],
  ]) {
    it(`explains ${title}, and draws the rest`, async () => {
      const canvas = await mount(`<clear-buffers color="blue"></clear-buffers>${scene}`);
      await expectDiagnostic(canvas, code, ...words);
      await expectPixel(canvas, BLUE);
    });
  }
});
