import { expect } from 'chai';
import { named, recordGl } from '../../test/support/gl-spy.js';
import {
  BLUE,
  canvasMarkup,
  CLEAR,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  frames,
  GREEN,
  mount,
  page,
  pass,
  positions,
  quad,
  RED,
  tinted,
  uniform,
} from '../../test/support/scene.js';

const left = (inside = '') => draw(positions(quad(-1, -1, 0, 1)) + inside);
const right = (inside = '') => draw(positions(quad(0, -1, 1, 1)) + inside);
async function expectHalves(canvas, first, second) {
  await expectClean(canvas, first, 1, 4);
  await expectClean(canvas, second, 6, 4);
}
const set = (input, value) => {
  input[input.type === 'checkbox' || input.type === 'radio' ? 'checked' : 'value'] = value;
  input.dispatchEvent(new Event('input', { bubbles: true }));
};
const FOLLOWER = canvasMarkup(flat(positions(quad(), 'id="shape"') + tinted('input(tint)')));
const control = (value: string) => `<input id="tint" value="${value}">`;

describe('scopes', () => {
  it('ends a setting with its parent, and lets nothing leak', async () => {
    await expectHalves(
      await mount(
        flat(
          `${uniform('tint', 'blue')}<draw-group>${uniform('tint', 'red')}${left()}</draw-group>${right()}`,
        ),
      ),
      RED,
      BLUE,
    );
    await expectHalves(await mount(flat(left(uniform('tint', 'red')) + right())), RED, CLEAR);
  });

  it('cancels with off, and sees through other elements', async () => {
    await expectHalves(
      await mount(
        flat(
          `<div><span>${uniform('tint', 'red')}</span></div>${left()}<uniform-value name="tint" off></uniform-value><div>${right()}</div>`,
        ),
      ),
      RED,
      CLEAR,
    );
  });

  it('turns tags off with hidden, on a wrapper too, and keeps their resources usable', async () => {
    const canvas = await mount(
      flat(
        `<div hidden>${positions(quad(), 'id="all"')}${tinted('red')}</div><vertex-buffer use="all"></vertex-buffer><section>${tinted('blue')}</section>`,
      ),
    );
    await expectClean(canvas, BLUE);
    canvas.querySelector('section').hidden = true;
    await expectClean(canvas, CLEAR);
    canvas.querySelector('div').hidden = false;
    await expectClean(canvas, RED);
  });

  it('takes booleans as HTML spells them in full, and "false"', async () => {
    const cancel = '<uniform-value name="tint" off="off"></uniform-value>';
    await expectHalves(
      await mount(flat(`${uniform('tint', 'red', 'hidden="false"')}${left()}${right(cancel)}`)),
      RED,
      CLEAR,
    );
  });

  it('brings the default back when an attribute or a setting goes', async () => {
    const canvas = await mount(
      flat(
        `${positions()}<color-mask red="false"></color-mask>${tinted('yellow', '', 'count="3"')}`,
      ),
    );
    await expectClean(canvas, CLEAR, 0, 0);
    canvas.querySelector('draw-arrays').removeAttribute('count');
    await expectClean(canvas, GREEN, 0, 0);
    canvas.querySelector('color-mask').remove();
    await expectClean(canvas, [255, 255, 0, 255], 0, 0);
  });

  it('compiles only the draw that is inserted', async () => {
    const canvas = await mount(flat(positions() + tinted('red').repeat(200)));
    canvas.querySelectorAll('draw-arrays')[100].insertAdjacentHTML('afterend', tinted('blue'));
    canvas.draw();
    expect(canvas.stats).to.include({ compiled: 1, draws: 201, allocations: 0 });
  });

  it('skips just the broken one among many like draws', async () => {
    const canvas = await mount(
      flat(positions() + tinted('red').repeat(20) + tinted('blue') + tinted('lime')),
    );
    canvas.querySelector('draw-arrays:last-child').count = 7;
    await expectDiagnostic(canvas, 'out-of-range');
    await expectPixel(canvas, BLUE);
    expect(canvas.stats.draws).to.equal(21);
  });

  it('neither compiles nor uploads when a draw or the canvas moves', async () => {
    const canvas = await mount(flat(`<draw-group></draw-group>${tinted('red', positions())}`));
    const calls = await recordGl(async () => {
      canvas.querySelector('draw-group').append(canvas.querySelector('draw-arrays'));
      page('').append(canvas);
      await frames(2);
      await expectClean(canvas, RED);
    });
    expect(named(calls, /^(compileShader|linkProgram|buffer(Sub)?Data|create)/)).to.be.empty;
  });

  it('moves a subtree to another canvas, with what script wrote to it', async () => {
    const [first, second] = [await mount(flat(positions([]) + tinted('red'))), await mount('')];
    first.querySelector('vertex-buffer').push(quad());
    await expectClean(first, RED);
    second.append(first.firstElementChild);
    await expectClean(second, RED);
    await expectPixel(first, CLEAR);
  });

  it('keeps a property that was set before the upgrade', async () => {
    const template = document.createElement('template');
    template.innerHTML = canvasMarkup(flat(positions() + tinted('red')));
    const canvas: any = template.content.firstElementChild;
    canvas.querySelector('uniform-value').value = 'blue';
    canvas.width = 4;
    page('').append(canvas);
    await expectClean(canvas, BLUE);
    expect((await canvas.toImageData()).width).to.equal(4);
  });
});

