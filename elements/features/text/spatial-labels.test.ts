import { expect } from 'chai';
import { expectClean, messages, mount, RED } from '../../../test/support/scene.js';

const SIZE = 'width="200" height="120" antialias="false"';
/** A unit is a pixel in the plane z = 0, whose origin is in the middle. */
const FRONT = '<camera-3d position="0 0 60" fov="90"></camera-3d>';
const label = (attributes: string, text = 'Fj\nLq') =>
  `<text-label ${attributes} font="24px sans-serif" resolution="48">${text}</text-label>`;
const moved = (attributes: string, inside: string) =>
  `<model-transform ${attributes}>${inside}</model-transform>`;
const MIDDLE = 'x="100" y="60"';

/** Both pictures have ink, and no pixel differs by much. */
async function expectLike(canvas, scene: string) {
  const { data } = await canvas.toImageData();
  const expected = (await (await mount(scene, SIZE)).toImageData()).data;
  expect(messages(canvas)).to.equal('');
  expect(expected.filter((byte, i) => i % 4 === 3 && byte > 200).length).to.be.above(20);
  const weighted = (from, i: number) => (i % 4 === 3 ? from[i] : (from[i] * from[i | 3]) / 255);
  const wrong = data.filter((_, i) => Math.abs(weighted(data, i) - weighted(expected, i)) > 48);
  expect(wrong.length).to.equal(0);
}
const expectSame = async (scene: string, flat: string) =>
  expectLike(await mount(scene, SIZE), flat);

