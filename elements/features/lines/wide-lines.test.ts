import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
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
  pixelIn,
  RED,
} from '../../../test/support/scene.js';

const SQUARE = 'width="32" height="32"';
const buffer = (name: string, data: string, attributes = '') =>
  `<vertex-buffer name="${name}" ${attributes}>${data}</vertex-buffer>`;
const lines = (attributes: string, positions: string, inside = '') =>
  `<wide-lines ${attributes}>${buffer('position', positions)}${inside}</wide-lines>`;
const lines3d = (attributes: string, positions: string, inside = '') =>
  `<wide-lines ${attributes}>${buffer('position', positions, 'size="3"')}${inside}</wide-lines>`;
const CAMERA =
  '<camera-3d position="0 0 4" target="0 0 0" fov="90" near="0.1" far="100"></camera-3d>';
const DEPTH = '<depth-func></depth-func>';

const alphas = ({ data }: ImageData) => data.filter((_, i) => i % 4 === 3);
async function inkOf(canvas) {
  const ink = alphas(await canvas.toImageData()).reduce((sum, alpha) => sum + alpha / 255, 0);
  expect(messages(canvas)).to.equal('');
  return ink;
}
/** Asserts which of some places are painted. */
async function expectPainted(canvas, painted: number[][], empty: number[][] = []) {
  const image = await canvas.toImageData();
  expect(messages(canvas)).to.equal('');
  for (const [x, y] of painted) expect(pixelIn(image, x, y)[3], `${x}, ${y}`).to.be.above(240);
  for (const [x, y] of empty) expect(pixelIn(image, x, y)[3], `${x}, ${y}`).to.equal(0);
}

