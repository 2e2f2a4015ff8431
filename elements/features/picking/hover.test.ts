import { expect } from 'chai';
import { resetMouse, sendMouse } from '../../../test/runner/commands.js';
import { mountStyled } from '../../../test/support/places.js';
import { frames, page, pass, pixelIn, until } from '../../../test/support/scene.js';

const dot = (id: string, y: number, attributes = '') =>
  `<point-sprites id="${id}" radius="15" pickable ${attributes}><vertex-buffer name="position">30 ${y}</vertex-buffer></point-sprites>`;
const DOTS = dot('upper', 20) + dot('lower', 60);

describe('a resting pointer', () => {
  afterEach(async () => {
    scrollTo(0, 0);
    await resetMouse();
  });

  const MOVES = {
    'the page scrolls': () => scrollBy(0, 40),
    'the layout moves': (canvas) => (canvas.style.marginTop = '-40px'),
    'the canvas is flipped': (canvas) => (canvas.style.scale = '1 -1'),
  };
  for (const [name, move] of Object.entries(MOVES)) {
    it(`hovers what comes under it when ${name}`, async () => {
      const { canvas, position } = await mountStyled(DOTS);
      page('').style.height = '5000px';
      const heard: string[] = [];
      for (const type of ['pointerover', 'pointerout'])
        canvas.addEventListener(
          type,
          ({ target }) => target.id && heard.push(`${type} ${target.id}`),
        );
      await sendMouse({ type: 'move', position: position(30, 20) });
      await until(() => heard.length);
      move(canvas);
      await until(() => heard.length > 2);
      expect(heard).to.deep.equal(['pointerover upper', 'pointerout upper', 'pointerover lower']);
    });
  }

  it('hovers a canvas that scrolls under it from elsewhere', async () => {
    const { canvas, position } = await mountStyled(DOTS);
    page('').style.height = '5000px';
    await sendMouse({ type: 'move', position: position(30, -40) });
    let entered;
    canvas.addEventListener('pointerenter', ({ target }) => (entered ||= target.id), true);
    scrollBy(0, 100);
    await until(() => entered);
    expect(entered).to.equal('lower');
  });

  it('keeps u_mouse under it when the page scrolls', async () => {
    const { canvas, position } = await mountStyled(
      pass('vec4(u_mouse / 255.0, 0, 1)', 'uniform vec2 u_mouse;'),
    );
    page('').style.height = '5000px';
    const mouse = async () => pixelIn(await canvas.toImageData(), 0, 0).slice(0, 2);
    await sendMouse({ type: 'move', position: position(30, 20) });
    expect(await mouse()).to.deep.equal([30, 60]);
    scrollBy(0, 40);
    await until(async () => (await mouse())[1] !== 60);
    expect(await mouse()).to.deep.equal([30, 20]);
  });
});

describe('the cursor', () => {
  afterEach(() => resetMouse());

  it("is the hovered tag's, own or inherited, and follows its style", async () => {
    const { canvas, position } = await mountStyled(
      `<camera-2d center="60 40" controls></camera-2d>${dot('upper', 20, 'style="cursor: pointer"')}
      <draw-group style="cursor: help">${dot('lower', 60)}</draw-group>`,
    );
    async function expectCursor(cursor: string, x: number, y: number) {
      await sendMouse({ type: 'move', position: position(x, y) });
      const shown = () =>
        getComputedStyle(canvas.shadowRoot.elementFromPoint(...position(x, y))).cursor;
      await until(() => shown() === cursor);
      expect(shown()).to.equal(cursor);
    }
    await expectCursor('pointer', 30, 20);
    await expectCursor('help', 30, 60);
    canvas.querySelector('draw-group').style.cursor = 'wait';
    await expectCursor('wait', 30, 60);
    await expectCursor('grab', 100, 60);
  });
});

describe('a press on a tag', () => {
  afterEach(() => resetMouse());

  it('can be kept from the camera, though no ids were at hand', async () => {
    const { canvas, at } = await mountStyled(
      `<camera-2d center="60 40" controls></camera-2d>${DOTS}`,
    );
    canvas.querySelector('#upper').onpointerdown = (event) => event.preventDefault();
    const finger = { pointerType: 'touch', isPrimary: true, bubbles: true, cancelable: true };
    canvas.dispatchEvent(new PointerEvent('pointerdown', { ...finger, ...at(30, 20) }));
    canvas.dispatchEvent(new PointerEvent('pointermove', { ...finger, ...at(90, 20) }));
    await frames();
    expect(canvas.querySelector('camera-2d').center).to.deep.equal([60, 40]);
  });

  it('comes after the moves before it, with offsets that count from the canvas', async () => {
    const { canvas, at } = await mountStyled(DOTS);
    const heard: string[] = [];
    for (const type of ['pointermove', 'pointerdown'])
      canvas
        .querySelector('#upper')
        .addEventListener(type, ({ offsetX }) => heard.push(`${type} ${offsetX}`));
    for (const type of ['pointermove', 'pointerdown'])
      canvas.dispatchEvent(new PointerEvent(type, { ...at(30, 20), view: window }));
    await frames(3);
    expect(heard).to.deep.equal(['pointermove 48', 'pointerdown 48']);
  });
});
