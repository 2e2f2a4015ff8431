import { expect } from 'chai';
import { expectSameExport } from '../support/export.js';
import { named } from '../support/gl-spy.js';
import {
  BLUE,
  draw,
  expectClean,
  flat,
  glsl,
  messages,
  mount,
  positions,
  program,
  tinted,
  uniform,
  unmountAll,
} from '../support/scene.js';
import { offerFirstVertex } from './first-vertex.js';
import { patching } from './patching.js';

const [FIRST, LAST] = [0x8e4d, 0x8e4e];
const PLAIN = 'width="96" height="96"';
/** Contexts are reused, and keep what they know of extensions. So only those with this attribute have it. */
const OFFERED = `${PLAIN} power-preference="low-power"`;

const tools = patching();
offerFirstVertex(tools);
tools.patch('getExtension', function (this: WebGL2RenderingContext, real, name) {
  const isOffered = this.getContextAttributes()?.powerPreference === 'low-power';
  return isOffered || !/provoking/.test(name) ? real() : null;
});

const conventions = (calls) => named(calls, 'provokingVertexWEBGL').map(({ args }) => args[0]);

const PATHS = `<path-layer pickable>
  <vector-path d="M 4 30 A 40 22 20 1 1 84 50 A 40 22 20 1 1 4 30 Z" fill="gold" stroke="teal" stroke-width="2"></vector-path>
  <vector-path d="M 9 9 L 21 14 L 29 8 L 44 23 L 47 19 L 30 31 Z" fill="tomato" stroke="navy"></vector-path>
  <vector-path d="M 70 76 L 80 68 L 91 77 L 87 90 L 74 89 Z" fill="gold" stroke="navy" stroke-width="2"></vector-path>
  <vector-path d="M 5 90 L 8 70 L 60 85 Q 70 60 90 60" fill="none" stroke="#00f8" stroke-width="5"></vector-path>
  <vector-path d="M 5 60 L 40 66 L 44 50 L 90 45" fill="none" stroke="red" stroke-width="4" stroke-dasharray="9 3"></vector-path>
</path-layer>`;
const TRIANGLE = positions([-1, -1, 3, -1, -1, 3]);

const LIBRARY_SCENES = {
  paths: PATHS,
  sprites: `<point-sprites pickable>
    <vertex-buffer name="position">-1000 48  60 30  80 70</vertex-buffer>
    <vertex-buffer name="radius">1040 20 12</vertex-buffer>
    <vertex-buffer name="color">tomato gold teal</vertex-buffer>
  </point-sprites>`,
  shapes: ['teal', 'gold']
    .map(
      (fill, i) =>
        `<sdf-shape pickable fill="${fill}"><sdf-circle x="${30 + 30 * i}" y="48" radius="25"></sdf-circle></sdf-shape>`,
    )
    .join(''),
  labels: '<text-label pickable x="4" y="60" font="40px serif" fill="teal">Flat</text-label>',
  'the grid': `<infinite-grid pickable tiling="hexagon" cell-size="20" fill="ivory" stroke="teal">
    <grid-cell column="1" row="1" color="red"></grid-cell>
  </infinite-grid>`,
  'a brush': '<paint-surface radius="6" color="teal"></paint-surface>',
  'a batch': flat(
    `${positions([-1, -1, 0, -1, -1, 1, 0, 1, 1, -1, 1, 1])}<draw-batch pickable>
    ${tinted('red', '', 'mode="triangle-strip" count="4"')}${tinted('blue', '', 'first="3"')}
    </draw-batch>`,
  ),
};