describe('<wide-lines>', () => {
  const CORNER = '4 4  28 4  28 28  4 28';
  const [TOP, RIGHT, BOTTOM, LEFT] = [
    [16, 4],
    [28, 16],
    [16, 28],
    [4, 16],
  ];

  for (const [mode, painted, empty] of [
    ['', [TOP, RIGHT, BOTTOM], [LEFT]],
    ['mode="lines"', [TOP, BOTTOM], [RIGHT, LEFT]],
    ['mode="line-loop"', [TOP, RIGHT, BOTTOM, LEFT], [[16, 16]]],
  ] as [string, number[][], number[][]][])
    it(`joins its points with ${mode || 'no mode'}`, async () => {
      await expectPainted(await mount(lines(`width="4" ${mode}`, CORNER), SQUARE), painted, empty);
    });

  for (const width of [0, 0.25, 1, 2.5, 7])
    for (const antialias of [false, true])
      it(`covers its area at a width of ${width}, ${antialias ? 'with' : 'without'} multisampling`, async () => {
        const canvas = await mount(
          lines(`width="${width}"`, '6 8 22 20'),
          `${SQUARE} antialias="${antialias}"`,
        );
        expect(await inkOf(canvas)).to.be.closeTo(20 * width, 0.5);
      });

  it('measures its width in CSS pixels, whatever the transform', async () => {
    const scene = `<model-transform scale="4 8">${lines('width="3"', '1 2 6 2')}</model-transform>`;
    expect(await inkOf(await mount(scene, `${SQUARE} pixel-ratio="2"`))).to.be.closeTo(240, 1);
  });

  it('blends the widths and colours of its points, unless it has its own', async () => {
    const inside = buffer('width', '2 10') + buffer('color', 'red blue');
    const canvas = await mount(lines('', '0 16 32 16', inside), SQUARE);
    expect(await inkOf(canvas)).to.be.closeTo(6 * 32, 1);
    await expectPixel(canvas, [124, 0, 131, 255]);
    const tag = canvas.querySelector('wide-lines');
    tag.color = 'lime';
    tag.width = 2;
    await expectClean(canvas, GREEN);
    await expectPixel(canvas, CLEAR, 30, 13);
    tag.width = undefined;
    await expectPixel(canvas, GREEN, 30, 13);
  });

  it('breaks at NaN, and closes each part of a loop', async () => {
    const canvas = await mount(
      lines('width="2" mode="line-loop"', '2 2 12 2 12 12 2 12  NaN NaN  20 20 30 20 30 30 20 30'),
      SQUARE,
    );
    await expectPainted(
      canvas,
      [
        [2, 7],
        [20, 25],
      ],
      [
        [11, 16],
        [11, 21],
      ],
    );
  });

  it('follows an index buffer, its restarts and its edits', async () => {
    const canvas = await mount(
      lines('width="4"', CORNER, '<index-buffer>0 3 -1 1 2</index-buffer>'),
      SQUARE,
    );
    await expectPainted(canvas, [LEFT, RIGHT], [TOP, BOTTOM, [16, 16]]);
    canvas.querySelector('index-buffer').write(0, [0, 1]);
    await expectPainted(canvas, [TOP, RIGHT], [LEFT]);
    canvas.querySelector('index-buffer').data = [0, 9];
    await expectDiagnostic(canvas, 'out-of-range', 'index 9');
  });

  it("leaves a mesh's indices to that mesh", async () => {
    const scene = `<mesh-geometry shape="cube"></mesh-geometry>${lines('width="4"', CORNER)}`;
    await expectPainted(await mount(scene, SQUARE), [TOP, RIGHT, BOTTOM], [LEFT, [16, 16]]);
  });

  it('reads interleaved buffers, and colours in bytes', async () => {
    const interleaved = `<vertex-buffer>0 16 4  32 16 4
      <vertex-attribute name="position"></vertex-attribute><vertex-attribute name="width"></vertex-attribute>
    </vertex-buffer>`;
    const bytes = buffer('color', '0 0 255  0 0 255', 'size="3" type="unsigned-byte"');
    const canvas = await mount(`<wide-lines>${interleaved}${bytes}</wide-lines>`, SQUARE);
    await expectClean(canvas, BLUE);
    expect(await inkOf(canvas)).to.be.closeTo(128, 1);
  });

  it('reads points past the first row of its textures', async () => {
    const canvas = await mount(lines3d('width="4"', ''), SQUARE);
    const data = new Float32Array(3 * 20_000).fill(NaN);
    data.set([4, 4, 0, 28, 4, 0], data.length - 6);
    canvas.querySelector('vertex-buffer').data = data;
    await expectPainted(canvas, [TOP], [RIGHT]);
  });

  it('blends once at a join when its colour turns translucent', async () => {
    const canvas = await mount(lines('width="8" color="red"', CORNER), SQUARE);
    canvas.querySelector('wide-lines').color = '#f008';
    expect(Math.max(...alphas(await canvas.toImageData()))).to.equal(0x88);
  });

  it('grows with push(), from nothing', async () => {
    const canvas = await mount(lines('width="4"', ''), SQUARE);
    const position = canvas.querySelector('vertex-buffer');
    position.push([4, 4]);
    expect(await inkOf(canvas)).to.equal(0);
    position.push([28, 4]);
    await expectPainted(canvas, [TOP], [RIGHT]);
    position.push([28, 28]);
    await expectPainted(canvas, [TOP, RIGHT]);
  });

  it('makes one draw, with no instances, and uploads nothing when it draws again', async () => {
    const canvas = await mount(lines('width="4" dash="3"', CORNER), SQUARE);
    const calls = await recordGl(() => canvas.draw());
    expect(named(calls, /^draw(Arrays|Elements)/)).to.have.length(1);
    expect(named(calls, /Instanced|texSubImage|buffer(Sub)?Data/)).to.have.length(0);
  });

  describe('series', () => {
    const table = (series: string) =>
      mount(
        `<wide-lines width="4" series="${series}"><vertex-buffer name="position" src="#rows" columns="x y"></vertex-buffer></wide-lines>`,
        SQUARE,
        '<script type="text/csv" id="rows">symbol,x,y\nA,4,4\nB,4,28\nA,28,4\nB,28,28</script>',
      );

    it('joins the rows that agree', async () => {
      await expectPainted(await table('symbol'), [TOP, BOTTOM], [LEFT, RIGHT, [16, 16]]);
    });

    it('suggests a column', async () => {
      await expectDiagnostic(await table('symbl'), 'bad-value', 'Did you mean "symbol"');
    });

    it('needs a table', async () => {
      await expectDiagnostic(await mount(lines('series="a"', CORNER)), 'missing-value', 'no table');
    });
  });

  describe('arrow', () => {
    const dense = Array.from({ length: 57 }, (_, i) => `${2 + i / 2} 16`).join(' ');
    const [AT_START, AT_END] = [
      [12, 13],
      [19, 13],
    ];

    for (const [arrow, painted, empty] of [
      ['arrow', [AT_END], [AT_START]],
      ['arrow="start"', [AT_START], [AT_END]],
      ['arrow="both"', [AT_START, AT_END], [[15, 13]]],
    ] as [string, number[][], number[][]][])
      it(`puts heads where ${arrow} says`, async () => {
        await expectPainted(
          await mount(lines(`width="2" ${arrow}`, '2 16 30 16'), SQUARE),
          painted,
          [...empty, [0, 16], [31, 16]],
        );
      });

    it('has the same head however short the segments are, and blends it once', async () => {
      const of = async (points: string) =>
        alphas(
          await (await mount(lines('width="2" arrow color="#0008"', points), SQUARE)).toImageData(),
        );
      const [plain, cut] = [await of('2 16 30 16'), await of(dense)];
      expect(Math.max(...cut)).to.equal(0x88);
      expectColor(cut, [...plain], 'alphas');
    });
  });

  describe('along', () => {
    it('draws a vector from each point', async () => {
      const canvas = await mount(
        lines('width="4" along="wind" length="2"', '4 4 28 4', buffer('wind', '0 12 0 3')),
        SQUARE,
      );
      await expectPainted(
        canvas,
        [
          [4, 27],
          [28, 9],
        ],
        [TOP, [4, 29], [28, 11]],
      );
    });

    it('keeps normals square to a stretched surface', async () => {
      const scene = `<model-transform scale="2 1">${lines('width="3" along="normal" length="15"', '1 2', buffer('normal', '1 1'))}</model-transform>`;
      await expectPainted(await mount(scene, SQUARE), [[9, 17]], [[17, 9]]);
    });

    it('says which buffer is missing', async () => {
      await expectDiagnostic(
        await mount(lines('along="wind"', CORNER)),
        'missing-buffer',
        '"wind"',
      );
    });
  });

  describe('in 3D', () => {
    it('keeps its width at any depth', async () => {
      expect(
        await inkOf(await mount(CAMERA + lines3d('width="4"', '-1 0 2  4 0 -4'), SQUARE)),
      ).to.be.closeTo(64, 1);
    });

    for (const points of ['0 -1 0  0 -1 9', '0 -1 9  0 -1 0', '0 -1 0  0 -1 9  0 5 9'])
      it(`is cut at the near plane, for ${points}`, async () => {
        const canvas = await mount(CAMERA + lines3d('width="4"', points), SQUARE);
        await expectPainted(
          canvas,
          [
            [16, 21],
            [16, 31],
          ],
          [
            [16, 18],
            [16, 2],
          ],
        );
        expect(await inkOf(canvas)).to.be.closeTo(48, 1);
      });

    it('blends colours in perspective', async () => {
      const canvas = await mount(
        CAMERA + lines3d('width="4"', '-1 0 3  3 0 1', buffer('color', 'red blue')),
        SQUARE,
      );
      await expectClean(canvas, [188, 0, 67, 255]);
    });

    it('hides and is hidden under a depth test, with nothing round its edge', async () => {
      const near = lines3d('width="4" color="red"', '-9 0 1  9 0 1');
      const far = lines3d('width="4" color="blue"', '0 -9 0  0 9 0');
      for (const scene of [near + far, far + near]) {
        const canvas = await mount(CAMERA + DEPTH + scene, SQUARE);
        await expectClean(canvas, RED);
        await expectPixel(canvas, BLUE, 16, 13);
      }
    });

    it('lets what comes later show through its rim', async () => {
      const near = lines3d('width="2.5" color="red"', '-9 0 1  9 0 1');
      const canvas = await mount(
        CAMERA + DEPTH + near + lines3d('width="4" color="blue"', '0 -9 0  0 9 0'),
        SQUARE,
      );
      await expectClean(canvas, BLUE, 16, 14);
      expect(pixelIn(await canvas.toImageData(), 4, 14)[3]).to.be.closeTo(64, 2);
    });

    it("draws each of a mesh's edges once", async () => {
      const scene = `${CAMERA}<mesh-geometry shape="cube"></mesh-geometry><wide-lines edges></wide-lines>`;
      const canvas = await mount(scene, SQUARE);
      const [call] = named(await recordGl(() => canvas.draw()), /^drawElements/);
      expect(call.args[1]).to.equal(18 * 6);
    });

    it('draws edges whole over their own faces', async () => {
      const faces = `<shader-program><vertex-shader><script type="glsl">in vec3 position; uniform mat4 u_modelViewProjection;
        void main() { gl_Position = u_modelViewProjection * vec4(position, 1); }</script></vertex-shader>
        <fragment-shader><script type="glsl">out vec4 color; void main() { color = vec4(0); }</script></fragment-shader>
        <draw-elements></draw-elements></shader-program>`;
      const ink = async (under: string) =>
        inkOf(
          await mount(
            `${CAMERA + DEPTH}<model-transform scale="2" rotation="1 0 0 45"><mesh-geometry shape="quad"></mesh-geometry>${under}<wide-lines edges width="3"></wide-lines></model-transform>`,
            'width="64" height="64"',
          ),
        );
      const alone = await ink('');
      expect(alone).to.be.above(300);
      expect(await ink(faces)).to.be.closeTo(alone, 1);
    });

    it('puts the edges of a quantized mesh where they belong', async () => {
      const of = async (attributes: string) =>
        alphas(
          await (
            await mount(
              `<mesh-geometry ${attributes}>v 4 4 0\nv 28 6 0\nv 9 28 0\nf 1 2 3</mesh-geometry><wide-lines edges width="2"></wide-lines>`,
              SQUARE,
            )
          ).toImageData(),
        );
      const plain = await of('');
      expect(Math.max(...plain)).to.equal(255);
      expectColor(await of('quantize'), [...plain], 'alphas');
    });
  });

  it('is right far from the origin', async () => {
    const at = 1e9;
    const scene = `<model-transform position="${-at} ${-at}">${lines('width="2"', `${at + 4} ${at + 9} ${at + 28} ${at + 9} ${at + 28} ${at + 20}`)}</model-transform>`;
    await expectPainted(
      await mount(scene, SQUARE),
      [
        [5, 8],
        [5, 9],
        [28, 19],
      ],
      [
        [5, 7],
        [5, 10],
        [3, 9],
        [28, 20],
      ],
    );
  });

  it('is right when one end is far out of view', async () => {
    const canvas = await mount(lines('width="2"', '-1e9 9 20 9'), SQUARE);
    await expectPainted(
      canvas,
      [
        [0, 8],
        [19, 9],
      ],
      [
        [5, 7],
        [5, 10],
        [20, 9],
      ],
    );
  });

  it('draws in a viewport', async () => {
    const canvas = await mount(
      `<viewport-rect x="16" y="8" width="16" height="16"></viewport-rect>${lines('width="2"', '0 8 16 8')}`,
      SQUARE,
    );
    await expectPainted(
      canvas,
      [
        [16, 15],
        [31, 16],
      ],
      [
        [15, 16],
        [20, 14],
        [20, 17],
      ],
    );
  });

  it('draws in a target, and again when it changes', async () => {
    const canvas = await mount(
      `<render-targets><color-target id="kept"></color-target>${lines('width="4"', '0 16 32 16')}</render-targets><draw-texture use="kept"></draw-texture>`,
      SQUARE,
    );
    await expectClean(canvas, BLACK);
    canvas.querySelector('wide-lines').color = 'red';
    await expectClean(canvas, RED);
    canvas.querySelector('vertex-buffer').data = [0, 4, 32, 4];
    await expectClean(canvas, CLEAR);
  });

  it('draws what transform feedback writes', async () => {
    const canvas = await mount(
      `<transform-feedback discard><feedback-buffer name="moved" use="moved"></feedback-buffer>
        <shader-program><vertex-shader><script type="glsl">in vec2 position; out vec2 moved;
          void main() { moved = position.yx; }</script></vertex-shader>
          ${buffer('position', CORNER)}<draw-arrays mode="points"></draw-arrays>
        </shader-program>
      </transform-feedback>
      <wide-lines width="4" dash="99 1">${buffer('position', '', 'id="moved" vertices="4" size="2"')}</wide-lines>`,
      SQUARE,
    );
    await expectPainted(canvas, [LEFT, BOTTOM, RIGHT], [TOP]);
  });

  it('is picked by the vertex at which a segment starts', async () => {
    const canvas = await mount(lines('width="4" pickable', CORNER), SQUARE);
    expect(await canvas.pick(28, 16)).to.include({
      element: canvas.querySelector('wide-lines'),
      instance: 1,
    });
    expect(await canvas.pick(16, 16)).to.equal(null);
  });

  it('says what is wrong with its buffers and attributes', async () => {
    await expectDiagnostic(
      await mount('<wide-lines></wide-lines>'),
      'missing-buffer',
      '"position"',
    );
    await expectDiagnostic(await mount(lines('', '1 2 3')), 'bad-value', 'multiple of 2');
    await expectDiagnostic(
      await mount(lines('', CORNER, buffer('width', '1 2'))),
      'out-of-range',
      'holds 2',
    );
    await expectDiagnostic(
      await mount(lines('edges series="a"', CORNER)),
      'bad-value',
      'series and edges',
    );
  });
});
