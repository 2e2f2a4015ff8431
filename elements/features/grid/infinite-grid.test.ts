import { expect } from 'chai';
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
  mount,
  pixelIn,
  RED,
  WHITE,
} from '../../../test/support/scene.js';

const TILINGS = ['square', 'hexagon', 'triangle'];
const ROW_PITCH = { square: 1, hexagon: Math.sqrt(3) / 2, triangle: Math.sqrt(3) / 2 };
const cell = (attributes: string) => `<grid-cell ${attributes}></grid-cell>`;
const seed = (corners: string) => `<vertex-buffer name="seed">${corners}</vertex-buffer>`;

async function mountGrid(attributes: string, inside = '', before = '', onCanvas = '') {
  const scene = `${before}<infinite-grid ${attributes} cell-size="16" stroke="none">${inside}</infinite-grid>`;
  const canvas = await mount(scene, `${onCanvas} width="64" height="64"`);
  return {
    canvas,
    grid: canvas.querySelector('infinite-grid'),
    camera: canvas.querySelector('camera-2d'),
  };
}

/** A colour that differs from that of every cell nearby. */
const colorOf = ({ column, row }) => [(column & 15) * 17, (row & 15) * 17, 255, 255];

/** A grid with the cells round a far point painted, and a camera on that point. */
async function mountFar(tiling: string, at: number, attributes: string, onCanvas: string) {
  const center = [at * (tiling === 'triangle' ? 8 : 16) + 0.3, -at * 16 * ROW_PITCH[tiling]];
  const mounted = await mountGrid(
    `tiling="${tiling}" ${attributes}`,
    '',
    `<camera-2d center="${center}"></camera-2d>`,
    onCanvas,
  );
  for (let column = at - 9; column < at + 9; column++)
    for (let row = -at - 9; row < 9 - at; row++)
      mounted.grid.setCell(
        column,
        row,
        colorOf({ column, row }).map((byte) => byte / 255),
      );
  return { ...mounted, center };
}

function pixelsOf(image: ImageData) {
  return Array.from({ length: image.width * image.height }, (_, i) =>
    pixelIn(image, i % image.width, Math.floor(i / image.width)),
  );
}

