import { expect } from 'chai';
import { resetMouse, sendMouse } from '../../../test/runner/commands.js';
import { handle, mountHandles } from '../../../test/support/handles.js';
import {
  CLEAR,
  expectClean,
  expectDiagnostic,
  frames,
  mount,
  page,
  RED,
  tinted,
  flat,
  positions,
  until,
} from '../../../test/support/scene.js';
import { expectNear } from '../../../test/support/space.js';

afterEach(() => resetMouse());

describe('drag-handle', () => {
  it('follows the mouse from where it was taken, and says so', async () => {
    const { canvas, a, drag, heard } = await mountHandles(handle('value="30 30"'));
    await expectClean(canvas, RED, 30, 30);
    await drag([33, 28]);
    expect(heard).to.deep.equal([]);
    await drag([33, 28], [60, 40], [93, 58]);
    expectNear(a.value, [90, 60]);
    expect(heard).to.deep.equal(['input drag-handle', 'input drag-handle', 'change drag-handle']);
    await expectClean(canvas, RED, 90, 60);
    await expectClean(canvas, CLEAR, 30, 30);
  });

  it('stays in the picture when the mouse leaves that', async () => {
    const { a, drag } = await mountHandles(handle('value="30 30"'));
    await drag([30, 30], [200, 50]);
    expectNear(a.value, [120, 50]);
  });

  it('gives a press to the nearest of two', async () => {
    const { a, b, drag } = await mountHandles(handle('value="30 30"') + handle('value="40 30"'));
    await drag([31, 30], [31, 60]);
    expectNear([...a.value, ...b.value], [30, 60, 40, 30]);
  });

  const inTarget = (inside: string) =>
    `<render-targets><color-target id="t"></color-target>${inside}</render-targets><draw-texture use="t"></draw-texture>`;
  for (const [name, scene, to] of [
    [
      'a transform',
      `<model-transform position="60 40" rotation="90" scale="10">${handle('')}</model-transform>`,
      [1, -2],
    ],
    [
      'a camera far from 0',
      `<camera-2d center="1e9 0" zoom="10"></camera-2d>${handle('value="1e9 0"')}`,
      [1e9 + 2, 1],
    ],
    [
      'a viewport',
      `<viewport-rect x="40" y="10" width="70" height="50"></viewport-rect>${handle('value="20 20"')}`,
      [40, 30],
    ],
    ['a target', inTarget(handle('value="60 40"')), [80, 50]],
    [
      'a 3D camera, across its view',
      `<camera-3d position="4 0 0" fov="90"></camera-3d>${handle('value="0 0 0"')}`,
      [0, -1, -2],
    ],
    [
      'a 3D camera, in a plane',
      `<camera-3d position="0 3 3" fov="90"></camera-3d>${handle('value="0 0 0" plane="0 1 0"')}`,
      [1.2 * Math.SQRT2, 0, 1.2],
    ],
    [
      'a 3D camera, on a line that recedes',
      `<camera-3d position="0 0 4" fov="90"></camera-3d>${handle('value="0 0 0" along="2 -1 4"')}`,
      [1, -0.5, 2],
    ],
  ] as const)
    it(`moves in the coordinates of ${name}`, async () => {
      const { canvas, a, drag } = await mountHandles(scene);
      await drag([60, 40], [80, 50]);
      expectNear(a.value, [...to]);
      await expectClean(canvas, RED, 80, 50);
    });

  for (const style of [
    'rotate: 70deg; scale: 1.5 -1',
    'transform: perspective(300px) rotateY(40deg)',
    'zoom: 1.5',
  ])
    it(`follows the mouse under ${style}`, async () => {
      const { a, drag } = await mountHandles(handle('value="30 30"'), style);
      await drag([30, 30], [90, 60]);
      expectNear(a.value, [90, 60], 2);
    });

  for (const [attributes, to] of [
    ['max="50"', [50, 50]],
    ['min="5 0" step="25 0"', [80, 63]],
    ['max="75 70" step="20"', [60, 60]],
    ['along="1 0"', [87, 40]],
    ['along="-2 -2" max="200 55"', [55, 55]],
    ['along="1 1" step="10"', [80, 80]],
  ] as const)
    it(`obeys ${attributes}`, async () => {
      const { a, drag } = await mountHandles(handle(`value="40 40" ${attributes}`));
      const [x, y] = a.value;
      await drag([x, y], [87, 63]);
      expectNear(a.value, [...to]);
    });

  it('holds a given value to its bounds, with tidy steps', async () => {
    const canvas = await mount(handle('value="0.31 9" min="-100" max="2" step="0.1"'));
    expect(canvas.firstChild.value).to.deep.equal([0.3, 2]);
  });

  it('is drawn over what hides it in depth', async () => {
    const wall = flat(
      positions() + tinted('blue', '<uniform-value name="z" value="-0.9"></uniform-value>'),
    );
    await expectClean(await mount(`<depth-func></depth-func>${wall}${handle('value="4 4"')}`), RED);
  });

  for (const [attributes, code, words] of [
    ['min="3" max="2"', 'bad-value', 'Swap them'],
    ['plane="0 1 0"', 'bad-value', 'value has 2 numbers, and plane has 3'],
    ['along="0 0"', 'bad-value', 'expected a direction'],
    ['along="x"', 'bad-value', '# and the id of a path'],
    ['value="0 0 0" along="1 0 0" plane="0 1 0"', 'bad-value', 'found both'],
    ['along="#rin"', 'unknown-id', 'ring'],
  ])
    it(`explains ${attributes}`, async () => {
      const canvas = await mount(`<vector-path id="ring"></vector-path>${handle(attributes)}`);
      await expectDiagnostic(canvas, code, words);
    });

  it('asks for no frames at rest', async () => {
    const { drag, moveTo } = await mountHandles(handle('value="30 30"'));
    await drag([30, 30], [50, 50]);
    await frames(3);
    const real = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => (asked++, real(callback));
    await moveTo([52, 52]);
    await frames(5);
    window.requestAnimationFrame = real;
    expect(asked).to.equal(0);
  });
});

