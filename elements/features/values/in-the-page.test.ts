/** Values in each kind of attribute and each kind of place, and what they cost and leave behind. */
import { expect } from 'chai';
import {
  BLUE,
  canvasMarkup,
  CLEAR,
  expectClean,
  expectDiagnostic,
  frames,
  GREEN,
  messages,
  mount,
  page,
  RED,
  sleep,
} from '../../../test/support/scene.js';
import { named, output, slide, slider, tinted, workDuring } from '../../../test/support/values.js';

describe('calc() in an attribute', () => {
  it("sets the canvas's own, also out of sight", async () => {
    const holder = page(
      `<shader-canvas width="calc(2 * n)" height="calc(n)" paused="calc(n > 1)" speed="calc(-n)" pixel-ratio="1">
        <clear-buffers color="red"></clear-buffers></shader-canvas>${slider('n', 6)}`,
    );
    const canvas: any = holder.firstChild;
    await expectClean(canvas, RED);
    expect([canvas.offsetWidth, canvas.offsetHeight, canvas.paused, canvas.speed]).to.deep.equal([
      12,
      6,
      true,
      -6,
    ]);
    slide('n', 10);
    expect((await canvas.toImageData()).width).to.equal(20);
    canvas.style.marginTop = '5000px';
    await frames(3);
    slide('n', 20);
    await frames(3);
    expect(canvas.offsetWidth).to.equal(40);
  });

  it("stands for numbers and points in a path's d", async () => {
    const canvas = await mount(
      `<vector-path d="M 0 0 H calc(2 * n) L calc(vec2(2 * n, 8)) input(corner) Z" fill="red"></vector-path>${named('corner', '0 8')}`,
      '',
      slider('n', 1),
    );
    await expectClean(canvas, CLEAR);
    slide('n', 4);
    await expectClean(canvas, RED);
  });

  it('stands in a length, a keyword, a font and the values of an animation', async () => {
    const canvas = await mount(
      `<scissor-rect x="0" y="0" width="calc(25 * n)%" height="calc(4 * n)"></scissor-rect>
      <clear-buffers><animate-value attribute="color" duration="calc(n)s" values="calc(vec4(1, 0, 0, 1)); calc(vec4(0, 0, n - 1, 1))"></animate-value></clear-buffers>
      <text-label font="bold calc(5 * n)px serif" align="calc(n > 1 ? 'right' : 'left')"></text-label>`,
      'paused time="2"',
      slider('n', 2),
    );
    await expectClean(canvas, BLUE, 3, 4);
    await expectClean(canvas, CLEAR, 4, 4);
    expect(canvas.lastChild.font).to.contain('10px');
    expect(canvas.lastChild.align).to.equal('right');
  });

  for (const [color, expected] of [
    ['rgb(calc(pi * 100) 0 0)', RED],
    ['rgb(0 calc(min(255, 300, 400)) calc(-infinity))', GREEN],
    ['rgb(0 0 calc(50% + 50%))', BLUE],
    ['hsl(calc(atan2(input(n), 0) + 30deg) 100% 50%)', GREEN],
    ['hsl(calc(acos(-0.5)) 100% 50%)', GREEN],
    ['rgb(from input(ink) g calc(r * input(n)) b)', GREEN],
    ['rgb(calc(var(--none, 0) * 2) 0 calc(n * 255))', BLUE],
    ['rgb(from red 0 calc(n * 255) calc(r * 0))', GREEN],
    ['color-mix(in srgb, red calc(input(n) * 100%), blue)', RED],
    ['rgb(calc(0xff) 0 0)', RED],
  ] as [string, number[]][])
    it(`shares ${color} with CSS`, async function () {
      if (color.includes('from') && !CSS.supports('color', 'rgb(from red r g b)')) this.skip();
      const controls = `${slider('n', 1)}<input id="ink" value="red">`;
      await expectClean(
        await mount(`<clear-buffers color="${color}"></clear-buffers>`, '', controls),
        expected,
      );
    });

  it("leaves CSS's own in a font", async () => {
    const label = (size) => `<text-label y="8" fill="red" font="${size} serif">M</text-label>`;
    const canvas = await mount(label('calc(4px + input(n) * 1px)'), '', slider('n', 8));
    const plain = await mount(label('12px'));
    expect((await canvas.toImageData()).data).to.deep.equal((await plain.toImageData()).data);
    expect(messages(canvas)).to.equal('');
  });

  it('reads of a tag only what that declares', async () => {
    for (const name of ['constructor', '__proto__', 'ownerDocument', 'element', 'innerHTML']) {
      const canvas = await mount(`<camera-3d id="eye"></camera-3d>${tinted(`calc(eye.${name})`)}`);
      await expectDiagnostic(canvas, 'unknown-name', `has no "${name}" to read`);
    }
  });

  it('gives a limit for a formula of too many vertices, and for a text that keeps doubling', async () => {
    const buffer =
      '<clear-buffers></clear-buffers><vertex-buffer id="b" vertices="2000000000" formula="1 / 0"></vertex-buffer>';
    await expectDiagnostic(await mount(buffer), 'limit', 'gl_VertexID');
    const chain = Array.from({ length: 40 }, (_, i) =>
      named(`s${i + 1}`, `input(s${i})input(s${i})`),
    );
    await expectDiagnostic(
      await mount(`<clear-buffers></clear-buffers>${named('s0', 'ha')}${chain.join('')}`),
      'limit',
    );
  });
});

