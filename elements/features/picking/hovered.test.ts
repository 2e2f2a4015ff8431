import { expect } from 'chai';
import { resetMouse, sendKeys, sendMouse } from '../../../test/runner/commands.js';
import { output, shows } from '../../../test/support/readouts.js';
import {
  CLEAR,
  expectClean,
  expectDiagnostic,
  frames,
  GREEN,
  mount,
  RED,
} from '../../../test/support/scene.js';
import { drag, point } from '../../../test/support/strokes.js';

const SIZE = 'width="120" height="60"';
const dots = (attributes = 'id="dots" pickable') =>
  `<point-sprites radius="10" ${attributes}><vertex-buffer id="places" name="position" columns="x y" missing="0">x,y,paint
20,20,red
60,20,lime
100,20,blue</vertex-buffer></point-sprites>`;
const TIP =
  '<sdf-shape fill="calc(places.row(dots.hovered).paint)"><sdf-circle x="60" y="50" radius="8"></sdf-circle></sdf-shape>';
const HOVERED = output('calc(dots.hovered)');

function moveTo(canvas: Element, x: number, y: number) {
  const { left, top } = canvas.getBoundingClientRect();
  return sendMouse({ type: 'move', position: [Math.round(left + x), Math.round(top + y)] });
}

describe('id.hovered', () => {
  afterEach(() => resetMouse());

  it('is the instance under the mouse, and hides a tooltip while it is -1', async () => {
    const canvas = await mount(dots() + TIP, SIZE, HOVERED);
    await shows('-1');
    await expectClean(canvas, CLEAR, 60, 50);
    for (const [x, text, color] of [
      [20, '0', RED],
      [60, '1', GREEN],
      [80, '-1', CLEAR],
      [20, '0', RED],
      [300, '-1', CLEAR],
    ] as const) {
      await moveTo(canvas, x, 20);
      await shows(text);
      await expectClean(canvas, color, 60, 50);
    }
  });

  it('follows a scene that moves under the mouse, and then rests', async () => {
    const canvas = await mount(`<model-transform>${dots()}</model-transform>${TIP}`, SIZE, HOVERED);
    await moveTo(canvas, 60, 20);
    await shows('1');
    canvas.firstChild.position = [40, 0];
    await shows('0');
    await frames(5);
    let count = 0;
    canvas.addEventListener('frame', () => count++);
    await frames(4);
    expect(count).to.equal(0);
    canvas.firstChild.hidden = true;
    await shows('-1');
  });

  it('follows a move that another look is the first to see', async () => {
    const canvas = await mount(`<model-transform>${dots()}</model-transform>`, SIZE, HOVERED);
    await moveTo(canvas, 60, 20);
    await shows('1');
    await frames(10);
    canvas.firstChild.position = [40, 0];
    point(canvas, 'mousedown', 60, 20);
    await shows('0');
  });

  it('stays with what was tapped, until a tap beside it', async () => {
    const canvas = await mount(dots() + TIP, SIZE, HOVERED);
    const touch = { pointerType: 'touch', pointerId: 7 };
    for (const [x, text, color] of [
      [60, '1', GREEN],
      [80, '-1', CLEAR],
    ] as const) {
      drag(canvas, [[x, 20]], touch);
      point(canvas, 'pointerleave', x, 20, touch);
      await frames(2);
      await shows(text);
      await expectClean(canvas, color, 60, 50);
    }
  });

  it('is reached by Tab and the arrow keys', async () => {
    const canvas = await mount(dots() + TIP, SIZE, `${HOVERED}<button>After</button>`);
    canvas.insertAdjacentHTML('beforebegin', '<button>Before</button>');
    document.querySelector('button')!.focus();
    for (const [press, text] of [
      ['Tab', '0'],
      ['ArrowRight', '1'],
      ['Escape', '-1'],
      ['End', '2'],
      ['ArrowLeft', '1'],
      ['Tab', '-1'],
    ]) {
      await sendKeys({ press });
      await shows(text);
    }
  });

  it('holds for a scope, for a replay and for a tag that reads itself', async () => {
    const canvas = await mount(
      `<draw-group id="all">${dots(`id="dots" color="calc(dots.hovered < 0 ? 'red' : 'lime')" pickable`)}</draw-group>
       <model-transform position="0 25"><draw-group id="copy" use="all"></draw-group></model-transform>`,
      SIZE,
      output('calc(all.hovered) calc(copy.hovered)'),
    );
    await moveTo(canvas, 100, 20);
    await shows('2 -1');
    await expectClean(canvas, GREEN, 20, 20);
    await moveTo(canvas, 60, 45);
    await shows('-1 1');
    await expectClean(canvas, RED, 20, 20);
  });

  it('warns of a tag that is not pickable', async () => {
    const canvas = await mount(dots('id="dots"') + TIP, SIZE);
    await frames(2);
    await expectDiagnostic(canvas, 'missing-value', 'Add pickable');
    canvas.firstChild.pickable = true;
    await frames(2);
    await expectClean(canvas, CLEAR, 60, 50);
  });
});
