import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  expectPixel,
  FLAT_FRAGMENT,
  GREEN,
  mount,
  pass,
  program,
  RED,
  tinted,
  uniform,
} from '../../../test/support/scene.js';
import { expectNear, moved, placed, sent, square } from '../../../test/support/space.js';

describe('model-transform', () => {
  it('nests, and follows edits without compiling', async () => {
    const canvas = await mount(
      '<camera-2d center="4 4"></camera-2d>' +
        placed(
          square(0, 0, 1, 1) + moved('position="1 0"', moved('position="1 1" scale="2"')),
          'u_projection * u_view * u_model',
        ),
    );
    await expectClean(canvas, RED, 3, 2);
    canvas.querySelector('model-transform').position = [4, 4];
    canvas.draw();
    expect(canvas.stats.compiled).to.equal(0);
    await expectClean(canvas, CLEAR, 3, 2);
    await expectClean(canvas, RED, 6, 6);
  });

  for (const [attributes, expected] of [
    [
      'rotation="90" scale="2 3" position="4 5 6"',
      [0, 2, 0, 0, -3, 0, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1],
    ],
    ['rotation="90 0 90"', [0, 0, 1, 0, -1, 0, 0, 0, 0, -1, 0, 0]],
    ['rotation="0 5 0 90"', [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0]],
    ['rotation="0 0 0 90"', [1, 0, 0, 0, 0, 1, 0, 0]],
    ['matrix="1 2 3 4 5 6" scale="2"', [2, 4, 0, 0, 6, 8, 0, 0, 0, 0, 2, 0, 10, 12, 0, 1]],
  ] as const) {
    it(`makes the matrix of ${attributes}`, async () => {
      expectNear(sent(await mount(placed(square() + moved(attributes), 'u_model'))), [...expected]);
    });
  }

  it('gives a mat3 as a 2D matrix, and normals their own', async () => {
    const scene = (name) =>
      program(
        `in vec3 position; uniform mat3 ${name}; void main() { gl_Position = vec4(${name} * position, 1); }`,
        FLAT_FRAGMENT,
        square() + moved('position="3 4" scale="2 4 5"'),
      );
    expectNear(
      sent(await mount(scene('u_model')), 'uniformMatrix3fv'),
      [2, 0, 0, 0, 4, 0, 3, 4, 1],
    );
    expectNear(
      sent(await mount(scene('u_normalMatrix')), 'uniformMatrix3fv'),
      [0.5, 0, 0, 0, 0.25, 0, 0, 0, 0.2],
    );
  });

  it('keeps clip space without a camera, and yields to a uniform of the same name', async () => {
    const canvas = await mount(placed(square(0, 0, 1, 1) + moved('position="-1 -1"')));
    await expectClean(canvas, RED, 1, 6);
    canvas.insertAdjacentHTML(
      'afterbegin',
      uniform('u_modelViewProjection', '1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1'),
    );
    await expectClean(canvas, RED, 6, 1);
  });

  it('places each replay of a group, and runs a target again when it moves', async () => {
    const replay = '<draw-group use="dot"></draw-group>';
    const canvas = await mount(
      `<render-targets><color-target id="t"></color-target>${placed(
        `${square(0, 0, 0.5, 0.5)}<draw-group id="dot" hidden>${moved('position="0 -1"')}</draw-group>${replay}${moved('id="outer" position="-1 0"', replay)}`,
      )}</render-targets><draw-texture use="t"></draw-texture>`,
    );
    await expectClean(canvas, RED, 4, 7);
    await expectClean(canvas, RED, 0, 7);
    canvas.querySelector('#outer').position = '-1 1';
    await expectClean(canvas, CLEAR, 0, 7);
    await expectClean(canvas, RED, 0, 3);
  });

  it('sends many transforms with one program and one vertex array', async () => {
    const many = Array.from({ length: 20 }, (_, i) => moved(`position="${i / 20} 0"`)).join('');
    const canvas = await mount(placed(square() + many));
    const calls = await recordGl(() => canvas.draw());
    expect(named(calls, 'uniformMatrix4fv')).to.have.length(20);
    expect(named(calls, /useProgram|bindVertexArray/).length).to.be.below(3);
  });

  it('copies a reused array, ignores an equal one and explains a bad one', async () => {
    const canvas = await mount(placed(square(0, 0, 1, 1) + moved('position="0 0"')));
    const transform = canvas.querySelector('model-transform');
    const position = [-1, -1];
    transform.position = position;
    position[0] = 5;
    await expectClean(canvas, RED, 1, 6);
    transform.position = new Float32Array([-1, -1]);
    expect(await recordGl(() => canvas.updateComplete)).to.deep.equal([]);
    transform.position = [0, NaN];
    await expectDiagnostic(canvas, 'bad-value', 'position');
    transform.position = [0, 0];
    await expectClean(canvas, RED, 6, 1);
  });

  it('explains a wrong count of numbers', async () => {
    await expectDiagnostic(
      await mount(placed(square() + moved('rotation="1 2"'))),
      'bad-value',
      'rotation',
    );
  });
});

