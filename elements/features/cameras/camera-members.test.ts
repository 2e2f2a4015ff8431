import { expect } from 'chai';
import { output, shows } from '../../../test/support/readouts.js';
import {
  canvasMarkup,
  expectClean,
  expectDiagnostic,
  frames,
  GREEN,
  mount,
  page,
  RED,
  tinted,
} from '../../../test/support/scene.js';
import { expectNear, placed, sent, square } from '../../../test/support/space.js';
import { drag } from '../../../test/support/strokes.js';

const SIZE = 'width="200" height="100"';
const aspectOf = (id: string) => output(`calc(${id}.projection[1][1] / ${id}.projection[0][0])`);
const group = (inside: string) => `<draw-group>${inside}</draw-group>`;
const HALF = '<viewport-rect width="50%"></viewport-rect>';
const EYE = '<camera-3d id="eye" position="1 2 3"></camera-3d>';
const SQUARE = placed(square() + tinted('red'));

describe("a camera's position, view and projection", () => {
  for (const camera of [EYE, '<camera-2d id="eye" center="3 4" rotation="20"></camera-2d>'])
    for (const name of ['view', 'projection'])
      it(`give shaders' ${name} in ${camera.slice(1, 10)}`, async () => {
        const drawn = placed(square() + tinted('red'), `u_${name}`);
        const canvas = await mount(HALF + camera + drawn, SIZE);
        expectNear(canvas.children[1][name], sent(canvas));
      });

  it('are those of the camera that `use` names', async () => {
    await mount(
      `${EYE}<camera-3d id="copy" use="eye"></camera-3d><camera-2d id="flat" center="7 8"></camera-2d>`,
      SIZE,
      output('calc(vec3(copy.position.z, inverse(copy.view)[3].y, flat.position.x))'),
    );
    await shows('3 2 7');
  });

  for (const [where, scene] of Object.entries({
    'after a viewport': HALF + EYE + SQUARE,
    'before a viewport': EYE + HALF + SQUARE,
    'that nothing draws with': group(HALF + EYE) + SQUARE,
    'that is used in a viewport': EYE + group(`${HALF}<camera-3d use="eye"></camera-3d>${SQUARE}`),
  }))
    it(`follow the viewport of a camera ${where}, and then rest`, async () => {
      const canvas = await mount(scene, SIZE, aspectOf('eye'));
      await shows('1');
      canvas.width = 400;
      await shows('2');
      canvas.querySelector('viewport-rect').width = '75%';
      await shows('3');
      canvas.querySelector('viewport-rect').remove();
      await shows('4');
      await frames(3);
      let count = 0;
      canvas.addEventListener('frame', () => count++);
      await frames(3);
      expect(count).to.equal(0);
    });

  it('follow edits and resizes out of sight', async () => {
    const holder = page(
      `${aspectOf('eye')}<div style="height: 300vh"></div>${canvasMarkup(HALF + EYE, SIZE)}`,
    );
    await shows('1');
    holder.querySelector('shader-canvas')!.style.width = '600px';
    holder.querySelector('shader-canvas')!.style.height = '100px';
    await shows('3');
    holder.querySelector('viewport-rect')!.setAttribute('width', '100');
    await shows('1');
  });

  it('follow a gesture while it lasts', async () => {
    const canvas = await mount(
      `<camera-2d id="map" controls></camera-2d><clear-buffers color="calc(map.view[3].x > 20 ? 'lime' : 'red')"></clear-buffers>`,
      SIZE,
      output('calc(map.position)'),
    );
    await expectClean(canvas, RED);
    drag(canvas, [
      [50, 50],
      [80, 60],
    ]);
    await expectClean(canvas, GREEN);
    await shows('-30 -10 0');
  });

  it("pass on a camera's mistake once", async () => {
    const canvas = await mount(
      `<camera-3d id="eye" position="0 0 0"></camera-3d><clear-buffers color="calc(eye.view[0])"></clear-buffers>`,
    );
    await expectDiagnostic(canvas, 'bad-value', 'looks nowhere');
  });
});

describe('u_resolution in an expression', () => {
  it('follows the canvas', async () => {
    const canvas = await mount(
      '<named-value id="size" value="calc(u_resolution / u_pixelRatio)"></named-value>',
      `${SIZE} pixel-ratio="2"`,
      output('calc(size)'),
    );
    await shows('200 100');
    canvas.height = 50;
    await shows('200 50');
  });
});
