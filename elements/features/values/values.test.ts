import { expect } from 'chai';
import {
  BLUE,
  canvasMarkup,
  CLEAR,
  codes,
  expectClean,
  expectDiagnostic,
  expectPixel,
  frames,
  GREEN,
  logged,
  messages,
  mount,
  page,
  RED,
  sleep,
  until,
} from '../../../test/support/scene.js';
import { named, output, slide, slider, tinted, workDuring } from '../../../test/support/values.js';

describe('calc()', () => {
  it('follows a control through named values, and compiles nothing', async () => {
    const canvas = await mount(
      tinted('calc(mix(a, "blue", share))') + named('a', 'red'),
      '',
      slider('t', 0) + named('share', 'calc(t / 100)'),
    );
    await expectClean(canvas, RED);
    slide('t', 100);
    await canvas.updateComplete;
    expect(canvas.stats.compiled).to.equal(0);
    await expectClean(canvas, BLUE);
  });

  it('stands among other text, rounds for whole numbers, and takes zero as false', async () => {
    const canvas = await mount(
      `<clear-buffers color="rgb(0 calc(n * 100) 0)" stencil="calc(n)"></clear-buffers>
       <clear-buffers color="red" if="calc(n - 2.55)"></clear-buffers>${named('n', '2.55')}`,
    );
    await expectClean(canvas, GREEN);
    expect(canvas.firstChild.stencil).to.equal(3);
    canvas.querySelector('named-value').value = 1;
    await expectClean(canvas, RED);
  });

  it("keeps CSS's meaning in a colour that CSS understands", async () => {
    await expectClean(
      await mount(
        '<clear-buffers color="hsl(calc(input(h) * 2deg) 100% 50%)"></clear-buffers>',
        '',
        slider('h', 60),
      ),
      GREEN,
    );
    await expectClean(
      await mount('<clear-buffers color="rgb(from red calc(r * 0) g calc(r))"></clear-buffers>'),
      BLUE,
    );
  });

  it('never expands a value again, nor a data: URL', async () => {
    const canvas = await mount(
      `<text-label text="calc(words)"></text-label><vertex-buffer id="b" src="data:,1 /* calc(x) */ 2"></vertex-buffer>`,
      '',
      '<input id="words" value="calc(1 + 1)">',
    );
    expect(canvas.firstChild.text).to.equal('calc(1 + 1)');
    expect([...(await canvas.lastChild.read())]).to.deep.equal([1, 2]);
  });

  it('works out only what depends on a change, once', async () => {
    const canvas = await mount(
      named('a', 'calc(t + 1)') +
        named('b', 'calc(a * 2)') +
        named('c', 'calc(a + b)') +
        named('other', 'calc(u)') +
        tinted('calc(vec4(c, b, other, 1))'),
      '',
      slider('t', 0) + slider('u', 0),
    );
    const { evaluated } = await workDuring(async () => {
      slide('t', 1);
      slide('t', 2);
      await canvas.updateComplete;
      await frames(2);
    });
    expect(evaluated).to.have.members(['t + 1', 'a * 2', 'a + b', 'vec4(c, b, other, 1)']);
  });

  it('runs the clock only while something reads u_time', async () => {
    const canvas = await mount(tinted('calc(vec4(step(1e6, u_time), 0, 0, 1))'));
    await until(() => canvas.time > 0);
    canvas.time = 2e6;
    await expectClean(canvas, RED);
    canvas.querySelector('uniform-value').value = 'calc(vec4(0, 1, 0, 1))';
    await expectClean(canvas, GREEN);
    await frames(3);
    let count = 0;
    canvas.addEventListener('frame', () => count++);
    await frames(4);
    expect(count).to.equal(0);
  });

  it('finds a name that comes later, and follows one that is replaced', async () => {
    const canvas = await mount(tinted('calc(paint)'));
    await expectDiagnostic(canvas, 'unknown-id');
    canvas.insertAdjacentHTML('afterend', named('paint', '1 0 0 1'));
    await expectClean(canvas, RED);
    canvas.insertAdjacentHTML('beforeend', named('paint', 'lime'));
    await expectClean(canvas, GREEN);
  });

  it('lets input() read a named value, with its type', async () => {
    const canvas = await mount(
      tinted('input(my-paint)'),
      '',
      named('my-paint', 'calc(vec4(1, 0, 0, 1))'),
    );
    await expectClean(canvas, RED);
    canvas.nextElementSibling.setAttribute('value', 'blue');
    await expectClean(canvas, BLUE);
  });

  it('works through a chain of thousands', async () => {
    const chain = Array.from({ length: 3000 }, (_, i) => named(`v${i}`, `calc(v${i + 1})`));
    const canvas = await mount(
      tinted('calc(vec4(v0, 0, 0, 1))') + chain.join(''),
      '',
      slider('v3000', 0),
    );
    slide('v3000', 1);
    await expectClean(canvas, RED);
  });
});