describe('text-label in space', () => {
  it('reads upright under a 3D camera', () =>
    expectSame(FRONT + label('x="-20" y="10"'), label('x="80" y="50"')));

  it('is replayed under a 2D and a 3D camera at once', () =>
    expectSame(
      `<draw-group id="it">${label('x="10" y="30"')}</draw-group>${FRONT}<draw-group use="it"></draw-group>`,
      label('x="10" y="30"') + label('x="110" y="30"'),
    ));

  it('stands at its z, which transforms scale', async () => {
    const half = label('x="90" y="60" scale="0.5"');
    await expectSame(FRONT + label('x="-20" z="-60"'), half);
    await expectSame(FRONT + moved('scale="2"', label('x="-10" z="-30" scale="0.5"')), half);
  });

  it('takes a z later, in 2D too, and then moves with no compile', async () => {
    const canvas = await mount(
      `<depth-func></depth-func>${label('fill="blue" x="90" y="70"', '█')}${label('fill="red" x="90" y="70"', '█')}`,
      SIZE,
    );
    canvas.lastChild.z = 1;
    await expectClean(canvas, RED, 97, 60);
    canvas.lastChild.z = 2;
    canvas.draw();
    expect(canvas.stats.compiled).to.equal(0);
  });

  for (const [name, around] of Object.entries({
    'a camera behind it': (it) => `<camera-3d position="-36 0 -48" fov="90"></camera-3d>${it}`,
    'a 3D transform': (it) => FRONT + moved('rotation="70 120 10" scale="-1 1 1"', it),
    'a turned and mirrored 2D transform': (it) =>
      moved('position="100 60" rotation="130" scale="1 -1"', it),
  } as Record<string, (it: string) => string>))
    for (const units of ['world', 'pixels'])
      it(`is a billboard in ${units} units under ${name}`, async () => {
        await expectSame(around(label(`billboard units="${units}"`)), label(MIDDLE));
        await expectSame(
          around(label(`billboard units="${units}" rotation="-90"`)),
          label(`${MIDDLE} rotation="-90"`),
        );
      });

  it('shrinks with distance as a billboard, unless it is in pixels', async () => {
    await expectSame(FRONT + label('billboard z="-60"'), label(`${MIDDLE} scale="0.5"`));
    await expectSame(FRONT + label('billboard units="pixels" z="-60"'), label(MIDDLE));
    await expectSame(FRONT + label('units="pixels" z="-60"'), label(MIDDLE));
  });

  it('keeps its size in pixels at any zoom, and still turns', async () => {
    await expectSame(
      `<camera-2d center="1e6 5" zoom="5000"></camera-2d>` +
        moved('position="1e6 5" rotation="30" scale="3 0.1"', label('units="pixels"')),
      label(`${MIDDLE} rotation="30"`),
    );
  });

  it('draws nothing behind the camera', async () => {
    const canvas = await mount(
      FRONT + label('billboard units="pixels" z="70"') + label('units="pixels" z="70"'),
      SIZE,
    );
    expect((await canvas.toImageData()).data.some(Boolean)).to.equal(false);
  });

  it('shares one draw among billboards in pixels, under a transform each', async () => {
    const one = moved('position="9 9" rotation="40"', label('billboard units="pixels"'));
    const canvas = await mount(one.repeat(5), SIZE);
    canvas.draw();
    expect(canvas.stats.draws).to.equal(1);
  });

  it('follows billboard and units as they change', async () => {
    const canvas = await mount(moved('position="100 60" rotation="90" scale="2"', label('')), SIZE);
    const it = canvas.querySelector('text-label');
    it.billboard = true;
    await expectLike(canvas, label(`${MIDDLE} scale="2"`));
    it.units = 'pixels';
    await expectLike(canvas, label(MIDDLE));
    Object.assign(it, { billboard: false, units: 'world' });
    await expectLike(canvas, label(`${MIDDLE} scale="2" rotation="90"`));
  });

  it('is picked where it shows', async () => {
    const canvas = await mount(
      FRONT + label('billboard units="pixels" z="-500" pickable', 'H'),
      SIZE,
    );
    expect((await canvas.pick(108, 52)).element).to.equal(canvas.lastChild);
    expect(await canvas.pick(108, 68)).to.equal(null);
  });

  for (const [name, camera, place] of [
    ['face on', FRONT, 'x="-50"'],
    ['at a slant', '<camera-3d position="60 25 50" fov="70"></camera-3d>', 'x="-40"'],
    ['in 2D', '', 'x="40" y="60"'],
  ])
    it(`keeps its fill over its outline under a depth test, ${name}`, async () => {
      const it = label(`${place} fill="red" stroke-width="7"`, 'WAVE');
      const outlined = camera + it.replace('fill=', 'stroke="blue" fill=');
      const canvas = await mount(
        `<clear-buffers depth="1"></clear-buffers><depth-func></depth-func>${camera}${it}`,
        SIZE,
      );
      canvas.lastChild.stroke = 'blue';
      const expectSolid = async () => {
        const { data } = await canvas.toImageData();
        const expected = (await (await mount(outlined, SIZE)).toImageData()).data;
        // Fringes that overlap are drawn once and not twice, so only solid pixels are compared.
        const isWrong = (byte: number, i: number) =>
          expected[i | 3] === 255 && Math.abs(byte - expected[i]) > 70;
        // Two fringes can add up to a solid pixel, as one does with Firefox's glyphs.
        const allowed = name === 'in 2D' && navigator.userAgent.includes('Firefox') ? 4 : 0;
        expect(data.filter(isWrong).length).to.be.at.most(allowed);
        expect(data.filter((byte, i) => i % 4 === 0 && byte > 200).length).to.be.above(50);
      };
      await expectSolid();
      canvas.children[0].depth = 0;
      canvas.children[1].func = 'greater';
      await expectSolid();
    });

  it('is hidden by a nearer label that was drawn first', async () => {
    const canvas = await mount(
      `<depth-func></depth-func>${FRONT}${label('z="1" x="-7" y="-7" fill="red"', '█')}${label('x="-7" y="-7" stroke="blue"', '█')}`,
      SIZE,
    );
    await expectClean(canvas, RED);
  });
});

describe('max-width', () => {
  const at = 'x="100" y="30" align="center"';
  for (const [name, text, lines, width] of [
    ['at spaces', 'one two three\nfour', 'one two\nthree\nfour', 110],
    ['after a hyphen, but not a minus', 'well-known a -b', 'well-\nknown\na -b', 85],
    ['not at a no-break space', 'a bb\u00a0ccc', 'a\nbb\u00a0ccc', 82],
    ['inside a word that is too wide', '00000000', '000\n000\n00', 50],
    ['one character a line at least', 'WM', 'W\nM', 1],
  ] as const)
    it(`wraps ${name}`, () =>
      expectSame(label(`${at} max-width="${width}"`, text), label(at, lines)));

  it('wraps again when the font size or the width changes', async () => {
    const canvas = await mount(label(`${at} max-width="110"`, 'one two'), SIZE);
    canvas.firstChild.fontSize = 40;
    await expectLike(canvas, label(`${at} font-size="40"`, 'one\ntwo'));
    canvas.firstChild.maxWidth = 190;
    await expectLike(canvas, label(`${at} font-size="40"`, 'one two'));
  });
});
