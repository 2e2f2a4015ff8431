import { expect } from 'chai';
import fc from 'fast-check';
import { allocations, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLACK,
  BLUE,
  CLEAR,
  expectClean,
  expectColor,
  expectDiagnostic,
  expectPixel,
  GREEN,
  messages,
  mount,
  pass,
  pixelIn,
  RED,
} from '../../../test/support/scene.js';

const SIZE = 'width="64" height="64"';
const tag = (name: string, attributes = '', inside = '') =>
  `<${name} ${attributes}>${inside}</${name}>`;
const shape = (attributes: string, ...children: string[]) =>
  tag('sdf-shape', attributes, children.join(''));
const circle = (x: number, y: number, radius: number, more = '') =>
  tag('sdf-circle', `x="${x}" y="${y}" radius="${radius}" ${more}`);
const box = (x: number, y: number, width: number, height: number, more = '') =>
  tag('sdf-box', `x="${x}" y="${y}" width="${width}" height="${height}" ${more}`);

const alphaAt = async (canvas, x: number, y: number) =>
  pixelIn(await canvas.toImageData(), x, y)[3];

/** Canvas 2D, drawn large and averaged, says how much of each pixel is covered. */
async function expectCoverage(canvas, draw: (context) => void, tolerance = 70) {
  const context = new OffscreenCanvas(512, 512).getContext('2d')!;
  context.scale(8, 8);
  context.lineCap = context.lineJoin = 'round';
  draw(context);
  const fine = context.getImageData(0, 0, 512, 512).data;
  const expected = new Float32Array(64 * 64);
  for (let i = 0; i < 512 * 512; i++)
    expected[(i >> 12) * 64 + ((i & 511) >> 3)] += fine[i * 4 + 3] / 64;
  const { data } = await canvas.toImageData();
  expect(messages(canvas)).to.equal('');
  const errors = expected.map((alpha, i) => Math.abs(alpha - data[i * 4 + 3]));
  expect(Math.max(...expected), 'the reference').to.be.above(20);
  expect(Math.max(...errors), 'the worst pixel').to.be.below(tolerance);
  expect(errors.reduce((a, b) => a + b) / errors.length, 'the mean error').to.be.below(0.6);
}

const stroke = (path: string, lineWidth: number) => (context) =>
  Object.assign(context, { lineWidth }).stroke(new Path2D(path));
const fill = (path: string) => (context) => context.fill(new Path2D(path), 'evenodd');