describe('cameras', () => {
  it('keeps true coordinates if a uniform buffer gives one of the factors', async () => {
    const vertex = `in vec2 position; uniform Own { mat4 u_view; }; uniform mat4 u_model;
      void main() { gl_Position = u_view * u_model * vec4(position, 0, 1); }`;
    const own = uniform('u_view', '1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1');
    const canvas = await mount(
      `<camera-2d center="1000000004 4"></camera-2d><uniform-buffer name="Own">${own}</uniform-buffer>` +
        program(vertex, FLAT_FRAGMENT, square(-1, -1, 1, 1) + tinted('red')),
    );
    await expectClean(canvas, RED);
  });

  it('keeps its precision however the product is written', async () => {
    const vertex = `in vec2 position; uniform Matrices { mat4 u_projection; mat4 u_view; mat4 u_model; };
      void main() { gl_Position = u_projection * ((u_view) /* u_view */ * u_model) * vec4(position, 0, 1); }`;
    const canvas = await mount(
      '<camera-2d center="1000000004 4"></camera-2d><uniform-buffer name="Matrices"></uniform-buffer>' +
        program(vertex, FLAT_FRAGMENT, square(0, 0, 1, 8) + moved('position="1000000003 0"')),
    );
    await expectClean(canvas, RED, 3, 4);
    await expectPixel(canvas, CLEAR, 4, 4);
  });

  for (const matrices of ['u_modelViewProjection', 'u_projection * u_view * u_model']) {
    it(`pans by one pixel at 10⁹ through ${matrices}`, async () => {
      const canvas = await mount(
        '<camera-2d center="1000000004 4"></camera-2d>' +
          placed(square(0, 0, 1, 8) + moved('position="1000000003 0"'), matrices),
      );
      await expectClean(canvas, RED, 3, 4);
      canvas.querySelector('camera-2d').center = [1e9 + 5, 4];
      await expectClean(canvas, CLEAR, 3, 4);
      await expectClean(canvas, RED, 2, 4);
    });
  }

  it('leaves world coordinates alone for a shader that can see them', async () => {
    const canvas = await mount(
      '<camera-2d center="1004 4"></camera-2d>' +
        placed(square(1000, 0, 1002, 8) + tinted('red'), 'u_projection * u_view'),
    );
    await expectClean(canvas, RED, 1, 4);
    await expectClean(canvas, CLEAR, 2, 4);
  });

  it('gives bounds, from the origin if that is declared', async () => {
    const plain = await mount(
      '<camera-2d center="100 50" zoom="2"></camera-2d>' +
        pass('u_viewBounds', 'uniform vec4 u_viewBounds;'),
    );
    expectNear(sent(plain, 'uniform4f'), [98, 48, 102, 52]);
    const far = await mount(
      '<camera-2d center="1000000001.25 -7"></camera-2d>' +
        pass(
          'u_viewBounds + vec4(u_viewOrigin, 0, 0)',
          'uniform vec4 u_viewBounds; uniform ivec2 u_viewOrigin;',
        ),
    );
    const origin = sent(far, 'uniform2iv');
    expectNear(
      sent(far, 'uniform4f').map((bound, i) => bound + origin[i % 2]),
      [1e9 - 2.75, -11, 1e9 + 5.25, -3],
    );
  });

  it('counts in CSS pixels, fits, turns and fills its viewport', async () => {
    const scene = (camera, before = '') =>
      `${before}<camera-2d ${camera}></camera-2d>${placed(square(0, 0, 2, 2) + tinted('red'))}`;
    const dense = await mount(scene(''), 'pixel-ratio="2"');
    await expectClean(dense, RED, 11, 11);
    await expectClean(dense, CLEAR, 12, 12);
    await expectClean(await mount(scene('fit="4 2"')), RED, 7, 7);
    await expectClean(await mount(scene('rotation="90"')), RED, 5, 2);
    const inset = await mount(scene('', '<viewport-rect width="4" height="4"></viewport-rect>'));
    await expectClean(inset, RED, 3, 7);
    await expectClean(inset, CLEAR, 1, 7);
  });

  it('projects in perspective, orthographically and from straight above', async () => {
    const canvas = await mount(
      `<camera-3d position="0 0 2" fov="90"></camera-3d>${placed(square() + moved(''))}`,
    );
    const camera = canvas.querySelector('camera-3d');
    await expectClean(canvas, RED, 2, 2);
    await expectClean(canvas, CLEAR, 1, 1);
    camera.setAttribute('orthographic', '2');
    await expectClean(canvas, RED, 0, 0);
    camera.setAttribute('orthographic', '');
    await expectClean(canvas, CLEAR, 1, 1);
    camera.position = [0, 2, 0];
    canvas.querySelector('model-transform').rotation = [90, 0, 0];
    await expectClean(canvas, RED, 2, 2);
  });

  for (const [attributes, word] of [
    ['position="0 0 0"', 'looks nowhere'],
    ['near="0"', 'near'],
    ['near="5" far="2"', 'far'],
    ['fov="180"', 'fov'],
    ['orthographic="-2"', 'height'],
  ]) {
    it(`explains ${attributes}, and recovers`, async () => {
      const canvas = await mount(
        `<camera-3d ${attributes}></camera-3d>${placed(square() + tinted('red'))}`,
      );
      await expectDiagnostic(canvas, 'bad-value', word);
      const camera = canvas.querySelector('camera-3d');
      for (const name of camera.getAttributeNames()) camera.removeAttribute(name);
      await expectClean(canvas, RED);
    });
  }

  it('gives camera(id) the aspect ratio of where that camera stands', async () => {
    const canvas = await mount(
      placed(square() + uniform('light', 'camera(sun)') + tinted('red'), 'light') +
        `<render-targets width="8" height="4"><color-target></color-target><camera-3d id="sun" orthographic="4"></camera-3d>${placed(square() + tinted('red'))}</render-targets>`,
    );
    await canvas.draw();
    expectNear(sent(canvas).slice(0, 6), [0.25, 0, 0, 0, 0, 0.5]);
    await expectClean(canvas, CLEAR, 2, 4);
    canvas.querySelector('#sun').orthographic = 1;
    await expectClean(canvas, RED, 0, 0);
    canvas.querySelector('[name=light]').value = 'camera(sin)';
    await expectDiagnostic(canvas, 'unknown-id', 'Did you mean "sun"');
  });

  it('stands for another camera with use, and is cancelled by off', async () => {
    const canvas = await mount(
      `<camera-2d id="c" hidden center="4 4"></camera-2d><camera-2d use="c"></camera-2d>${placed(square(0, 0, 1, 1) + tinted('red') + tinted('lime', '<camera-2d off></camera-2d>'))}`,
    );
    await expectClean(canvas, RED, 0, 0);
    await expectClean(canvas, GREEN, 6, 1);
  });
});

