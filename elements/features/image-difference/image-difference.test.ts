import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import { expectDiagnostic, mount } from '../../../test/support/scene.js';

const DIFFERENCE = '<image-difference a="a" b="b"></image-difference>';
const texture = (id: string, width: number, height: number, more = '') =>
  `<texture-2d id="${id}" width="${width}" height="${height}" ${more}></texture-2d>`;
const failure = (promise) => promise.then(() => '', String);

describe('image-difference', () => {
  for (const [width, height] of [
    [1, 1],
    [3, 200],
    [64, 64],
    [65, 63],
    [1031, 517],
  ]) {
    it(`is within 0.01% of the CPU's value at ${width} × ${height}`, async () => {
      const canvas = await mount(
        DIFFERENCE + texture('a', width, height) + texture('b', width, height),
      );
      let state = width;
      const [a, b] = [...canvas.querySelectorAll('texture-2d')].map(
        (tag) =>
          (tag.data = new Uint8Array(width * height * 4).map(
            () => (state = (state * 48271) % 0x7fffffff) >> 8,
          )),
      );
      const sum = a.reduce((total, byte, i) => total + (i % 4 < 3 ? (byte - b[i]) ** 2 : 0), 0);
      const expected = sum / (width * height * 3);
      expect(await canvas.firstChild.read()).to.be.closeTo(expected, expected * 1e-4);
    });
  }

  it('follows a target that stands after it, and rests while nothing changes', async () => {
    const canvas = await mount(`${DIFFERENCE}${texture('a', 5, 5)}
      <render-targets width="5" height="5"><color-target id="b"></color-target><clear-buffers color="black"></clear-buffers></render-targets>`);
    expect(await canvas.firstChild.read()).to.equal(0);
    canvas.querySelector('clear-buffers').color = 'red';
    expect(await canvas.firstChild.read()).to.be.closeTo(255 ** 2 / 3, 0.1);
    expect(named(await recordGl(() => canvas.draw()), 'drawArrays')).to.deep.equal([]);
  });

  it('names both sizes when they differ, and recovers', async () => {
    const canvas = await mount(DIFFERENCE + texture('a', 4, 4) + texture('b', 4, 5));
    await expectDiagnostic(canvas, 'out-of-range', '4 × 4 and 4 × 5');
    expect(await failure(canvas.firstChild.read())).to.contain('4 × 4 and 4 × 5');
    canvas.querySelector('#b').height = 4;
    expect(await canvas.firstChild.read()).to.equal(0);
  });

  it('refuses whole-number formats and unknown ids', async () => {
    const canvas = await mount(
      DIFFERENCE + texture('a', 4, 4) + texture('b', 4, 4, 'format="r32ui"'),
    );
    await expectDiagnostic(canvas, 'type-mismatch', 'r32ui');
    canvas.firstChild.b = 'c';
    await expectDiagnostic(canvas, 'unknown-id', '"c"');
    expect(await failure(canvas.firstChild.read())).to.contain('"c"');
  });
});
