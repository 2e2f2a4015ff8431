import { expect } from 'chai';
import { register } from '../../../src/extensions/registry.js';
import type { TexelRequest } from '../../../src/extensions/texels.js';
import {
  BLUE,
  expectClean,
  expectDiagnostic,
  expectPixel,
  GREEN,
  mount,
  pass,
  RED,
} from '../../../test/support/scene.js';

const SHOW = pass('texture(t, v_uv)', 'uniform sampler2D t;');
const show = (attributes: string) =>
  mount(`<texture-2d name="t" ${attributes}></texture-2d>${SHOW}`);

/** A made-up file: a width, a height, and then RGBA bytes. */
const fileOf = (...bytes: number[]) => new Uint8Array(bytes);
const addressOf = (type: string, file: Uint8Array) =>
  `data:image/x-${type};base64,${btoa(String.fromCharCode(...file))}`;

function texels({ bytes }: TexelRequest) {
  const [width, height, ...data] = bytes();
  if (!data.length) throw new RangeError('it ends early');
  return { width, height, data };
}

describe('a loader of texels', () => {
  it('reads a file that was an error until it was registered', async () => {
    const canvas = await show(`src="${addressOf('late', fileOf(1, 1, ...GREEN))}"`);
    expect(canvas.diagnostics).to.have.length(1);
    register({ loaders: { late: { texels } } });
    await expectClean(canvas, GREEN);
  });

  it('is chosen by the ending of a name in any case, and may name a format', async () => {
    register({
      loaders: { grey: { texels: (request) => ({ ...texels(request), format: 'r8' }) } },
    });
    const url = URL.createObjectURL(new Blob([fileOf(2, 1, 255, 255)]));
    await expectClean(await show(`src="${url}#picture.GREY"`), RED);
    URL.revokeObjectURL(url);
  });

  it('gives a target its first contents', async () => {
    register({ loaders: { first: { texels } } });
    const canvas = await mount(`<render-targets width="1" height="1" preserve>
      <color-target id="a" src="${addressOf('first', fileOf(1, 1, ...BLUE))}"></color-target>
      </render-targets><draw-texture use="a"></draw-texture>`);
    await expectClean(canvas, BLUE);
  });

  it('has what it throws, or gives amiss, reported', async () => {
    register({ loaders: { bad: { texels }, mute: { texels: (() => {}) as any } } });
    for (const [src, code] of [
      [addressOf('bad', fileOf(1, 1)), 'bad-file'],
      [addressOf('bad', fileOf(2, 2, ...RED)), 'bad-value'],
      [addressOf('bad', fileOf(0, 1, ...RED)), 'bad-value'],
      [addressOf('mute', fileOf(1)), 'bad-file'],
    ])
      await expectDiagnostic(await show(`src="${src}"`), code);
  });

  it('leaves what was drawn over a picture alone when it is registered', async () => {
    const picture = document.createElement('canvas');
    picture.width = picture.height = 1;
    picture.getContext('2d')!.fillRect(0, 0, 1, 1);
    const canvas = await mount(`<texture-2d id="a" src="${picture.toDataURL()}"></texture-2d>
      <render-targets preserve><color-target use="a"></color-target>
        <clear-buffers color="lime"></clear-buffers></render-targets>
      <draw-texture use="a"></draw-texture>`);
    canvas.querySelector('clear-buffers').hidden = true;
    await expectPixel(canvas, GREEN);
    register({ loaders: { other: { texels } } });
    await expectClean(canvas, GREEN);
  });
});
