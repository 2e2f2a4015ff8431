import { expect } from 'chai';
import { recordGl } from '../../test/support/gl-spy.js';
import {
  canvasMarkup,
  expectClean,
  frames,
  page,
  pass,
  pixelIn,
  RED,
  until,
} from '../../test/support/scene.js';

const ANIMATED = pass('vec4(1, 0, 0, 1.0 + u_time)', 'uniform float u_time;');
const pictureOf = (canvas) => canvas.shadowRoot.querySelector('canvas');

/** A canvas that fills a slide, in a deck that clips it. */
function slideWith(style: string, markup = canvasMarkup(ANIMATED, 'style="display: block"')) {
  const deck = page(`<section style="${style}">${markup}</section>`);
  deck.style.cssText = 'width: 8px; overflow: clip';
  return {
    slide: deck.firstElementChild as HTMLElement,
    canvas: deck.querySelector('shader-canvas')!,
  };
}

describe('a hidden slide', () => {
  for (const hidden of ['display: none', 'visibility: hidden', 'opacity: 0', 'translate: 100%']) {
    it(`costs nothing under ${hidden}, and its clock runs only while it shows`, async () => {
      const { slide, canvas } = slideWith(hidden);
      expect(await recordGl(() => frames(4))).to.be.empty;
      expect([canvas.time, pictureOf(canvas)]).to.deep.equal([0, null]);
      slide.style.cssText = '';
      await until(() => canvas.time > 0);
      slide.style.cssText = hidden;
      await frames(4);
      expect(await recordGl(() => frames(4))).to.be.empty;
    });
  }

  it('draws when it is revealed with no event and no change of attributes', async () => {
    const { slide, canvas } = slideWith('opacity: 0');
    await frames(4);
    slide.animate({ opacity: [1, 1] }, 1e6);
    await until(() => canvas.time > 0);
  });

  it('has its picture when the page is printed', async () => {
    // More than have a context of their own.
    const canvases = [1, 2, 3, 4].map(() => slideWith('display: none').canvas);
    await frames(2);
    dispatchEvent(new Event('beforeprint'));
    for (const canvas of canvases) {
      const context = new OffscreenCanvas(8, 8).getContext('2d')!;
      context.drawImage(pictureOf(canvas), 0, 0);
      expect(pixelIn(context.getImageData(0, 0, 8, 8), 4, 4)).to.deep.equal(RED);
    }
  });
});

describe('a scaled slide', () => {
  const markup = (attributes = '') =>
    `<shader-canvas width="8" height="4" style="display: block" ${attributes}>${pass('vec4(1, 0, 0, 1)')}</shader-canvas>`;
  const widthOf = async (canvas) => (await canvas.toImageData()).width / devicePixelRatio;

  for (const property of ['scale', 'zoom']) {
    it(`has a pixel for each of the screen's as ${property} enlarges it`, async function () {
      if (property === 'zoom' && navigator.vendor.startsWith('Apple')) return this.skip();
      const { slide, canvas } = slideWith(
        `transform-origin: 0 0; ${property}: 2`,
        markup('follow-scale'),
      );
      await until(() => pictureOf(canvas)?.width === 16 * devicePixelRatio);
      slide.style[property] = '3';
      await until(() => pictureOf(canvas).width === 24 * devicePixelRatio);
      await expectClean(canvas, RED, 23, 11);
    });
  }

  it('grows no further than to cover the window', async () => {
    const { canvas } = slideWith('scale: 1000', markup('follow-scale'));
    expect(await widthOf(canvas)).to.be.closeTo(Math.max(innerWidth, innerHeight * 2), 1);
  });

  it('keeps its pixels when it is shrunk or turned on its side, or does not follow its scale', async () => {
    expect(await widthOf(slideWith('scale: 0.5', markup('follow-scale')).canvas)).to.equal(8);
    expect(await widthOf(slideWith('rotate: 90deg', markup('follow-scale')).canvas)).to.equal(8);
    const { canvas } = slideWith('scale: 2', markup());
    expect(await widthOf(canvas)).to.equal(8);
  });
});