describe('infinite-grid', () => {
  it('starts square cell (c, r) at (c, r) × cell-size', async () => {
    const { canvas, grid } = await mountGrid('fill="white"');
    grid.setCell(1, 2, 'red');
    await expectClean(canvas, RED, 16, 32);
    await expectPixel(canvas, RED, 31, 47);
    for (const [x, y] of [
      [15, 32],
      [16, 31],
      [32, 47],
      [31, 48],
    ])
      await expectPixel(canvas, WHITE, x, y);
    grid.setCell(1, 2, 'rgb(0 0 255 / 0.5)');
    await expectPixel(canvas, [0, 0, 255, 128], 16, 32);
  });

  it('outlines each edge once, in CSS pixels at any zoom', async () => {
    const { canvas } = await mountGrid(
      'stroke="#0008" stroke-width="2"',
      '',
      '<camera-2d zoom="2"></camera-2d>',
      'pixel-ratio="2"',
    );
    for (const x of [62, 65]) await expectClean(canvas, [0, 0, 0, 136], x, 30);
    for (const x of [61, 66]) await expectPixel(canvas, CLEAR, x, 30);
    await expectPixel(canvas, [0, 0, 0, 136], 30, 127);
  });

  for (const tiling of TILINGS) {
    for (const ratio of [1, 1.5, 2]) {
      const at = ratio === 1.5 ? -1e9 : 1e9;
      it(`pans ${tiling}s by exactly one pixel at cell ${at}, ratio ${ratio}`, async () => {
        const { canvas, camera, center } = await mountFar(
          tiling,
          at,
          'stroke="black"',
          `pixel-ratio="${ratio}"`,
        );
        const before = await canvas.toImageData();
        camera.center = center.map((value) => value + 1 / ratio);
        // GL rounds the end of a slanted line where the canvas cuts it, which shades its rim anew.
        const tolerance = tiling === 'square' ? 1 : 12;
        const after = await canvas.toImageData();
        for (let y = 1; y < before.height; y++)
          for (let x = 1; x < before.width; x++)
            expectColor(
              pixelIn(after, x - 1, y - 1),
              pixelIn(before, x, y),
              `${x}, ${y}`,
              tolerance,
            );
      });

      it(`turns and zooms ${tiling}s with no gap and each cell in its place, ratio ${ratio}`, async () => {
        const { canvas, grid, camera, center } = await mountFar(
          tiling,
          at,
          '',
          `pixel-ratio="${ratio}"`,
        );
        Object.assign(camera, { rotation: 33, zoom: 1.37 });
        const image = await canvas.toImageData();
        const [cos, sin] = [Math.cos, Math.sin].map(
          (of) => of((33 * Math.PI) / 180) / 1.37 / ratio,
        );
        const colorAt = (x, y) =>
          String(
            colorOf(grid.cellAt(center[0] + x * cos - y * sin, center[1] + x * sin + y * cos)),
          );
        const wrong = pixelsOf(image).filter((pixel, i) => {
          const [x, y] = [i % image.width, Math.floor(i / image.width)].map(
            (at) => at + 0.5 - image.width / 2,
          );
          // Corners snap to a sixteenth of a pixel.
          return ![
            [0, 0],
            [0.1, 0],
            [-0.1, 0],
            [0, 0.1],
            [0, -0.1],
          ].some(([dx, dy]) => colorAt(x + dx, y + dy) === String(pixel));
        });
        expect(wrong).to.deep.equal([]);
      });
    }

    it(`keeps a lone ${tiling} in sight from any distance, with bounded work`, async () => {
      const { canvas, grid, camera } = await mountGrid(
        `tiling="${tiling}" stroke="black" fill="white"`,
        '',
        '<camera-2d rotation="20"></camera-2d>',
      );
      grid.setCell(3, -3, 'red');
      for (const zoom of [0.2, 0.1, 0.03, 1e-4, 1e-9, 1e-30]) {
        camera.zoom = zoom;
        const calls = await recordGl(() => canvas.draw());
        expect(named(calls, /^drawArrays/).map(({ args }) => args[2])).to.deep.equal([3]);
        expect(canvas.stats.bytesUploaded).to.be.below(64 * 64 * 8);
        const colors = pixelsOf(await canvas.toImageData()).map(String);
        expect(colors.filter((color) => color === String(RED)).length, `zoom ${zoom}`).to.be.within(
          1,
          20,
        );
        expect(new Set(colors).size).to.equal(2);
      }
    });
  }

  it('draws only the cells in view, and uploads and makes nothing for a small pan', async () => {
    const { canvas, camera } = await mountGrid(
      'fill="white"',
      '',
      '<camera-2d center="1 1"></camera-2d>',
    );
    camera.center = [9, 9];
    const calls = await recordGl(() => canvas.draw());
    expect(named(calls, /^drawArrays/).map(({ args }) => args.slice(2))).to.deep.equal([
      [5 * 6, 5],
    ]);
    expect([...allocations(calls), ...named(calls, 'texSubImage2D')]).to.deep.equal([]);
  });

  it('fills and outlines a seed of its own, and swaps it live', async () => {
    const { canvas, grid } = await mountGrid(
      'fill="red" stroke="black" stroke-width="2"',
      seed('.25 .25  .75 .25  .75 .75  .25 .75'),
    );
    await expectClean(canvas, RED, 24, 24);
    for (const [x, y] of [
      [19, 19],
      [28, 24],
      [24, 28],
    ])
      await expectPixel(canvas, BLACK, x, y);
    await expectPixel(canvas, CLEAR, 17, 24);
    grid.stroke = 'none';
    // An L, which no fan from its first corner could fill.
    grid.querySelector('vertex-buffer').data = [1, 0, 1, 0.5, 0.5, 0.5, 0.5, 1, 0, 1, 0, 0, 1, 0];
    expect(named(await recordGl(() => canvas.draw()), 'linkProgram')).to.deep.equal([]);
    await expectClean(canvas, RED, 17, 30);
    await expectPixel(canvas, CLEAR, 24, 25);
    grid.querySelector('vertex-buffer').remove();
    await expectClean(canvas, RED, 24, 25);
  });

  it('draws nothing in the gap between seeds, or under a transform that flattens it', async () => {
    const { canvas } = await mountGrid(
      'fill="red"',
      seed('.4 .4  .6 .4  .5 .6'),
      '<camera-2d zoom="100"></camera-2d>',
    );
    await expectClean(canvas, CLEAR);
    await expectClean(
      await mount(
        '<model-transform scale="0"><infinite-grid fill="red"></infinite-grid></model-transform>',
      ),
      CLEAR,
    );
  });

  it('keeps its cells when it moves to another canvas, and so to another set of GL objects', async () => {
    const { grid } = await mountGrid('', cell('column="1" color="blue"'));
    grid.setCell(0, 0, 'red');
    const other = await mount('', 'width="64" antialias="true"');
    other.append(grid);
    await expectClean(other, RED, 4, 4);
    await expectPixel(other, BLUE, 20, 4);
  });

  it('lays atlas pictures upright on the fill', async () => {
    const atlas = '<texture-2d name="atlas" width="1" height="2">lime transparent</texture-2d>';
    const { canvas, grid } = await mountGrid('fill="blue"', atlas + cell('column="1" picture="0"'));
    await expectClean(canvas, GREEN, 24, 12);
    await expectPixel(canvas, BLUE, 24, 4);
    await expectPixel(canvas, BLUE, 8, 12);
    expect(grid.getCell(1, 0)).to.equal(0);
  });

  it('follows cells in markup, and keeps what a script painted', async () => {
    const { canvas, grid } = await mountGrid(
      '',
      cell('column="1" row="1" color="red"') + cell('column="1" row="1" color="blue"'),
    );
    grid.setCell(3, 3, 'lime');
    await expectClean(canvas, BLUE, 24, 24);
    grid.lastChild.setAttribute('column', '2');
    await expectPixel(canvas, RED, 24, 24);
    await expectPixel(canvas, BLUE, 40, 24);
    grid.firstChild.hidden = true;
    expect(grid.getCell(1, 1)).to.equal(null);
    grid.lastChild.remove();
    expect(grid.listCells()).to.deep.equal([[3, 3, '#00ff00']]);
    await expectPixel(canvas, CLEAR, 40, 24);
  });

  it('lists, loads and clears, and loses nothing to a bad list', async () => {
    const { canvas, grid } = await mountGrid('');
    const cells = [
      [-2147483648, -1e9, '#11223344'],
      [0, 0, '#ff0000'],
      [2147483647, 0, 7],
    ];
    grid.loadCells(JSON.parse(JSON.stringify(cells)).reverse());
    expect(() =>
      grid.loadCells([
        [1, 1, 'red'],
        [1, 2, 'rde'],
      ]),
    ).to.throw(/cell 1: .*rde/);
    expect(() => grid.loadCells('[]')).to.throw(/list of cells/);
    expect(() => grid.setCell(0.5, 0, 'red')).to.throw(/whole column/);
    expect(() => grid.setCell(2 ** 31, 0, 'red')).to.throw(/2147483647/);
    expect(grid.listCells()).to.deep.equal(cells);
    await expectClean(canvas, RED, 8, 8);
    grid.clearCells();
    expect(grid.listCells()).to.deep.equal([]);
    await expectClean(canvas, CLEAR, 8, 8);
  });

  it('draws again in a target when a cell changes', async () => {
    const canvas = await mount(`<render-targets><color-target id="sheet"></color-target>
      <infinite-grid></infinite-grid></render-targets><draw-texture use="sheet"></draw-texture>`);
    canvas.querySelector('infinite-grid').setCell(0, 0, 'red');
    await expectClean(canvas, RED);
  });

  for (const tiling of TILINGS) {
    it(`picks ${tiling}s, painted or not, near and from afar`, async () => {
      const { canvas, grid, camera, center } = await mountFar(tiling, 1e9, 'pickable', '');
      for (const zoom of [1, 0.1, 1e-3]) {
        camera.zoom = zoom;
        if (zoom < 1) grid.clearCells();
        for (const [x, y] of [
          [3, 5],
          [37, 20],
          [62, 57],
        ]) {
          const { column, row } = await canvas.pick(x, y);
          expect({ column, row }).to.deep.equal(
            grid.cellAt(center[0] + (x - 31.5) / zoom, center[1] + (y - 31.5) / zoom),
          );
        }
      }
    });
  }

  it('puts column and row on events, and keeps the ids while it is painted', async () => {
    const { canvas, grid } = await mountGrid('pickable', cell(''));
    const { left, top } = canvas.getBoundingClientRect();
    const clicked = new Promise<any>((resolve) => grid.addEventListener('click', resolve));
    canvas.dispatchEvent(
      new PointerEvent('click', { clientX: left + 40, clientY: top + 20, bubbles: true }),
    );
    expect(await clicked).to.include({ column: 2, row: 1 });
    const calls = await recordGl(async () => {
      grid.setCell(2, 1, 'red');
      grid.stroke = 'rgb(255 0 0 / 0)';
      grid.firstChild.color = 'blue';
      expect(await canvas.pick(60, 60)).to.include({ column: 3, row: 3 });
    });
    expect(named(calls, 'readPixels')).to.deep.equal([]);
    await expectClean(canvas, RED, 40, 20);
  });

  it('explains a bad seed or cell', async () => {
    for (const [inside, code, words] of [
      [seed('0 0 1 1'), 'bad-value', 'found 2'],
      [seed('0 0 1 1 2'), 'bad-value', '5 numbers'],
      [seed('0 0  5 0  5 3  4 3  4 1  3 1  3 3  2 3  2 1  1 1  1 3  0 3'), 'bad-value', 'fan'],
      [seed('0 0 1 0 0 1').replace('seed', 'sead'), 'unknown-name', '"seed"'],
      [cell('picture="0"'), 'out-of-range', 'atlas'],
      [cell('row="1.5"'), 'bad-value', 'row'],
    ])
      await expectDiagnostic((await mountGrid('', inside)).canvas, code, words);
  });
});