describe('a dragged value', () => {
  it('is read with its type, in the canvas and outside', async () => {
    const { canvas, drag } = await mountHandles(
      `<sdf-shape fill="red"><sdf-circle x="calc(a.y)" y="calc(a.x)" radius="4"></sdf-circle></sdf-shape>${handle('id="a" value="20 30"')}`,
    );
    const outputs = page(
      '<value-output value="input(a)"></value-output>;<value-output value="calc(length(a))"></value-output>',
    );
    await until(() => outputs.textContent.startsWith('20 30;'));
    await drag([20, 30], [30, 72]);
    await expectClean(canvas, RED, 72, 30);
    expect(outputs.textContent).to.equal('30 72;78');
  });

  it('outlasts compiling and a lost context, even in the middle of a drag', async () => {
    const { canvas, a, moveTo, grips } = await mountHandles(handle('value="20 30"'));
    const gl = canvas.shadowRoot.querySelector('canvas').getContext('webgl2');
    await moveTo([20, 30]);
    await sendMouse({ type: 'down' });
    await moveTo([40, 30]);
    canvas.insertAdjacentHTML('afterbegin', '<blend-func></blend-func>');
    await expectClean(canvas, RED, 40, 30);
    const loser = gl.getExtension('WEBGL_lose_context');
    const lost = new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
    loser.loseContext();
    await lost;
    await frames();
    loser.restoreContext();
    await frames(3);
    await expectClean(canvas, RED, 40, 30);
    await moveTo([70, 50]);
    expectNear(a.value, [70, 50]);
    expect(grips().indexOf(canvas.shadowRoot.activeElement)).to.equal(0);
  });

  for (const [name, replace] of [
    ['the same value as a property', (a) => (a.value = [20, 30])],
    ['the same value as an attribute', (a) => a.setAttribute('value', '20 30')],
    ['reset()', (a) => a.parentNode.reset()],
  ] as const)
    it(`is replaced by ${name}`, async () => {
      const { canvas, a, drag } = await mountHandles(handle('value="20 30"'));
      await drag([20, 30], [70, 50]);
      replace(a);
      expect(a.value).to.deep.equal([20, 30]);
      await expectClean(canvas, RED, 20, 30);
    });

  it('lasts until the expression in value gives something new', async () => {
    const slider = page('<input id="x" type="range" value="20">').firstChild as HTMLInputElement;
    const { canvas, a, drag } = await mountHandles(handle('value="calc(vec2(max(x, 20), 30))"'));
    await drag([20, 30], [70, 50]);
    for (const [x, place] of [
      [10, [70, 50]],
      [40, [40, 30]],
    ] as const) {
      slider.value = `${x}`;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await expectClean(canvas, RED, ...place);
      expectNear(a.value, [...place]);
    }
  });
});