describe('the place of a value', () => {
  it('may be a shadow root, whose own names go first', async () => {
    const holder = page(`${slider('k', 1)}${named('blue', '1')}<div></div>`);
    const root = holder.lastElementChild!.attachShadow({ mode: 'closed' });
    root.innerHTML =
      canvasMarkup(tinted('calc(vec4(k, 0, blue, 1))')) + slider('k', 0) + output('calc(k + blue)');
    await expectClean(root.firstChild, BLUE);
    slide('k', 1, root);
    holder.querySelector('named-value')!.value = 0;
    await expectClean(root.firstChild, RED);
    expect(root.lastChild!.textContent).to.equal('1');
  });

  it('may change, and its names then mean what is there', async () => {
    const demo = (value) => `<div>${slider('k', value)}</div>`;
    const holder = page(demo(0) + demo(1));
    const figure = document.createElement('p');
    figure.innerHTML =
      canvasMarkup(named('j', 'calc(k)') + tinted('calc(vec4(j, 0, 1 - k, 1))')) +
      output('input(j)');
    for (const [i, color] of [BLUE, RED, BLUE].entries()) {
      holder.children[i % 2].append(figure);
      await expectClean(figure.firstChild, color);
      expect(figure.lastChild!.textContent).to.equal(`${i % 2}`);
      figure.remove();
      await sleep();
    }
  });

  it('may be a canvas out of sight whose time is set', async () => {
    const holder = page(canvasMarkup(named('t', 'calc(u_time)'), 'hidden') + output('input(t)'));
    await sleep();
    holder.querySelector('shader-canvas')!.time = 3;
    await sleep();
    expect(holder.lastChild!.textContent).to.equal('3');
  });
});

describe('the work for one change', () => {
  async function workAmong(count: number) {
    const others = Array.from(
      { length: count / 2 },
      (_, i) =>
        `${named(`v${i}`, `calc(rest + ${i})`)}<uniform-value id="u${i}" value="calc(v${i})"></uniform-value>`,
    );
    const canvas = await mount(
      `<draw-group hidden>${others.join('')}</draw-group>${named('red', 'calc(k / 2)')}${tinted('calc(vec4(red, 0, 0, 1))')}`,
      '',
      slider('k', 0) + slider('rest', 0) + output('calc(k + v0)'),
    );
    await frames(2);
    const work = await workDuring(async () => {
      slide('k', 2);
      await expectClean(canvas, RED);
      await frames(2);
    });
    canvas.parentNode.remove();
    return work;
  }

  it('is the same among 50,000 expressions as among ten', async function () {
    this.timeout(120_000);
    const few = await workAmong(10);
    expect(few.evaluated).to.have.members(['k / 2', 'vec4(red, 0, 0, 1)', 'k + v0']);
    expect(await workAmong(50_000)).to.deep.equal(few);
  });
});
