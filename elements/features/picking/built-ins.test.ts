import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import {
  flat,
  FLAT_FRAGMENT,
  program,
  messages,
  mount,
  positions,
  quad,
  tinted,
  uniform,
} from '../../../test/support/scene.js';

const SIZE = 'width="40" height="40"';
const points = (colors = '') =>
  `<vertex-buffer name="position">10 20 30 60</vertex-buffer>${colors}`;

/** Each covers (10, 20) and not (30, 20). `paint` is the property of `#it` that holds its colour. */
const SHAPES: Record<string, { markup: string; paint: string }> = {
  'point-sprites': {
    markup: `<point-sprites id="it" radius="8" color="red" pickable>${points()}</point-sprites>`,
    paint: 'color',
  },
  'vector-path': {
    markup: '<vector-path id="it" d="M2 2h16v36h-16z" fill="red" pickable></vector-path>',
    paint: 'fill',
  },
  'a path in a path-layer': {
    markup:
      '<path-layer pickable><vector-path id="it" d="M2 2h16v36h-16z" fill="red"></vector-path></path-layer>',
    paint: 'fill',
  },
  'the one pickable path of a path-layer': {
    markup:
      '<path-layer><vector-path d="M0 0h40v40h-40z"></vector-path><vector-path id="it" d="M2 2h16v36h-16z" fill="red" pickable></vector-path></path-layer>',
    paint: 'fill',
  },
  'sdf-shape': {
    markup:
      '<sdf-shape id="it" fill="red" pickable><sdf-circle x="10" y="20" radius="8"></sdf-circle></sdf-shape>',
    paint: 'fill',
  },
  'text-label': {
    markup:
      '<text-label id="it" x="10" y="20" align="center" baseline="middle" fill="red" pickable>█</text-label>',
    paint: 'fill',
  },
};

const readsOf = async (canvas, edit: () => void, expected: string | undefined) =>
  named(
    await recordGl(async () => {
      edit();
      expect((await canvas.pick(10, 20))?.element.id, messages(canvas)).to.equal(expected);
    }),
    'readPixels',
  ).length;