describe('input(id)', () => {
  it('follows controls without being asked, several in one attribute', async () => {
    const canvas = await mount(
      flat(positions() + tinted('input(r) input(g) 0 1', '', 'count="input(n)"')),
      '',
      '<input id="r" value="1"><input id="g" type="checkbox"><select id="n"><option>6</select>',
    );
    await expectClean(canvas, RED);
    const drawn = new Promise((resolve) => canvas.addEventListener('frame', resolve));
    set(document.getElementById('g'), true);
    await drawn;
    await expectClean(canvas, [255, 255, 0, 255]);
  });

  it('drives if, unless, the canvas itself, and reads radio buttons by name', async () => {
    const canvas = await mount(
      flat(
        positions() +
          tinted('input(paint)', '', 'if="input(on)"') +
          tinted('blue', '', 'unless="input(on)"'),
      ),
      'width="input(w)"',
      '<input id="on" type="checkbox"><input id="w" value="12"><input type="radio" name="paint" value="red" checked><input type="radio" name="paint" value="lime">',
    );
    await expectClean(canvas, BLUE, 11, 0);
    set(document.getElementById('on'), true);
    set(document.querySelector('[value=lime]'), true);
    set(document.getElementById('w'), 16);
    await expectClean(canvas, GREEN, 15, 0);
  });

  it('explains a missing control, and finds it once it is there', async () => {
    const canvas = await mount(
      flat(positions() + tinted('input(tint)')),
      '',
      '<input id="tnit" value="red">',
    );
    await expectDiagnostic(canvas, 'unknown-id', 'Did you mean "tnit"?');
    page(control('blue'));
    await expectClean(canvas, BLUE);
  });

  for (const [title, markup] of [
    [
      'each in its own section',
      `<section>${FOLLOWER}${control('red')}</section><section>${control('blue')}${FOLLOWER}</section>`,
    ],
    ['side by side, controls after', FOLLOWER + control('red') + FOLLOWER + control('blue')],
    [
      'side by side, among other canvases',
      canvasMarkup(pass('vec4(1)')) + control('red') + FOLLOWER + control('blue') + FOLLOWER,
    ],
  ]) {
    it(`keeps two pasted copies apart: ${title}`, async () => {
      const holder = page(markup);
      const [first, second] = [...holder.querySelectorAll('shader-canvas')].slice(-2);
      await expectClean(second, BLUE);
      set(holder.querySelectorAll('input')[1], 'lime');
      await expectClean(first, RED);
      await expectClean(second, GREEN);
    });
  }

  it("works inside another component's shadow root", async () => {
    const root = page('').attachShadow({ mode: 'open' });
    root.innerHTML = FOLLOWER + control('red');
    await expectClean(root.firstElementChild, RED);
    set(root.querySelector('input'), 'blue');
    await expectClean(root.firstElementChild, BLUE);
  });
});
