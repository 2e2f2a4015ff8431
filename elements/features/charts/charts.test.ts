import { expect } from 'chai';
import { labelsOf, textsOf } from '../../../test/support/labels.js';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  frames,
  GREEN,
  messages,
  mount,
  pixelIn,
  RED,
} from '../../../test/support/scene.js';

const SIZE = 'width="300" height="200"';
const column = (cells: unknown[]) =>
  `data:text/csv,${encodeURIComponent(`v\n${cells.join('\n')}`)}`;
const scale = (cells: unknown[], attributes = '') =>
  `<vertex-buffer id="b" src="${column(cells)}" columns="v"><data-scale id="s" ${attributes}></data-scale></vertex-buffer>`;
const axis = (attributes = '') => `<scale-axis use="s" ${attributes}></scale-axis>`;
const legend = (attributes = '') => `<scale-legend use="s" ${attributes}></scale-legend>`;
const names = (count: number) => Array.from({ length: count }, (_, i) => `n${i}`);

async function expectTexts(canvas, expected: string) {
  await canvas.updateComplete;
  expect(messages(canvas)).to.equal('');
  expect(textsOf(canvas).join('|')).to.equal(expected);
}

describe('<scale-axis>', () => {
  const CASES: [string, unknown[], string, string][] = [
    ['linear', [0, 30], '', '0|10|20|30'],
    ['log', [1, 1000], 'type="log"', '1|10|100|1000'],
    ['time', ['2001-01-01', '2004-01-01'], '', '2001|2002|2003|2004'],
    ['category', ['a', '007', 'calc(1)', '<b>'], 'type="category"', 'a|007|calc(1)|<b>'],
  ];
  for (const [kind, cells, type, expected] of CASES)
    it(`labels a ${kind} scale, each tick in its place`, async () => {
      const canvas = await mount(axis() + scale(cells, `${type} range="30 270"`), SIZE);
      await expectTexts(canvas, `${expected}|v`);
      labelsOf(canvas)
        .slice(0, 4)
        .forEach(({ x }, i) => expect(x).to.be.closeTo(30 + 80 * i, 0.2));
    });

  for (const [side, onLine, onGrid, outside] of [
    ['bottom', [60, 100], [30, 90], [0, 104, 300, 200]],
    ['top', [60, 100], [30, 60], [0, 0, 300, 97]],
    ['left', [100, 60], [60, 30], [0, 0, 97, 200]],
    ['right', [100, 60], [90, 30], [104, 0, 300, 200]],
  ] as const)
    it(`draws its line, its grid and its words for the ${side}`, async () => {
      const canvas = await mount(
        axis(`side="${side}" at="100.5" label="" color="red"`) +
          scale([0, 3], 'range="30.5 180.5"'),
        SIZE,
      );
      const image = await canvas.toImageData();
      expect(pixelIn(image, ...(onLine as [number, number]))[3]).to.be.closeTo(128, 2);
      const ink = (left, top, right, bottom) => {
        let count = 0;
        for (let y = top; y < bottom; y++)
          for (let x = left; x < right; x++) count += +(pixelIn(image, x, y)[3] > 0);
        return count;
      };
      // The line and its ticks have about 170 pixels.
      expect(ink(...(outside as [0, 0, 0, 0]))).to.be.above(60);
      expect(ink(0, 0, 300, 200) - ink(...(outside as [0, 0, 0, 0]))).to.be.below(200);
      await expectClean(canvas, CLEAR, ...onGrid);
      canvas.firstChild.setAttribute('grid', '50');
      expect(pixelIn(await canvas.toImageData(), ...(onGrid as [0, 0]))[3]).to.be.closeTo(31, 2);
    });

  it('puts its title on a line of its own, under the labels', async () => {
    const canvas = await mount(
      axis('at="100" label="HHH"') + scale([0, 3], 'range="30 270"'),
      SIZE,
    );
    const { data } = await canvas.toImageData();
    expect(data.subarray(4 * 300 * 124).some(Boolean)).to.equal(true);
  });

  it('follows a new file, a new range and a new title, and then rests', async () => {
    const canvas = await mount(axis() + scale([0, 30], 'range="30 270"'), SIZE);
    canvas.lastChild.src = column([0, 2]);
    await expectTexts(canvas, '0|0.5|1|1.5|2|v');
    canvas.querySelector('#s').range = [30, 130];
    canvas.firstChild.setAttribute('label', 'Mass');
    await expectTexts(canvas, '0|1|2|Mass');
    canvas.lastChild.src = column([]);
    await expectTexts(canvas, 'Mass');
    await frames(2);
    let count = 0;
    canvas.addEventListener('frame', () => count++);
    await frames(3);
    expect(count).to.equal(0);
  });

  it('leaves out names that have no room', async () => {
    const canvas = await mount(axis() + scale(names(1000), 'type="category" range="30 270"'), SIZE);
    await expectTexts(canvas, 'n0|n200|n400|n600|n800|v');
  });

  it("takes the page's colour, and follows it", async () => {
    const canvas = await mount(
      axis('at="100.5"') + scale([0, 3], 'range="30 270"'),
      `${SIZE} style="color: red"`,
    );
    await expectClean(canvas, [255, 0, 0, 128], 60, 100);
    canvas.style.color = 'white';
    await expectClean(canvas, [255, 255, 255, 128], 60, 100);
  });

  for (const [scene, code, words] of [
    [axis() + scale([1, 2]), 'bad-value', '<scale-legend>'],
    [axis() + scale([1, '2o'], 'range="0 9"'), 'bad-file', '2o'],
    [axis('side="lft"') + scale([1, 2], 'range="0 9"'), 'bad-value', 'left'],
    [axis(), 'unknown-id', '"s"'],
    ['<scale-axis></scale-axis>', 'unknown-id', 'use'],
  ])
    it(`explains one mistake once: ${words}`, async () => {
      await expectDiagnostic(await mount(scene, SIZE), code, words);
    });
});

