import { expect } from 'chai';
import { LIMITS } from '../../../src/values/limits.js';
import {
  BLACK,
  canvasMarkup,
  CLEAR,
  codes,
  expectClean,
  frames,
  mount,
  page,
  pass,
  RED,
  sleep,
} from '../../../test/support/scene.js';
import { drag, point } from '../../../test/support/strokes.js';

const SIZE = 'width="40" height="40"';

describe('a full paint surface', () => {
  async function mountFull() {
    const canvas = await mount('<paint-surface></paint-surface>', SIZE);
    const surface = canvas.firstChild;
    surface.stroke(new Float32Array((LIMITS.pointerSamples - 2) * 2).fill(-100));
    surface.stroke([30, 30]);
    return [canvas, surface];
  }

  it('takes strokes again once it is cleared', async () => {
    const [canvas, surface] = await mountFull();
    expect(() => surface.stroke([10, 10, 20, 10])).to.throw('clear()');
    surface.clear();
    surface.stroke([10, 10, 20, 10]);
    await expectClean(canvas, BLACK, 15, 10);
    await expectClean(canvas, CLEAR, 30, 30);
    expect([surface.undo(), surface.undo(), surface.redo()]).to.deep.equal([true, false, true]);
    await expectClean(canvas, BLACK, 15, 10);
  });

  it('makes room in the middle of a stroke', async () => {
    const [canvas, surface] = await mountFull();
    surface.clear();
    drag(canvas, [
      [5, 10],
      [20, 10],
      [35, 10],
    ]);
    for (const x of [5, 12, 35]) await expectClean(canvas, BLACK, x, 10);
  });
});

describe('stroke()', () => {
  for (const hiding of ['display: none', 'width: 0']) {
    it(`lands in CSS pixels on a canvas whose parent has ${hiding}`, async () => {
      const holder = page(
        canvasMarkup(
          '<paint-surface></paint-surface>',
          `${SIZE} style="width: 100%; height: 60px"`,
        ),
      );
      holder.style.cssText = hiding;
      const canvas: any = holder.firstChild;
      await canvas.updateComplete;
      const surface = canvas.firstChild;
      surface.stroke([10, 10]);
      surface.stroke([70, 50]);
      surface.undo();
      holder.style.cssText = 'width: 100px';
      await expectClean(canvas, BLACK, 10, 10);
      await expectClean(canvas, CLEAR, 16, 10);
      surface.redo();
      await expectClean(canvas, BLACK, 70, 50);
    });
  }

  it('stretches with a later resize, once the canvas has been shown', async () => {
    const canvas = await mount('<paint-surface></paint-surface>', `${SIZE} hidden`);
    canvas.firstChild.stroke([10, 10]);
    await canvas.updateComplete;
    canvas.hidden = false;
    await frames(2);
    canvas.width = canvas.height = 80;
    await expectClean(canvas, BLACK, 20, 20);
  });

  it('goes by a size that was set a moment ago', async () => {
    const canvas = await mount('<paint-surface></paint-surface>', SIZE);
    canvas.style.width = '120px';
    canvas.firstChild.stroke([20, 20]);
    await expectClean(canvas, BLACK, 20, 20);
  });

  it("does not cut off the pointer's stroke", async () => {
    const canvas = await mount('<paint-surface></paint-surface>', SIZE);
    point(canvas, 'pointerdown', 5, 10);
    canvas.firstChild.stroke([20, 30]);
    point(canvas, 'pointermove', 35, 10);
    await expectClean(canvas, BLACK, 20, 10);
    await expectClean(canvas, BLACK, 20, 30);
    await expectClean(canvas, CLEAR, 28, 20);
  });
});

describe('what the pointer drew', () => {
  const SCENES = {
    'a paint-surface': '<paint-surface color="red"></paint-surface>',
    'a paint-surface with a width': '<paint-surface color="red" width="40"></paint-surface>',
    'a pointer-buffer':
      '<point-sprites radius="4" color="red"><pointer-buffer name="position"></pointer-buffer></point-sprites>',
  };
  const UPSETS = {
    async 'a moment at 0 px wide'(canvas) {
      canvas.style.width = '0';
      await canvas.updateComplete;
      expect(codes(canvas)).to.deep.equal(['draws-nothing']);
      canvas.style.width = '';
    },
    async 'a detach'(canvas) {
      const { parentNode } = canvas;
      canvas.remove();
      await sleep(20);
      parentNode.append(canvas);
    },
    'a change of antialias': (canvas) => (canvas.antialias = true),
  };
  for (const [what, scene] of Object.entries(SCENES)) {
    for (const [name, upset] of Object.entries(UPSETS)) {
      it(`stays in ${what} through ${name}`, async () => {
        const canvas = await mount(scene, SIZE);
        drag(canvas, [[10, 10]]);
        await canvas.updateComplete;
        await upset(canvas);
        await canvas.updateComplete;
        drag(canvas, [[30, 20]]);
        await expectClean(canvas, RED, 10, 10);
        await expectClean(canvas, RED, 30, 20);
        await expectClean(canvas, CLEAR, 10, 30);
      });
    }
  }

  it('is not moved by another canvas that draws in between', async () => {
    const canvas = await mount('<paint-surface></paint-surface>', SIZE);
    await mount(pass('vec4(1)'), 'width="100" height="100"');
    drag(canvas, [[30, 10]]);
    await expectClean(canvas, BLACK, 30, 10);
  });
});