describe('sdf-shape', () => {
  const outlines: Record<string, [string, (context) => void, number?]> = {
    'a circle': [shape('', circle(30, 33.3, 20)), (c) => (c.arc(30, 33.3, 20, 0, 7), c.fill())],
    'a point': [
      shape('', tag('sdf-point', 'x="9" y="20" size="6"')),
      (c) => (c.arc(9, 20, 3, 0, 7), c.fill()),
    ],
    'a box with four radii': [
      shape('', box(5, 8, 50, 40, 'radius="0 6 12 20"')),
      (c) => (c.roundRect(5, 8, 50, 40, [0, 6, 12, 20]), c.fill()),
    ],
    'a box with three radii, stroked': [
      shape('fill="none" stroke="red" stroke-width="4"', box(5, 8, 50, 40, 'radius="3 16 8"')),
      (c) => (c.roundRect(5, 8, 50, 40, [3, 16, 8]), (c.lineWidth = 4), c.stroke()),
    ],
    'a line': [
      shape('', tag('sdf-line', 'x1="8" y1="50" x2="55" y2="12" width="7"')),
      stroke('M8 50 55 12', 7),
    ],
    'a stroked hairline': [
      shape('stroke="red" stroke-width=".3"', tag('sdf-line', 'x1="8" y1="20" x2="55" y2="32"')),
      stroke('M8 20 55 32', 0.3),
    ],
    'a triangle': [
      shape('', tag('sdf-triangle', 'points="5 5 60 20 20 58"')),
      fill('M5 5 60 20 20 58z'),
      110,
    ],
    'a concave polygon': [
      shape('', tag('sdf-polygon', 'points="4 4 60 4 60 60 32 20.5 4 60 10 30 4 20 8 12 2 9"')),
      fill('M4 4 60 4 60 60 32 20.5 4 60 10 30 4 20 8 12 2 9z'),
      110,
    ],
    'a hexagon': [
      shape('', tag('sdf-hexagon', 'x="32" y="32" radius="20"')),
      fill('M12 32l10-17.32h20L52 32 42 49.32H22z'),
    ],
    'an arc': [
      shape('', tag('sdf-arc', 'x="32" y="32" radius="22" start="0" end="270" width="6"')),
      stroke('M54 32A22 22 0 1 1 32 10', 6),
    ],
    'a moved, turned and stretched box': [
      shape('x="30" y="10" rotation="30" scale="2 1.5"', box(0, 2, 14, 20, 'radius="4"')),
      (c) => {
        c.translate(30, 10);
        c.rotate(Math.PI / 6);
        c.scale(2, 1.5);
        c.roundRect(0, 2, 14, 20, 4);
        c.fill();
      },
    ],
  };
  for (const [name, [markup, draw, tolerance]] of Object.entries(outlines))
    it(`covers the pixels of ${name}`, async () =>
      expectCoverage(await mount(markup, SIZE), draw, tolerance));

  it('combines children by each op', async () => {
    const canvas = await mount(
      shape('', circle(20, 32, 14), circle(44, 32, 14, 'smoothing="24" amount="1"')),
      SIZE,
    );
    const probes = [
      [12, 32],
      [32, 32],
      [52, 32],
      [32, 21],
    ];
    for (const [op, expected] of Object.entries({
      union: [255, 255, 255, 0],
      subtract: [255, 0, 0, 0],
      intersect: [0, 255, 0, 0],
      'smooth-union': [255, 255, 255, 255],
      morph: [0, 255, 255, 0],
    })) {
      canvas.querySelector('[amount]').op = op;
      const image = await canvas.toImageData();
      expect(
        probes.map(([x, y]) => pixelIn(image, x, y)[3]),
        op,
      ).to.deep.equal(expected);
    }
  });

  it('lays the stroke over the fill, and glow and shadow behind', async () => {
    const canvas = await mount(
      shape(
        'fill="red" stroke="blue" stroke-width="4" shadow="black" shadow-offset="30 0" shadow-blur="0"',
        box(10, 10, 16, 16, 'rotation="90"'),
      ) + shape('fill="blue" glow="10" glow-color="lime"', circle(20, 50, 3)),
      SIZE,
    );
    await expectClean(canvas, RED, 18, 18);
    await expectPixel(canvas, BLUE, 9, 18);
    await expectPixel(canvas, BLACK, 56, 18);
    await expectPixel(canvas, CLEAR, 33, 18);
    await expectPixel(canvas, [0, 255, 0, 77], 27, 50);
    await expectPixel(canvas, CLEAR, 34, 50);
  });

  it('blurs to either side of the outline', async () => {
    const canvas = await mount(shape('softness="8"', box(16.5, 0, 40, 64)), SIZE);
    const alphas = await Promise.all([8, 12, 16, 25].map((x) => alphaAt(canvas, x, 32)));
    expectColor(alphas, [0, 40, 128, 255]);
  });

  it('cuts nothing off with its quad', async () => {
    const canvas = await mount('', SIZE);
    const place = fc.integer({ min: 18, max: 46 });
    const child = fc
      .tuple(
        fc.nat(3),
        place,
        place,
        fc.nat(360),
        fc.constantFrom('union', 'smooth-union', 'morph', 'intersect', 'subtract'),
      )
      .map(
        ([kind, x, y, turn, op]) =>
          [
            circle(x, y, 11, `op="${op}"`),
            box(x - 9, y - 4, 18, 9, `rotation="${turn}" op="${op}"`),
            tag('sdf-line', `x1="${x}" y1="${y}" x2="${y}" y2="20" width="5" op="${op}"`),
            tag(
              'sdf-arc',
              `x="${x}" y="${y}" radius="12" width="4" start="${turn}" end="200" op="${op}"`,
            ),
          ][kind],
      );
    for (const children of fc.sample(fc.tuple(child, child, child), { seed: 7, numRuns: 8 })) {
      // The field view covers the whole canvas, and is blue wherever the shape is.
      canvas.innerHTML = shape('view="field" contour-spacing="500"', ...children);
      const field = (await canvas.toImageData()).data;
      canvas.firstChild.view = 'shape';
      const { data } = await canvas.toImageData();
      for (let i = 0; i < data.length; i += 4) {
        if (field[i + 2] > field[i] + 20) expect(data[i + 3], children.join('')).to.be.above(200);
        if (field[i] > field[i + 2] + 60) expect(data[i + 3], children.join('')).to.equal(0);
      }
    }
  });

  it('draws neighbours of one structure in one call, in order', async () => {
    const canvas = await mount(
      shape('fill="red"', box(0, 0, 40, 9)) +
        tag('draw-group', '', shape('fill="lime" glow="1"', box(10, 0, 40, 9))) +
        shape('fill="blue"', circle(30, 4, 6)) +
        shape('fill="red"', box(30, 0, 40, 9)),
      SIZE,
    );
    const calls = await recordGl(() => canvas.draw());
    expect(
      named(calls, /^draw(Arrays|Elements)/).map(({ name, args }) => [name, args[1]]),
    ).to.deep.equal([
      ['drawElements', 12],
      ['drawElements', 6],
      ['drawElements', 6],
    ]);
    expect(named(calls, /^tex/)).to.deep.equal([]);
    for (const [x, color] of [
      [5, RED],
      [15, GREEN],
      [27, BLUE],
      [33, RED],
    ] as const)
      await expectClean(canvas, color, x, 4);
  });

  it('uploads one record for a changed number, and compiles nothing', async () => {
    const canvas = await mount(shape('fill="red"', box(0, 0, 4, 4)).repeat(500), SIZE);
    const calls = await recordGl(() => {
      Object.assign(canvas.children[321], { fill: 'blue', stroke: 'blue', glow: 1, y: 20 });
      canvas.children[321].firstChild.width = 30;
      canvas.draw();
    });
    expect(allocations(calls)).to.deep.equal([]);
    expect(canvas.stats).to.include({ draws: 1, compiled: 0, bytesUploaded: 112 });
    await expectClean(canvas, BLUE, 25, 22);
  });

  it('equals a fresh load after edits', async () => {
    const canvas = await mount(
      shape('fill="red"', circle(10, 10, 8)) +
        shape('fill="blue"', circle(30, 10, 8)) +
        shape('fill="lime"', tag('sdf-polygon', 'points="0 30 30 30 0 60"')),
      SIZE,
    );
    const [first, second, third] = canvas.children;
    for (const edit of [
      () => first.setAttribute('hidden', ''),
      () => first.firstChild.setAttribute('x', '24'),
      () => first.removeAttribute('hidden'),
      () => canvas.append(first),
      () => second.setAttribute('shadow', 'black'),
      () => third.firstChild.setAttribute('points', `${'0 30 '.repeat(9)} 60 30 60 60`),
      () => second.append(first.firstChild),
      () => second.remove(),
    ]) {
      edit();
      const fresh = await mount(canvas.innerHTML, SIZE);
      const [edited, loaded] = [await canvas.toImageData(), await fresh.toImageData()];
      expect(
        edited.data.every((byte, i) => byte === loaded.data[i]),
        `${edit}`,
      ).to.equal(true);
      fresh.remove();
    }
  });

  it('stays sharp and still under a deep zoom far from the origin', async () => {
    const canvas = await mount(
      `<camera-2d center="1000000000.01 0" zoom="1000"></camera-2d>${shape('', circle(1e9, 0, 0.01))}`,
      SIZE,
    );
    await expectCoverage(canvas, (c) => (c.arc(22, 32, 10, 0, 7), c.fill()));
  });

  it('follows transforms, in a replay and in a render target', async () => {
    const canvas = await mount(
      `<render-targets><color-target id="t"></color-target>
        <draw-group id="g">${shape('fill="red"', box(0, 0, 10, 10))}</draw-group>
        <model-transform position="40 40" scale="-2"><draw-group use="g"></draw-group></model-transform>
      </render-targets><draw-texture use="t"></draw-texture>`,
      SIZE,
    );
    await expectClean(canvas, RED, 5, 5);
    await expectPixel(canvas, RED, 21, 21);
    canvas.querySelector('sdf-box').width = 2;
    await expectPixel(canvas, CLEAR, 5, 5);
    await expectPixel(canvas, CLEAR, 21, 21);
    await expectPixel(canvas, RED, 38, 21);
  });

  it('shares one draw under a transform each, and follows edits of those', async () => {
    const body = (fill: string) => shape(`fill="${fill}" x="2" rotation="10"`, box(0, 0, 12, 6));
    const moved = (attributes: string, inside: string) =>
      tag('model-transform', attributes, inside);
    const canvas = await mount(
      tag(
        'render-targets',
        '',
        tag('color-target', 'id="t"') +
          tag('depth-target') +
          tag('depth-func') +
          moved('position="10 10" rotation="30"', body('red')) +
          moved(
            'position="40 10" scale="-1 2"',
            body('lime') + moved('position="0 14" matrix="1 0 0.5 1 2 3"', body('blue')),
          ) +
          body('black'),
      ) + tag('draw-texture', 'use="t"'),
      SIZE,
    );
    const [first, second, inner] = canvas.querySelectorAll('model-transform');
    const drawsAfter = (edit: () => unknown) => (edit(), canvas.draw(), canvas.stats.draws - 1);
    /** A group between a shape and its transform leaves the transform to the uniforms. */
    const expectAsUniforms = async () => {
      const markup = canvas.innerHTML.replace(
        /<sdf-shape.*?sdf-shape>/g,
        '<draw-group>$&</draw-group>',
      );
      const plain = await mount(markup, SIZE);
      const [a, b] = [(await canvas.toImageData()).data, (await plain.toImageData()).data];
      expect(a.filter((byte) => byte === 255).length).to.be.above(200);
      expect(a.filter((byte, i) => i % 4 === 3 && Math.abs(byte - b[i]) > 8).length).to.equal(0);
      expect(a.filter((byte, i) => a[i | 3] === 255 && byte !== b[i]).length).to.be.below(4);
      plain.remove();
    };
    await expectAsUniforms();
    expect(drawsAfter(() => second.setAttribute('rotation', '20'))).to.equal(1);
    expect(canvas.stats.compiled).to.equal(0);
    await expectAsUniforms();
    for (const [edit, draws] of [
      [() => first.setAttribute('position', '4 2 -1'), 2],
      [() => first.setAttribute('position', '10 30'), 1],
      [() => inner.setAttribute('rotation', '40 0 0'), 3],
      [() => inner.removeAttribute('rotation'), 1],
      [() => second.insertAdjacentHTML('beforeend', tag('draw-group').repeat(20)), 3],
      [() => second.setAttribute('position', '50 20'), 3],
      [() => second.querySelectorAll('draw-group').forEach((each) => each.remove()), 1],
      [() => first.append(inner), 1],
      [() => first.insertAdjacentHTML('afterbegin', tag('color-mask', 'red="false"')), 2],
    ] as const) {
      expect(drawsAfter(edit), `${edit}`).to.equal(draws);
      await expectAsUniforms();
    }
  });

  it('is picked through its own transform', async () => {
    const moved = (x: number, more: string) =>
      tag('model-transform', `position="${x} 16" ${more}`, shape('', circle(0, 0, 6)));
    const canvas = await mount(moved(10, 'pickable') + moved(30, '') + moved(50, 'pickable'), SIZE);
    const shapes = canvas.querySelectorAll('sdf-shape');
    expect((await canvas.pick(50, 16)).element).to.equal(shapes[2]);
    expect(await canvas.pick(30, 16)).to.equal(null);
    canvas.firstChild.position = [10, 40];
    expect((await canvas.pick(10, 40)).element).to.equal(shapes[0]);
  });

  it('draws in a sorted group', async () => {
    const at = (z: number, fill: string) =>
      tag('model-transform', `position="0 0 ${z}"`, shape(`fill="${fill}"`, box(0, 0, 64, 64)));
    const canvas = await mount(
      tag('draw-group', 'sort="back-to-front"', at(1, 'red') + at(0, 'blue')),
      SIZE,
    );
    await expectClean(canvas, RED);
    canvas.querySelector('model-transform').position = [0, 0, -1];
    await expectClean(canvas, BLUE);
  });

  it('keeps to the blending and the depth test in scope', async () => {
    const canvas = await mount(
      `<blend-func></blend-func><depth-func></depth-func>${shape('fill="red" opacity=".5"', circle(32, 32, 20))}${shape('fill="blue"', box(0, 0, 64, 64))}`,
      SIZE,
    );
    await expectClean(canvas, [255, 0, 0, 128]);
    await expectPixel(canvas, BLUE, 14, 14);
  });

  it('is picked by its outline, and not by its glow', async () => {
    const canvas = await mount(
      tag(
        'draw-group',
        'pickable',
        shape('glow="20"', circle(16, 16, 10)) + shape('', circle(48, 48, 10)),
      ),
      SIZE,
    );
    const shapes = canvas.querySelectorAll('sdf-shape');
    expect((await canvas.pick(16, 16)).element).to.equal(shapes[0]);
    expect((await canvas.pick(48, 48)).element).to.equal(shapes[1]);
    expect(await canvas.pick(28, 16)).to.equal(null);
    shapes[1].firstChild.y = 16;
    expect((await canvas.pick(48, 16)).element).to.equal(shapes[1]);
    await expectClean(canvas, BLACK, 48, 16);
  });

  it('explains mistakes, and draws the other shapes', async () => {
    const good = shape('fill="red"', box(0, 0, 64, 64));
    for (const [markup, code, word] of [
      [shape(''), 'draws-nothing', '<sdf-circle>'],
      [shape('', circle(0, 0, -1)), 'bad-value', 'radius'],
      [shape('', circle(0, 0, 1, 'op="substract"')), 'bad-value', 'subtract'],
      [shape('', tag('sdf-polygon', 'points="1 2 3"')), 'bad-value', 'pairs'],
      [shape('', tag('sdf-polygon', `points="${'1 '.repeat(2050)}"`)), 'limit', '1024'],
      [shape('', circle(0, 0, 1).repeat(65)), 'limit', '64'],
      [circle(0, 0, 1), 'misplaced-tag', '<sdf-shape>'],
    ]) {
      const canvas = await mount(good + markup);
      await expectDiagnostic(canvas, code, word);
      await expectPixel(canvas, RED);
      canvas.remove();
    }
  });
});

describe('#include <sdf2d>', () => {
  it('gives both viewports, with y down', async () => {
    const dot = (viewport: string, at: string) =>
      `sdfFill(sdfCircle(sdfTranslate(${viewport}(v_uv, vec2(64)), ${at}), 5.0), 1.0)`;
    const canvas = await mount(
      pass(
        `vec4(${dot('sdfViewportTopLeft', 'vec2(10)')}, ${dot('sdfViewportCentered', 'vec2(0, 20)')}, sdfTriangle(v_uv, vec2(1), vec2(1, 0.5), vec2(0.5, 1)) < 0.0, 1)`,
        '#include <sdf2d>\nin vec2 v_uv;',
      ),
      SIZE,
    );
    await expectClean(canvas, RED, 10, 10);
    await expectPixel(canvas, GREEN, 32, 52);
    await expectPixel(canvas, BLUE, 60, 4);
    await expectPixel(canvas, BLACK, 32, 32);
  });
});
