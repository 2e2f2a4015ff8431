import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import { png, rowsOf } from '../../../test/support/png.js';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectColor,
  glsl,
  GREEN,
  messages,
  mount,
  pass,
  RED,
  WHITE,
} from '../../../test/support/scene.js';

const SIZE = 'width="32" height="32"';
const texture = (attributes: string, text = '') =>
  `<texture-2d id="t" name="atlas" ${attributes}>${text}</texture-2d>`;
const sprite = (radius: number, attributes = '', inside = '') =>
  `<point-sprites radius="${radius}" ${attributes}><vertex-buffer name="position">16.3 16.3</vertex-buffer>${inside}</point-sprites>`;
const drawn = (side: number, attributes = '') =>
  `<draw-texture use="t" width="${side}" height="${side}" ${attributes}></draw-texture>`;

/** Asserts that something shows, and that all of it has this colour. */
async function expectOnly(canvas, color: number[], what = '') {
  const { data } = await canvas.toImageData();
  expect(messages(canvas)).to.equal('');
  let count = 0;
  for (let i = 0; i < data.length; i += 4)
    if (data[i + 3] > 40 && ++count)
      expectColor(data.subarray(i, i + 3), color.slice(0, 3), `${what} pixel ${i / 4}`, 6);
  expect(count, what).to.be.above(0);
}

describe('the edges of pictures in built-in tags', () => {
  const square = rowsOf(16, 16, (x, y) =>
    Math.min(x, y) > 2 && Math.max(x, y) < 12 ? WHITE : CLEAR,
  );

  it('have no dark rim, enlarged or shrunk, from a file or from data', async () => {
    const src = await png(square);
    for (const more of [
      '',
      'mipmaps',
      'format="srgb8-alpha8"',
      'format="srgb8-alpha8" mipmaps',
      'format="rgba16f"',
    ])
      for (const tag of [
        sprite(16),
        sprite(2.5),
        drawn(32),
        drawn(5),
        `<blend-func></blend-func>${drawn(23)}`,
      ]) {
        await expectOnly(
          await mount(texture(`src="${src}" ${more}`) + tag, SIZE),
          WHITE,
          more + tag,
        );
        if (!more.includes('format'))
          await expectOnly(
            await mount(texture(`width="16" ${more}`, square.flat(2).join(' ')) + tag, SIZE),
            WHITE,
            `data ${more}${tag}`,
          );
      }
  });

  it('have no dark rim in a grid', async () => {
    const canvas = await mount(
      `${texture(`src="${await png(square)}"`)}<infinite-grid cell-size="30" fill="transparent" stroke="transparent"></infinite-grid>`,
      SIZE,
    );
    canvas.querySelector('infinite-grid').setCell(0, 0, 0);
    await expectOnly(canvas, WHITE);
  });

  it("leave straight alpha to an author's shader, also in a sprite", async () => {
    const shader =
      'out vec4 c; void main() { c = vec4(texture(atlas, v_uv).rgb, 1) + 0.001 * spriteColor(); }';
    const inside = `<fragment-shader>${glsl(shader)}</fragment-shader>`;
    await expectClean(
      await mount(texture(`src="${await png([[[0, 255, 0, 9]]])}"`) + sprite(9, '', inside), SIZE),
      GREEN,
    );
  });

  it('take nothing from neighbours in a sheet or a list, at any size', async () => {
    const sheet = await png(
      rowsOf(63, 57, (x, y) =>
        Math.floor(x / 21) === 1 && Math.floor(y / 19) === 1 ? GREEN : RED,
      ),
    );
    const [red, green] = await Promise.all(
      [RED, GREEN].map((color) => png(rowsOf(37, 41, () => color))),
    );
    for (const source of [
      `src="${sheet}" columns="3" rows="3"`,
      `src="${sheet}" columns="3" rows="3" width="100"`,
      `src="${[red, red, red, red, green, red].join(' ')}"`,
    ])
      for (const more of ['', 'mipmaps']) {
        const canvas = await mount(texture(`${source} ${more}`) + sprite(1, 'picture="4"'), SIZE);
        for (const radius of [0.6, 1, 2, 3.3, 7, 15]) {
          canvas.querySelector('point-sprites').radius = radius;
          await expectOnly(canvas, GREEN, `${source.slice(-30)} ${more} ${radius}`);
        }
      }
    for (const side of [2, 5, 11, 32]) {
      const part = 'source-x="21" source-y="19" source-width="21" source-height="19"';
      await expectOnly(
        await mount(texture(`src="${sheet}" mipmaps`) + drawn(side, part), SIZE),
        GREEN,
        `part at ${side}`,
      );
    }
  });

  it("repeat around an atlas's pictures, for an author's filter", async () => {
    const src = `${await png([[RED]])} ${await png([[GREEN, BLUE]])}`;
    const corner = pass(
      'texture(atlas, atlasRects[1].xy)',
      'uniform sampler2D atlas; uniform vec4 atlasRects[2];',
    );
    await expectClean(await mount(texture(`src="${src}"`) + corner), GREEN);
  });

  it('do not wrap round, unless the part is larger than the picture', async () => {
    const repeating = texture(`src="${await png([[RED, BLUE]])}" wrap="repeat" mipmaps`);
    await expectClean(await mount(repeating + drawn(32), SIZE), RED, 0, 16);
    await expectClean(await mount(repeating + drawn(4, 'source-width="4"'), SIZE), RED, 2, 30);
  });

  it('upload a picture once if only built-in tags read it, and show what is later drawn over it', async () => {
    const canvas = await mount(
      `${texture('')}<render-targets hidden><color-target use="t"></color-target>${pass('vec4(0, 0, 1, 1)')}</render-targets>${drawn(8)}${drawn(8)}`,
    );
    const src = await png([[RED]]);
    const calls = await recordGl(
      () => ((canvas.querySelector('texture-2d').src = src), canvas.updateComplete),
    );
    expect(named(calls, 'texSubImage2D')).to.have.length(1);
    await expectClean(canvas, RED);
    canvas.querySelector('render-targets').hidden = false;
    await expectClean(canvas, BLUE);
    canvas.querySelector('render-targets').hidden = true;
    await expectClean(canvas, RED);
  });
});
