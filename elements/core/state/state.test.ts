import { expect } from 'chai';
import {
  BLUE,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  GREEN,
  mount,
  pass,
  pixelIn,
  positions,
  quad,
  RED,
  tinted,
  uniform,
  WHITE,
} from '../../../test/support/scene.js';

const over = (background: string, inside: string, attributes = '') =>
  mount(
    `<clear-buffers color="${background}"></clear-buffers>${flat(positions() + inside)}`,
    attributes,
  );

describe('alpha and blending', () => {
  it('gives back the straight alpha that a shader or a clear wrote', async () => {
    await expectClean(await mount(flat(positions() + tinted('0.5 0 0 0.5'))), [128, 0, 0, 128]);
    await expectClean(
      await mount('<clear-buffers color="rgb(128 0 0 / 50%)"></clear-buffers>'),
      [128, 0, 0, 128],
    );
  });

  it('makes a pass onto the canvas opaque, unless it blends', async () => {
    await expectClean(await mount(pass('vec4(1, 0, 0, 0.5)')), RED);
    await expectClean(
      await mount(pass('vec4(1, 0, 0, 0.5)', '', '<blend-func></blend-func>')),
      [255, 0, 0, 128],
    );
  });

  it('lays a translucent target or picture over the canvas without darkening it', async () => {
    const target = `<render-targets><color-target id="a"></color-target><blend-func></blend-func>${pass('vec4(1, 0, 0, 0.5)')}</render-targets>`;
    for (const source of [
      target,
      '<texture-2d id="a" width="1" height="1">255 0 0 128</texture-2d>',
    ]) {
      await expectClean(
        await mount(`${source}<draw-texture use="a"></draw-texture>`),
        [255, 0, 0, 128],
      );
      for (const blend of ['', 'premultiplied']) {
        await expectClean(
          await mount(
            `${source}<clear-buffers color="blue"></clear-buffers><blend-func ${blend}></blend-func><draw-texture use="a"></draw-texture>`,
          ),
          [128, 0, 127, 255],
        );
      }
    }
  });

  for (const [setting, tint, expected] of [
    ['<blend-func></blend-func>', '1 0 0 0.5', [128, 0, 127, 255]],
    ['<blend-func premultiplied></blend-func>', '0.25 0 0 0.5', [64, 0, 127, 255]],
    ['<blend-func source="ONE" destination="one"></blend-func>', 'red', [255, 0, 255, 255]],
    ['<blend-equation mode="max"></blend-equation>', 'lime', [0, 255, 255, 255]],
    [
      '<blend-func source="constant-color" destination="zero"></blend-func><blend-color color="lime"></blend-color>',
      'white',
      GREEN,
    ],
    ['<color-mask blue="false" green="false"></color-mask>', 'yellow', [255, 0, 255, 255]],
  ] as const) {
    it(`follows ${setting}`, async () =>
      expectClean(await over('blue', setting + tinted(tint)), [...expected]));
  }
});

describe('fixed-function state', () => {
  it('tests depth, and starts each frame at 1', async () => {
    const canvas = await over(
      'white',
      `<depth-func></depth-func>${tinted('red', uniform('z', 0))}${tinted('blue', uniform('z', 0.5))}`,
    );
    await expectClean(canvas, RED);
    canvas.querySelector('[name=z]').value = 0.9;
    await expectClean(canvas, BLUE);
  });

  for (const [title, first, second] of [
    ['depth-mask', '<depth-mask write="false"></depth-mask>', ''],
    ['depth-range', '<depth-range near="0.9"></depth-range>', ''],
    ['polygon-offset', '', '<polygon-offset units="-100"></polygon-offset>'],
    ['depth-func off', '', '<depth-func off></depth-func>'],
  ]) {
    it(`lets an equally deep draw through with ${title}`, async () => {
      const canvas = await over(
        'white',
        `<depth-func></depth-func>${tinted('red', first)}${tinted('blue', second)}`,
      );
      await expectClean(canvas, BLUE);
      canvas.querySelector('draw-arrays > :not(uniform-value)').remove();
      await expectClean(canvas, RED);
    });
  }

  it('masks with the stencil buffer', async () => {
    const write = `${positions(quad(0))}<stencil-func reference="3"></stencil-func><stencil-op pass="replace"></stencil-op><stencil-mask mask="0x01"></stencil-mask>`;
    const canvas = await over(
      'white',
      tinted('red', write) +
        tinted('lime', '<stencil-func func="equal" reference="1"></stencil-func>'),
    );
    await expectClean(canvas, WHITE, 1, 4);
    await expectClean(canvas, GREEN, 6, 4);
  });

  it('culls by winding, except for a pass', async () => {
    const canvas = await over(
      'white',
      `<cull-face></cull-face>${tinted('red')}<front-face mode="cw"></front-face>${tinted('blue')}`,
    );
    await expectClean(canvas, RED);
    canvas.firstElementChild.nextElementSibling.insertAdjacentHTML(
      'beforeend',
      pass('vec4(0, 1, 0, 1)'),
    );
    await expectClean(canvas, GREEN);
  });

  it('changes the state of the draws that follow without compiling them', async () => {
    const canvas = await over(
      'white',
      `<cull-face></cull-face><front-face></front-face><stencil-func></stencil-func><depth-func></depth-func>${tinted('red')}`,
    );
    for (const [tag, key, value] of [
      ['front-face', 'mode', 'cw'],
      ['cull-face', 'mode', 'front'],
      ['stencil-func', 'func', 'never'],
      ['depth-func', 'func', 'greater'],
    ]) {
      canvas.querySelector(tag)[key] = value;
      canvas.draw();
      expect(canvas.stats.compiled).to.equal(0);
      await expectClean(canvas, WHITE);
      canvas.querySelector(tag)[key] = undefined;
      await expectClean(canvas, RED);
    }
  });

  it('counts the viewport and the scissor from the bottom left', async () => {
    const canvas = await over(
      'white',
      `${tinted('red', '<viewport-rect width="4" height="4"></viewport-rect>')}<clear-buffers color="blue"><scissor-rect x="4" y="4"></scissor-rect></clear-buffers>`,
    );
    for (const [x, y, color] of [
      [1, 6, RED],
      [6, 1, BLUE],
      [1, 1, WHITE],
      [6, 6, WHITE],
    ] as const)
      await expectClean(canvas, color, x, y);
  });

  it('covers a share of the samples', async () => {
    for (const [setting, tint] of [
      ['<sample-coverage value="0.5"></sample-coverage>', 'white'],
      ['<alpha-to-coverage></alpha-to-coverage>', '1 1 1 0.5'],
    ]) {
      const canvas = await mount(
        `<render-targets samples="4"><color-target id="a"></color-target>${flat(positions() + setting + tinted(tint))}</render-targets>${pass('texture(a, v_uv)', 'uniform sampler2D a;', '<texture-2d name="a" use="a"></texture-2d>')}`,
      );
      expect(pixelIn(await canvas.toImageData(), 4, 4)[0]).to.be.within(60, 195);
    }
  });

  for (const setting of [
    '<depth-range near="1" far="0"></depth-range>',
    '<blend-func source="constant-color" destination="constant-alpha"></blend-func>',
    '<stencil-func face="front" reference="1"></stencil-func>',
  ]) {
    it(`refuses ${setting} before GL does`, async () => {
      const canvas = await over('blue', tinted('red', setting));
      await expectDiagnostic(canvas, 'state-conflict', 'WebGL');
      await expectPixel(canvas, BLUE);
    });
  }
});
