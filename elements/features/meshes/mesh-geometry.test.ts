import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { bufferBytesUploaded, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  codes,
  expectClean,
  expectDiagnostic,
  expectPixel,
  mount,
  program,
  RED,
  tinted,
  uniform,
} from '../../../test/support/scene.js';
import { moved, placed, square } from '../../../test/support/space.js';

const DRAW = `<draw-elements>${uniform('tint', 'red')}</draw-elements>`;
const mesh = (attributes: string, text = '') =>
  `<mesh-geometry ${attributes}>${text}</mesh-geometry>`;
const CORNER = 'v 100 0 0\nv 104 0 0\nv 104 4 0\nv 100 4 0\nf 1 2 3 4';
const CAMERA = '<camera-2d center="104 4"></camera-2d>';

const showing = (color: string, inside: string) =>
  program(
    `in vec3 position, normal; in vec2 uv; out vec3 shown;
     void main() { shown = ${color}; gl_Position = vec4(position.xy, -position.z * 0.5, 1); }`,
    'in vec3 shown; out vec4 color; void main() { color = vec4(shown, 1); }',
    `<cull-face></cull-face>${inside}<draw-elements></draw-elements>`,
  );

describe('mesh-geometry', () => {
  it('gives normals and uvs, and follows its shape', async () => {
    const canvas = await mount(showing('vec3(uv, normal.z)', mesh('shape="cube"')));
    await expectClean(canvas, [16, 239, 255, 255], 0, 0);
    const element = canvas.querySelector('mesh-geometry');
    element.quantize = true;
    await expectClean(canvas, [16, 239, 255, 255], 0, 0);
    element.shape = 'circle';
    await expectClean(canvas, CLEAR, 0, 0);
    await expectClean(canvas, [143, 112, 255, 255], 4, 4);
  });

  it('quantizes to fewer bytes and the same picture', async () => {
    const bytes: number[] = [];
    for (const attributes of ['', 'quantize']) {
      let canvas;
      bytes.push(
        bufferBytesUploaded(
          await recordGl(
            async () => (canvas = await mount(CAMERA + placed(mesh(attributes, CORNER) + DRAW))),
          ),
        ),
      );
      await expectClean(canvas, RED, 0, 0);
      await expectClean(canvas, RED, 3, 3);
      await expectClean(canvas, CLEAR, 4, 4);
    }
    expect(bytes[1]).to.be.below(bytes[0]);
  });

  it('warns of a shader that does not undo the packing', async () => {
    const canvas = await mount(showing('vec3(1, 0, 0)', mesh('quantize', CORNER)));
    await expectDiagnostic(canvas, 'type-mismatch', 'quantize', 'u_model');
    canvas.querySelector('mesh-geometry').fit = true;
    await expectClean(canvas, RED);
    const identity = uniform('u_model', '1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1');
    await expectDiagnostic(
      await mount(placed(mesh('quantize', CORNER) + identity + DRAW, 'u_model')),
      'type-mismatch',
    );
  });

  it('does not unpack a position buffer that follows it', async () => {
    const canvas = await mount(
      CAMERA + placed(mesh('quantize', CORNER) + square(104, 4, 108, 8) + tinted('red')),
    );
    await expectClean(canvas, RED, 6, 6);
  });

  it('loads a file, fits it and lends it', async () => {
    const src = await serve(CORNER);
    const canvas = await mount(
      mesh(`id="m" hidden fit src="${src}"`) + placed(mesh('use="m"') + DRAW),
    );
    await expectClean(canvas, RED, 7, 7);
    canvas.querySelector('#m').fit = false;
    await expectClean(canvas, CLEAR, 7, 7);
  });

  for (const [shape, isWide] of [
    ['cylinder', [true, true]],
    ['cone', [false, true]],
    ['arrow', [false, false]],
  ] as const)
    it(`draws a ${shape} that stands along y`, async () => {
      const canvas = await mount(showing('vec3(1, 0, 0)', mesh(`shape="${shape}"`)));
      await expectClean(canvas, RED, 4, 2);
      await expectClean(canvas, isWide[0] ? RED : CLEAR, 1, 0);
      await expectClean(canvas, isWide[1] ? RED : CLEAR, 1, 7);
    });

  describe('lends its buffers one by one', () => {
    const borrowing = (buffers: string, place = 'corner.xy') =>
      program(
        `in vec3 corner, normal; out vec3 shown;
         void main() { shown = normal; gl_Position = vec4(${place}, 0, 1); }`,
        'in vec3 shown; out vec4 color; void main() { color = vec4(shown, 1); }',
        `${buffers}<index-buffer use="m"></index-buffer><draw-elements></draw-elements>`,
      );
    const BUFFERS = `<vertex-buffer name="corner" use="m" columns="position"></vertex-buffer>
      <vertex-buffer name="normal" use="m"></vertex-buffer>`;

    it('under any name, and follows the mesh', async () => {
      const canvas = await mount(borrowing(BUFFERS) + mesh('id="m" hidden shape="quad"'));
      await expectClean(canvas, BLUE, 0, 0);
      canvas.lastChild.shape = 'circle';
      await expectClean(canvas, CLEAR, 0, 0);
      await expectClean(canvas, BLUE, 4, 4);
      canvas.querySelector('[name=normal]').columns = 'position';
      await expectClean(canvas, [159, 159, 0, 255], 6, 1);
      canvas.lastChild.remove();
      await expectPixel(canvas, CLEAR, 4, 4);
      expect(codes(canvas)).to.deep.equal(['unknown-id', 'unknown-id', 'unknown-id']);
    });

    it('from a file that is quantized, in its own coordinates', async () => {
      const lent = mesh(`id="m" hidden quantize src="${await serve(CORNER)}"`);
      const renamed = await mount(lent + borrowing(BUFFERS, '(corner.xy - vec2(104, 4)) / 4.0'));
      await expectClean(renamed, BLUE, 3, 4);
      await expectClean(renamed, CLEAR, 4, 3);
      const buffers =
        '<vertex-buffer name="position" use="m"></vertex-buffer><index-buffer use="m"></index-buffer>';
      const same = await mount(lent + CAMERA + placed(buffers + DRAW));
      await expectClean(same, RED, 3, 3);
      await expectClean(same, CLEAR, 4, 4);
    });

    it('and lists them when another is asked for', async () => {
      const scene = mesh('id="m" hidden shape="quad"') + borrowing(BUFFERS.replace('tion', 'ton'));
      await expectDiagnostic(await mount(scene), 'unknown-name', 'position, normal, uv', 'positon');
    });
  });

  it('comes back on a new context, with its animation and its controls', async () => {
    const slide = '<animate-value attribute="position" values="0 0; 8 8"></animate-value>';
    const canvas = await mount(
      '<camera-2d center="104 4" controls></camera-2d>' +
        placed(mesh('quantize', CORNER) + moved('', slide + DRAW)),
      'paused time="0.5"',
    );
    canvas.antialias = true;
    await expectClean(canvas, RED, 6, 6);
    await expectClean(canvas, CLEAR, 1, 1);
    expect(canvas.tabIndex).to.equal(0);
  });

  it('names the line of a bad file, and recovers', async () => {
    const canvas = await mount(placed(mesh('fit', 'v 0 0 0\nf 1 2 3') + DRAW));
    await expectDiagnostic(canvas, 'bad-file', 'line 2', 'v 2');
    canvas.querySelector('mesh-geometry').textContent = CORNER;
    await expectClean(canvas, RED);
  });

  it('explains a missing shape and the wrong draw tag', async () => {
    await expectDiagnostic(await mount(placed(mesh('') + DRAW)), 'missing-value', 'torus');
    await expectDiagnostic(
      await mount(placed(mesh('shape="cube"') + tinted('red'))),
      'missing-buffer',
      '<draw-elements>',
    );
  });
});