describe('a mistake in a value', () => {
  it('is quoted and pointed at, and the rest draws', async () => {
    const canvas = await mount(
      `<clear-buffers color="red"></clear-buffers>${tinted('calc(2 * sped)')}`,
      '',
      slider('speed', 1),
    );
    await expectDiagnostic(canvas, 'unknown-id', 'Did you mean "speed"?\n  2 * sped\n      ^^^^');
    await expectPixel(canvas, RED);
  });

  it('is explained once, and not for each tag that depends on it', async () => {
    const canvas = await mount(
      named('q', 'calc(1 / n)') + tinted('calc(vec4(q))') + tinted('calc(vec4(q))'),
      '',
      slider('n', 0),
    );
    await expectDiagnostic(canvas, 'undefined-value', '<named-value id="q">', 'divides by zero');
    await expectPixel(canvas, CLEAR);
    slide('n', 1);
    await expectClean(canvas, [255, 255, 255, 255]);
  });

  for (const length of [1, 3, 500])
    it(`names a circle of ${length}, and goes when that is broken`, async () => {
      const circle = Array.from({ length }, (_, i) => named(`v${i}`, `calc(v${(i + 1) % length})`));
      const canvas = await mount(circle.join('') + tinted('calc(vec4(v0, 0, 0, 1))'));
      await expectDiagnostic(canvas, 'use-cycle', 'v0 →');
      canvas.querySelector(`#v${length - 1}`).value = 1;
      await expectClean(canvas, RED);
    });

  it('outside a canvas goes to the console, and to the canvases that read it', async () => {
    const canvas = await mount(
      tinted('calc(vec4(bad))'),
      '',
      named('bad', 'calc(vec2(1) + vec3(1))'),
    );
    expect(codes(canvas)).to.deep.equal(['bad-expression']);
    expect(messages(canvas)).to.contain(
      '<named-value id="bad">: value: the sizes differ: a vec2 and a vec3.',
    );
    expect(logged[0].text).to.contain('<named-value id="bad">');
  });
});

describe('<value-output>', () => {
  const texts = (holder) =>
    [...holder.querySelectorAll('value-output')].map((each: any) => each.textContent);

  it('shows live values with no canvas', async () => {
    const holder = page(
      slider('x', 1) +
        output('calc(vec2(x, x / 3))') +
        output('input(x)', 'digits="2"') +
        output('x is calc(x / 10 + 0.2)'),
    );
    await sleep();
    expect(texts(holder)).to.deep.equal(['1 0.333', '1.00', 'x is 0.3']);
    slide('x', 6);
    await sleep();
    expect(texts(holder)).to.deep.equal(['6 2', '6.00', 'x is 0.8']);
    expect(holder.querySelector('value-output')!.value).to.deep.equal([6, 2]);
  });

  it('shows a matrix as a table, row by row', async () => {
    const holder = page(output('calc(mat2(1, 2, 3, 4))'));
    await sleep();
    expect([...holder.querySelectorAll('tr')].map((row) => row.textContent)).to.deep.equal([
      '13',
      '24',
    ]);
  });

  it('shows text as text, and its own mistake in its place', async () => {
    const holder = page(
      `<input id="s" value="<b>x</b>">${output('input(s)')}${output('calc(1 +)')}`,
    );
    await sleep();
    expect(texts(holder)).to.deep.equal([
      '<b>x</b>',
      '[bad-expression] value: expected a value, found the end.',
    ]);
  });

  it('reads the values of a canvas that is out of sight', async () => {
    const holder = page(
      slider('k', 2) +
        canvasMarkup(named('twice', 'calc(2 * k)'), 'hidden') +
        output('input(twice)'),
    );
    await sleep();
    slide('k', 5);
    await sleep();
    expect(texts(holder)).to.deep.equal(['10']);
  });

  it('pairs up in order in a demo that is pasted twice', async () => {
    const demo = (value) =>
      slider('k', value) + output('calc(10 * k)') + output('calc(1 + k)') + output('other');
    const holder = page(demo(1) + demo(2));
    await sleep();
    expect(texts(holder)).to.deep.equal(['10', '2', 'other', '20', '3', 'other']);
  });
});

describe('formula', () => {
  const buffer = (formula: string) =>
    `<clear-buffers></clear-buffers><vertex-buffer id="b" vertices="3" formula="${formula}"></vertex-buffer>`;

  it('fills a buffer, and follows what it names', async () => {
    const canvas = await mount(buffer('vec2(k * u, sum(n, 0, i, n))'), '', slider('k', 4));
    expect([...(await canvas.lastChild.read())]).to.deep.equal([0, 0, 2, 1, 4, 3]);
    slide('k', 2);
    expect([...(await canvas.lastChild.read())]).to.deep.equal([0, 0, 1, 1, 2, 3]);
    expect(messages(canvas)).to.equal('');
  });

  it('leaves a gap where it has no value, with a warning', async () => {
    const canvas = await mount(buffer('1 / (i - 1)'));
    expect([...(await canvas.lastChild.read())]).to.deep.equal([-1, NaN, 1]);
    expect((await expectDiagnostic(canvas, 'undefined-value', 'vertex 1')).severity).to.equal(
      'warning',
    );
  });
});