describe('a handle on a path', () => {
  const ring = (x: number | string) => `M ${x} 10 a 30 30 0 0 1 0 60 a 30 30 0 0 1 0 -60`;
  const scene = (x: number | string, attributes = '') =>
    `<vector-path id="ring" d="${ring(x)}" fill="none"></vector-path>${handle(`id="a" value="110 40" along="#ring" ${attributes}`)}`;

  it('takes the nearest point, at first and in a drag', async () => {
    const { canvas, a, drag } = await mountHandles(scene(60));
    expectNear(a.value, [90, 40], 0.05);
    await drag([90, 40], [57, 44]);
    expectNear(a.value, [42, 64], 0.05);
    expect(Math.hypot(a.value[0] - 60, a.value[1] - 40)).to.be.closeTo(30, 1e-3);
    await expectClean(canvas, RED, 42, 64);
  });

  it('rides along when the path changes, and so do its readers', async () => {
    const { canvas, drag } = await mountHandles(scene(60));
    const output = page('<value-output value="input(a)" digits="0"></value-output>');
    await drag([90, 40], [57, 44]);
    canvas.firstChild.d = ring(80);
    await expectClean(canvas, RED, 62, 64);
    expect(output.textContent).to.equal('62 64');
  });

  it('goes round by steps, past the start', async () => {
    const { a, press } = await mountHandles(scene(60, `step="${15 * Math.PI}"`));
    a.focus();
    await press('ArrowLeft', 'ArrowLeft');
    expectNear(a.value, [30, 40], 1e-3);
  });

  it('explains a path that depends on the handle', async () => {
    const { canvas } = await mountHandles(scene('calc(a.x)'));
    await expectDiagnostic(canvas, 'use-cycle');
  });
});

describe('handles in templates', () => {
  it('are each their own in a module, with its own path', async () => {
    page(`<shader-module name="x-rail"><template>
      <vector-path id="rail" d="M 10 attr(y) H 110" hidden></vector-path>
      <sdf-shape fill="red"><sdf-circle x="calc(120 - knob.x)" y="calc(knob.y)" radius="3"></sdf-circle></sdf-shape>
      ${handle('id="knob" value="20 0" along="#rail"')}</template></shader-module>`);
    const { canvas, drag, heard, grips } = await mountHandles(
      '<x-rail y="15"></x-rail><x-rail y="65"></x-rail>',
    );
    await drag([20, 65], [40, 50]);
    for (const [x, y] of [
      [20, 15],
      [100, 15],
      [40, 65],
      [80, 65],
    ])
      await expectClean(canvas, RED, x, y);
    expect(heard).to.deep.equal(['input x-rail', 'change x-rail']);
    expect(grips().map((grip) => grip.getAttribute('aria-label'))).to.deep.equal(['knob', 'knob']);
  });

  it('stay where they were dragged as for-each grows and shrinks', async () => {
    const { canvas, drag, grips } = await mountHandles(
      `<for-each count="2"><template>${handle('value="calc(20 + 30 * i) 20" aria-label="Point calc(i + 1)"')}</template></for-each>`,
    );
    await drag([50, 20], [50, 60]);
    for (const count of [4, 3]) {
      canvas.firstChild.count = count;
      await expectClean(canvas, RED, 50, 60);
    }
    await expectClean(canvas, RED, 80, 20);
    expect(
      grips()
        .map((grip) => grip.getAttribute('aria-label'))
        .join(),
    ).to.equal('Point 1,Point 2,Point 3');
    expect(grips().indexOf(canvas.shadowRoot.activeElement)).to.equal(1);
  });

  it('keep their grips in a list long enough to be cut into sections', async () => {
    const { canvas, drag } = await mountHandles(
      '<clear-buffers></clear-buffers>'.repeat(300) + handle('value="20 20"'),
    );
    for (const x of [20, 50]) {
      canvas.prepend(document.createElement('clear-buffers'));
      await canvas.updateComplete;
      await drag([x, 20], [x + 30, 20]);
    }
    await expectClean(canvas, RED, 80, 20);
  });
});