/** What a scene shows, what is picked all over it, and the conventions that a frame asks for. */
async function observe(scene: string, attributes: string) {
  const canvas = await mount(scene, attributes);
  const surface = canvas.querySelector('paint-surface');
  surface?.stroke([10, 10, 50, 30, 20, 80]);
  const chosen = conventions(canvas.trace({ cold: true }));
  const { data } = await canvas.toImageData();
  const tags = [...canvas.querySelectorAll('*')];
  const places = Array.from({ length: 36 }, (_, i) => [8 + 16 * (i % 6), 8 + 16 * ((i / 6) | 0)]);
  const picks = (await Promise.all(places.map(([x, y]) => canvas.pick(x, y)))).map(
    (pick) => pick && `${tags.indexOf(pick.element)} ${pick.instance}`,
  );
  expect(messages(canvas)).to.equal('');
  expect(data.some(Boolean), 'it drew something').to.equal(true);
  expect(!!surface || picks.some(Boolean), 'it picked something').to.equal(true);
  return { data, picks, chosen };
}

describe("the library's flat outputs", () => {
  for (const [name, scene] of Object.entries(LIBRARY_SCENES)) {
    it(`are the same from the first vertex as from the last, for ${name}`, async () => {
      const last = await observe(scene, PLAIN);
      await unmountAll();
      const first = await observe(scene, OFFERED);
      expect([last.chosen, first.chosen]).to.deep.equal([[], [FIRST]]);
      expect(first.picks).to.deep.equal(last.picks);
      const differing = first.data.filter((value, i) => Math.abs(value - last.data[i]) > 2);
      expect(differing.length, 'differing values').to.equal(0);
    });
  }
});

describe("an author's flat outputs, where the library takes the first vertex", () => {
  /** Red, green or blue by the vertex that provokes. It discards all but blue, for picking to see. */
  const byVertex = (inside: string) =>
    program(
      `in vec2 position; uniform float z; flat out vec3 shade;
      void main() { shade = mat3(1)[gl_VertexID]; gl_Position = vec4(position, z, 1); }`,
      `flat in vec3 shade; out vec4 color;
      void main() { if (shade.b == 0.0) discard; color = vec4(shade, 1); }`,
      TRIANGLE + inside,
    );
  const two = draw(uniform('z', 0)) + draw(uniform('z', 0.5));

  for (const [name, draws] of [
    ['a plain draw', draw('', 'pickable')],
    ['a batch', `<draw-batch pickable>${two}</draw-batch>`],
  ]) {
    it(`come from the last in ${name}, and in picking it`, async () => {
      const canvas = await mount(PATHS + byVertex(draws), OFFERED);
      await expectClean(canvas, BLUE);
      expect(conventions(canvas.trace({ cold: true }))).to.deep.equal([FIRST, LAST]);
      expect((await canvas.pick(48, 48)).element.localName).to.equal('draw-arrays');
    });
  }

  it('include the number that a vertex shader gives to picking', async () => {
    const canvas = await mount(
      PATHS +
        program(
          'in vec2 position; int se_instance; void main() { se_instance = gl_VertexID; gl_Position = vec4(position, 0, 1); }',
          'out vec4 color; void main() { color = vec4(1); }',
          TRIANGLE + draw('', 'pickable'),
        ),
      OFFERED,
    );
    expect((await canvas.pick(48, 48)).instance).to.equal(2);
  });

  it("leave a shape with the author's fragment shader on the first, and set that once", async () => {
    const shader = glsl('flat in vec4 v_color; out vec4 color; void main() { color = v_color; }');
    const shaded = PATHS.replace('pickable>', `><fragment-shader>${shader}</fragment-shader>`);
    const canvas = await mount(shaded + flat(TRIANGLE + tinted('#0001')) + PATHS, OFFERED);
    expect(conventions(canvas.trace({ cold: true }))).to.deep.equal([FIRST]);
    expect(conventions(canvas.trace())).to.deep.equal([]);
    expect(messages(canvas)).to.equal('');
  });

  it('are exported beside paths as a page that needs no extension', async () => {
    const canvas = await mount(PATHS + byVertex(draw()) + PATHS, OFFERED);
    expect(await expectSameExport(canvas)).not.to.match(/provoking/i);
  });
});