describe('<scale-legend>', () => {
  const fruit = scale(['plum', 'lime', 'sloe'], 'range="red lime blue"');

  it('gives each name its colour, where no camera moves it', async () => {
    const canvas = await mount(
      `<camera-2d zoom="7"></camera-2d>${legend('x="-100" y="20"')}${fruit}`,
      SIZE,
    );
    await expectTexts(canvas, 'v|plum|lime|sloe');
    for (const [i, color] of [RED, GREEN, BLUE].entries())
      await expectClean(canvas, color, 205, 50 + 20 * i);
  });

  it('sets names side by side, and counts those past its limit', async () => {
    const canvas = await mount(legend('columns="2" limit="4" label=""') + scale(names(500)), SIZE);
    await expectTexts(canvas, 'n0|n1|n2|and 497 more');
    expect(labelsOf(canvas).map(({ x, y }) => `${x} ${y}`)).to.deep.equal([
      '15 10',
      '155 10',
      '15 30',
      '155 30',
    ]);
  });

  it('shows a ramp with its ticks, and turns into swatches when the column holds names', async () => {
    const canvas = await mount(
      legend('x="0" y="0"') + scale([0, 30], 'range="red lime blue"'),
      SIZE,
    );
    await expectTexts(canvas, 'v|0|10|20|30');
    const image = await canvas.toImageData();
    expect([1, 120, 238].map((x) => pixelIn(image, x, 29).findIndex((c) => c > 240))).to.deep.equal(
      [0, 1, 2],
    );
    canvas.lastChild.src = column(['a', 'b']);
    await expectTexts(canvas, 'v|a|b');
  });

  it('shows sizes as rings', async () => {
    const canvas = await mount(legend() + scale([3, 30], 'type="sqrt" range="0 20"'), SIZE);
    await expectTexts(canvas, 'v|0|10|20|30');
  });
});