describe('picking built-in commands', () => {
  for (const [name, { markup, paint }] of Object.entries(SHAPES)) {
    it(`finds ${name}, and keeps its ids through a change of colour alone`, async () => {
      const canvas = await mount(markup, SIZE);
      const shape = canvas.querySelector('#it');
      const picture = await canvas.toImageData();
      expect(await readsOf(canvas, () => {}, 'it')).to.equal(1);
      expect(await canvas.pick(30, 20)).to.equal(null);
      expect((await canvas.toImageData()).data).to.deep.equal(picture.data);
      expect(await readsOf(canvas, () => (shape[paint] = 'blue'), 'it')).to.equal(0);
      expect(await readsOf(canvas, () => shape.setAttribute(paint, 'lime'), 'it')).to.equal(0);
      expect(await readsOf(canvas, () => (shape[paint] = 'rgb(0 0 0 / 5%)'), undefined)).to.equal(
        1,
      );
      expect(messages(canvas)).to.equal('');
    });
  }

  it("keeps its ids through a change of one sprite's colour, but not of its alpha", async () => {
    const canvas = await mount(
      `<point-sprites id="it" radius="8" pickable>${points('<vertex-buffer name="color" size="4">1 0 0 1 0 0 1 1</vertex-buffer>')}</point-sprites>`,
      SIZE,
    );
    const colors = canvas.querySelector('[name=color]');
    await canvas.pick(10, 20);
    expect(await readsOf(canvas, () => colors.write(0, [0, 1, 0, 1]), 'it')).to.equal(0);
    expect(await readsOf(canvas, () => colors.write(3, [0]), undefined)).to.equal(1);
  });

  it('does not let a change of colour hide a move made with it', async () => {
    const canvas = await mount(SHAPES['point-sprites'].markup, SIZE);
    await canvas.pick(10, 20);
    const edit = () => Object.assign(canvas.querySelector('#it'), { radius: 0, color: 'blue' });
    expect(await readsOf(canvas, edit, undefined)).to.equal(1);
  });

  it('finds each draw and each replay in a batch, with one draw of ids', async () => {
    const draws =
      tinted('red', uniform('z', 0.5), 'id="a" count="6"') +
      `<draw-group id="g" hidden>${tinted('blue', '', 'first="6"')}</draw-group>` +
      '<draw-group id="b" use="g"></draw-group>' +
      `<draw-group id="c" use="g">${uniform('z', 5)}</draw-group>`;
    const buffer = positions([...quad(-1, -1, 0, 1), ...quad(0, -1, 1, 1)]);
    const canvas = await mount(flat(`${buffer}<draw-batch pickable>${draws}</draw-batch>`), SIZE);
    expect(named(await recordGl(() => canvas.pick(10, 20)), /^draw[AE]/)).to.have.length(1);
    expect([
      (await canvas.pick(10, 20)).element.id,
      (await canvas.pick(30, 20)).element.id,
    ]).to.deep.equal(['a', 'b']);
  });

  it('finds every cell of a grid, whatever its paint', async () => {
    const canvas = await mount(
      '<infinite-grid id="it" cell-size="8" pickable></infinite-grid>',
      SIZE,
    );
    const grid = canvas.firstChild;
    expect(await canvas.pick(10, 20)).to.include({ element: grid, column: 1, row: 2 });
    expect(await readsOf(canvas, () => grid.setCell(1, 2, 'red'), 'it')).to.equal(0);
    expect(await readsOf(canvas, () => (grid.stroke = 'rgb(0 0 255 / 0.5)'), 'it')).to.equal(0);
  });

  it('keeps right ids while a label that is not pickable grows', async () => {
    const canvas = await mount(
      `<text-label>a</text-label>${SHAPES['text-label'].markup}<text-label id="other" y="99" pickable>b</text-label>`,
      SIZE,
    );
    await canvas.pick(10, 20);
    expect(
      await readsOf(canvas, () => (canvas.firstChild.text = 'a much longer line'), 'it'),
    ).to.equal(0);
  });

  it('tells replays of one shape apart, and follows a mesh under a 3D camera', async () => {
    const shape = '<sdf-shape fill="red"><sdf-circle y="20" radius="8"></sdf-circle></sdf-shape>';
    const replay = (id, x) =>
      `<model-transform position="${x} 0"><draw-group id="${id}" use="g" pickable></draw-group></model-transform>`;
    const canvas = await mount(
      `<draw-group id="g" hidden>${shape}</draw-group>${replay('a', 10)}${replay('b', 30)}`,
      SIZE,
    );
    expect([
      (await canvas.pick(10, 20)).element.id,
      (await canvas.pick(30, 20)).element.id,
    ]).to.deep.equal(['a', 'b']);

    const solid = await mount(
      '<camera-3d position="0 0 9"></camera-3d><depth-func></depth-func>' +
        program(
          'uniform mat4 u_modelViewProjection; in vec4 position; void main() { gl_Position = u_modelViewProjection * position; }',
          FLAT_FRAGMENT,
          '<mesh-geometry shape="cube"></mesh-geometry><model-transform><draw-elements id="it" pickable></draw-elements></model-transform>',
        ),
      SIZE,
    );
    expect((await solid.pick(20, 20)).element.id).to.equal('it');
    expect(await readsOf(solid, () => {}, undefined)).to.equal(0);
    expect(
      await readsOf(
        solid,
        () => (solid.querySelector('model-transform').position = '-2 0 0'),
        'it',
      ),
    ).to.equal(1);
  });

  it('finds the paint on a paint-surface', async () => {
    const canvas = await mount('<paint-surface id="it" pickable></paint-surface>', SIZE);
    expect(await canvas.pick(10, 20)).to.equal(null);
    canvas.firstChild.stroke([10, 5, 10, 35]);
    expect(await readsOf(canvas, () => {}, 'it')).to.equal(1);
    expect(await readsOf(canvas, () => (canvas.firstChild.color = 'red'), 'it')).to.equal(0);
    expect(await canvas.pick(30, 20)).to.equal(null);
  });
});
