import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { bufferBytesUploaded, recordGl } from '../../../test/support/gl-spy.js';
import {
  CLEAR,
  expectClean,
  expectDiagnostic,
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
