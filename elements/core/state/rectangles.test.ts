import { expect } from 'chai';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  mount,
  pass,
  pixelIn,
  RED,
} from '../../../test/support/scene.js';
import { expectNear } from '../../../test/support/space.js';
import { drag } from '../../../test/support/strokes.js';

const DENSE = 'width="40" height="20" pixel-ratio="2"';
const red = (inside: string, attributes = '') => pass('vec4(1, 0, 0, 1)', '', inside, attributes);
const shown = (inside: string, size = '') =>
  `<render-targets ${size}><color-target id="t" filter="nearest"></color-target>${inside}</render-targets><draw-texture use="t"></draw-texture>`;
/** Red on the left and blue on the right, in a target that follows the canvas. */
const HALVES = `<render-targets><color-target id="t"></color-target>${pass('v_uv.x < 0.5 ? vec4(1, 0, 0, 1) : vec4(0, 0, 1, 1)')}</render-targets>`;

/** The first and the last column of a colour in the bottom row, in device pixels. */
async function spanOf(canvas, color = RED) {
  const image = await canvas.toImageData();
  const has = Array.from(
    { length: image.width },
    (_, x) => String(pixelIn(image, x, image.height - 1)) === String(color),
  );
  return [has.indexOf(true), has.lastIndexOf(true)];
}

describe('rectangles', () => {
  for (const name of ['viewport-rect', 'scissor-rect']) {
    const rect = (attributes: string) => `<${name} ${attributes}></${name}>`;
    const MIDDLE = rect('x="10" width="20" height="10"');

    it(`${name} counts CSS pixels on the canvas, and on targets that follow it`, async () => {
      for (const scene of [red(MIDDLE), shown(red(MIDDLE)), shown(red(MIDDLE), 'scale="0.5"')]) {
        const canvas = await mount(scene, DENSE);
        expect(await spanOf(canvas)).to.deep.equal([20, 59]);
        await expectClean(canvas, RED, 30, 20);
        await expectClean(canvas, CLEAR, 30, 19);
      }
    });

    it(`${name} counts the pixels of a target with a size of its own`, async () => {
      const canvas = await mount(shown(red(MIDDLE), 'width="80" height="40"'), DENSE);
      expect(await spanOf(canvas)).to.deep.equal([10, 29]);
    });

    it(`${name} takes percentages, and follows a resize and a new ratio`, async () => {
      const canvas = await mount(shown(red(rect('x="25%" width="10"'))), DENSE);
      expect(await spanOf(canvas)).to.deep.equal([20, 39]);
      canvas.width = 80;
      expect(await spanOf(canvas)).to.deep.equal([40, 59]);
      canvas.pixelRatio = 1;
      expect(await spanOf(canvas)).to.deep.equal([20, 29]);
      canvas.querySelector(name).width = '50%';
      expect(await spanOf(canvas)).to.deep.equal([20, 59]);
    });

    it(`${name} follows a page zoom that leaves the device pixels as they were`, async () => {
      const canvas = await mount(shown(red(MIDDLE)), DENSE);
      Object.assign(canvas, { width: 80, height: 40, pixelRatio: 1 });
      expect(await spanOf(canvas)).to.deep.equal([10, 29]);
    });

    it(`${name} meets its neighbours at any ratio`, async () => {
      const parts = [
        'width="7"',
        'x="7" width="8"',
        'x="15" width="15%"',
        'x="52.5%" width="47.5%"',
      ];
      const canvas = await mount(
        `<blend-func source="one" destination="one"></blend-func>${parts.map((part) => pass('vec4(0.4)', '', rect(part))).join('')}`,
        DENSE,
      );
      for (const ratio of [1, 1.1, 1.25, 1.5, 1.75, 2.625]) {
        canvas.pixelRatio = ratio;
        const { data } = await canvas.toImageData();
        expect(new Set(data.filter((_, i) => i % 4 === 3)), `at ${ratio}`).to.deep.equal(
          new Set([102]),
        );
      }
    });
  }

  it('explains a bad length', async () => {
    for (const width of ['-5%', '3em', '%'])
      await expectDiagnostic(
        await mount(red(`<scissor-rect width="${width}"></scissor-rect>`)),
        'bad-value',
        'a number from 0, or a percentage',
      );
  });

  it('keeps picking, cameras and painting in step', async () => {
    const canvas = await mount(
      `<viewport-rect x="20" width="50%"></viewport-rect><camera-2d></camera-2d>
      <point-sprites radius="50" color="blue" pickable><vertex-buffer name="position">0 0</vertex-buffer></point-sprites>
      <paint-surface color="red"></paint-surface>`,
      DENSE,
    );
    expect([await canvas.pick(19, 10), !!(await canvas.pick(20, 10))]).to.deep.equal([null, true]);
    const { left, top } = canvas.getBoundingClientRect();
    const camera = canvas.querySelector('camera-2d');
    expectNear(camera.toWorld({ clientX: left + 35, clientY: top + 10 }), [5, 0]);
    drag(canvas, [[25, 10]]);
    await expectClean(canvas, RED, 50, 20);
    await expectClean(canvas, BLUE, 70, 20);
  });

  for (const [name, source] of [
    ['draw-texture', 'use'],
    ['blit-framebuffer', 'from'],
  ]) {
    it(`${name} counts as they do, on both sides`, async () => {
      for (const part of [
        'x="10" width="20" source-x="15" source-width="10"',
        'x="25%" width="50%" source-x="37.5%" source-width="25%"',
      ]) {
        const canvas = await mount(
          `${HALVES}<${name} ${source}="t" filter="nearest" ${part}></${name}>`,
          DENSE,
        );
        expect([await spanOf(canvas), await spanOf(canvas, BLUE)].flat()).to.deep.equal([
          20, 39, 40, 59,
        ]);
      }
    });
  }

  it('read-pixels counts stored pixels, and takes percentages', async () => {
    const canvas = await mount(
      `${HALVES}<read-pixels use="t" x="39" width="2" height="1"></read-pixels>`,
      DENSE,
    );
    const reader = canvas.querySelector('read-pixels');
    expect([...(await reader.read())]).to.deep.equal([...RED, ...BLUE]);
    reader.x = '50%';
    expect([...(await reader.read())]).to.deep.equal([...BLUE, ...BLUE]);
  });
});