describe('sorted groups', () => {
  const layers =
    moved('position="0 0 1"') + moved('position="0 0 -1"', tinted('blue')) + tinted('lime');
  const scene = (sort, inside = layers) =>
    `<camera-3d></camera-3d>${placed(`${square()}<draw-group sort="${sort}">${inside}</draw-group>`)}`;

  it('follows the camera, the transforms and the attribute', async () => {
    const canvas = await mount(scene('back-to-front'));
    await expectClean(canvas, RED);
    canvas.querySelector('camera-3d').position = [0, 0, -5];
    await expectClean(canvas, BLUE);
    canvas.querySelector('model-transform').position = [0, 0, -2];
    await expectClean(canvas, RED);
    canvas.querySelector('draw-group').sort = 'front-to-back';
    await expectClean(canvas, GREEN);
  });

  it('keeps ties in tree order, and a clear in its place', async () => {
    await expectClean(
      await mount(scene('front-to-back', moved('') + moved('', tinted('blue')))),
      BLUE,
    );
    const cleared =
      moved('position="0 0 1"') +
      '<clear-buffers></clear-buffers>' +
      moved('position="0 0 -1"', tinted('blue'));
    await expectClean(await mount(scene('back-to-front', cleared)), BLUE);
  });

  it('is picked in the order that it is drawn', async () => {
    const canvas = await mount(`<draw-group pickable>${scene('back-to-front')}</draw-group>`);
    expect((await canvas.pick(4, 4))?.element === canvas.querySelector('draw-arrays')).to.equal(
      true,
    );
  });
});
