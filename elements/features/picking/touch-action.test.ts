import { expect } from 'chai';
import { sendTouch } from '../../../test/runner/commands.js';
import { mountStyled } from '../../../test/support/places.js';
import { frames, page, sleep, until } from '../../../test/support/scene.js';

const disc = (style: string) =>
  `<point-sprites radius="20" pickable style="${style}"><vertex-buffer name="position">30 60</vertex-buffer></point-sprites>`;

describe('a real swipe', () => {
  before(async function () {
    if (!(await sendTouch())) this.skip();
  });
  afterEach(() => scrollTo(0, 0));

  /** Swipes from a point of the canvas, and says whether the browser took the finger to scroll with. */
  async function swipe(scene: string, x: number, [right, down] = [0, -10]) {
    const { canvas, position } = await mountStyled(scene);
    page('').style.height = '5000px';
    const heard: string[] = [];
    for (const type of ['pointerup', 'pointercancel', 'change'])
      canvas.addEventListener(type, () => heard.push(type));
    const ended = new Promise((resolve) => addEventListener('scrollend', resolve, { once: true }));
    await frames(3);
    await sendTouch(
      { type: 'touchStart', fingers: [position(x, 60)] },
      ...[2, 3, 4, 5, 6, 7].map((step) => ({
        type: 'touchMove' as const,
        fingers: [position(x + step * right, 60 + step * down)],
      })),
    );
    // A finger that rests before it lifts starts no glide, which would run on into the next test.
    await sleep(200);
    await sendTouch({ type: 'touchEnd', fingers: [] });
    await until(() => heard.length);
    // No listener could cancel the next test's touch on a page that is still gliding.
    await (heard.includes('pointercancel') ? ended : frames(2));
    expect(scrollY > 0).to.equal(heard.includes('pointercancel'));
    return { canvas, heard, scrolled: scrollY > 0 };
  }

  for (const [name, scene, x, scrolled] of [
    ['on a plain tag', disc(''), 30, true],
    ['on a tag with touch-action: none', disc('touch-action: none'), 30, false],
    ['beside that tag', disc('touch-action: none'), 100, true],
    [
      'in a group with it',
      `<draw-group style="touch-action: none">${disc('')}</draw-group>`,
      30,
      false,
    ],
    ['along the axis that a tag allows', disc('touch-action: pan-y'), 30, true],
    ['across that axis', disc('touch-action: pan-x'), 30, false],
  ] as const) {
    it(`${scrolled ? 'scrolls' : 'does not scroll'} the page ${name}`, async () => {
      expect((await swipe(scene, x)).scrolled).to.equal(scrolled);
    });
  }

  for (const [name, step] of Object.entries({ slow: [1, -8], fast: [4, -20] })) {
    it(`leaves the camera as it was when a ${name} one scrolls the page`, async () => {
      const { canvas, heard } = await swipe(
        `<camera-3d controls></camera-3d>${disc('')}`,
        100,
        step,
      );
      expect(heard).to.deep.equal(['pointercancel']);
      expect(canvas.querySelector('camera-3d').position).to.deep.equal([0, 0, 5]);
    });
  }

  it('pans the camera when it goes sideways', async () => {
    const { canvas, scrolled } = await swipe(
      `<camera-2d controls></camera-2d>${disc('')}`,
      10,
      [10, 0],
    );
    expect(scrolled).to.equal(false);
    expect(canvas.querySelector('camera-2d').center[0]).to.be.closeTo(-70, 0.01);
  });
});
