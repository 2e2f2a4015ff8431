import { expect } from 'chai';
import { output, shows } from '../../../test/support/readouts.js';
import {
  BLUE,
  canvasMarkup,
  expectClean,
  expectDiagnostic,
  mount,
  page,
  RED,
} from '../../../test/support/scene.js';

const csv = (text: string) => `data:text/csv,${encodeURIComponent(text)}`;
const column = (cells: unknown[]) => csv(`v\n${cells.join('\n')}`);
const buffer = (cells: unknown[], scale = 'range="0 100"', attributes = '') =>
  `<vertex-buffer id="b" src="${column(cells)}" columns="v" ${attributes}><data-scale id="s" ${scale}></data-scale></vertex-buffer>`;
const scaleOf = async (...args: Parameters<typeof buffer>) =>
  (await mount(buffer(...args))).querySelector('data-scale');

describe("a scale's label()", () => {
  const CASES: [unknown[], string, string][] = [
    [[0, 0.3], '', '0|0.1|0.2|0.3'],
    [[1990, 2020], '', '1990|2000|2010|2020'],
    [[-5000, 10000], '', '-5,000|0|5,000|10,000'],
    [[0, 3e9], '', '0|1B|2B|3B'],
    [[1000000, 1000003], '', '1M|1.000001M|1.000002M|1.000003M'],
    [[1e-7, 1e-4], 'type="log"', '1e-7|1e-6|1e-5|0.0001'],
    [[2001, 2004], 'type="time"', '2001|2002|2003|2004'],
    [['2023-11-01', '2024-02-01'], '', 'Nov 2023|Dec 2023|Jan 2024|Feb 2024'],
    [['2024-02-28', '2024-03-02'], '', 'Feb 28|Feb 29|Mar 1|Mar 2'],
    [['2024-02-28T22:00', '2024-02-29T01:00'], '', '22:00|23:00|Feb 29|01:00'],
    [['007', 'b'], 'type="category"', '007|b'],
  ];
  for (const [cells, type, expected] of CASES)
    it(`gives ${expected}`, async () => {
      const scale = await scaleOf(cells, `${type} range="0 1"`);
      expect(scale.ticks(3).map((tick) => scale.label(tick))).to.deep.equal(expected.split('|'));
    });
});

describe('a scale with no range', () => {
  for (const count of [1, 10, 60])
    it(`gives ${count} names a colour each`, async () => {
      const names = Array.from({ length: count }, (_, i) => `name ${i}`);
      const scale = await scaleOf(names, '');
      expect(new Set(names.map((name) => scale.at(name))).size).to.equal(count);
      expect(names.map((name) => scale.at(name))).to.deep.equal(scale.colors);
    });

  it('gives numbers and dates a ramp', async () => {
    for (const cells of [
      [3, 9],
      ['2020-01-01', '2021-01-01'],
    ]) {
      const scale = await scaleOf(cells, '');
      expect(scale.ends.map((end) => scale.at(end))).to.deep.equal(['#6243b5ff', '#e6c229ff']);
    }
  });

  it('is a mistake in a buffer that is not of colours', async () => {
    await expectDiagnostic(
      await mount(buffer([1, 2], '', 'name="radius"') + '<clear-buffers></clear-buffers>'),
      'bad-value',
      'needs a range',
    );
  });
});

describe('type="auto"', () => {
  it('is a log scale only for numbers above 0 that span two decades', async () => {
    const middle = async (cells) => (await scaleOf(cells, 'type="auto" range="0 100"')).at(10);
    expect(await middle([1, 100])).to.be.closeTo(50, 1e-9);
    expect(await middle([0, 100])).to.be.closeTo(10, 1e-9);
    expect(await middle([5, 55])).to.be.closeTo(10, 1e-9);
  });
});

describe('scales and rows in expressions', () => {
  const READOUT = output(
    'calc(s.range[1]) calc(s.at(20)) calc(s.ticks(2)) calc(b.row(1)[s.column])',
  );

  for (const [where, gap] of Object.entries({ 'in sight': '', 'out of sight': '300vh' }))
    it(`follow loads and edits ${where}`, async () => {
      const holder = page(
        `${READOUT}<div style="height: ${gap}"></div>${canvasMarkup(buffer([0, 40]))}`,
      );
      const [b, s] = holder.querySelectorAll('#b, #s');
      await shows('100 50 0 20 40 40');
      s.setAttribute('range', '0 10');
      await shows('10 5 0 20 40 40');
      b.setAttribute('src', column([0, 200]));
      await shows('10 1 0 100 200 200');
      b.removeAttribute('src');
      b.prepend('v\n0\n20');
      await shows('10 10 0 10 20 20');
      b.firstChild!.textContent = 'v\n0\n100';
      await shows('10 2 0 50 100 100');
    });

  it('place the ticks of a time scale whose column holds years or seconds', async () => {
    for (const cells of [
      [1960, 1980],
      [-315619200, 315532800],
    ]) {
      const canvas = await mount(
        buffer(cells, 'type="time" range="0 100"') +
          '<named-value value="calc(round(s.at(s.ticks(2)[1]))) calc(s.label(s.ticks(2)[1]))"></named-value>',
      );
      expect(canvas.lastChild.value).to.deep.equal([50, 1970]);
      canvas.remove();
    }
  });

  it('hide a tag whose row is not there, with no error', async () => {
    const canvas = await mount(
      `<clear-buffers color="blue"></clear-buffers><clear-buffers color="calc(b.row(n).v)"></clear-buffers>
       <vertex-buffer id="b" src="${column(['red'])}" columns="v"></vertex-buffer><named-value id="n" value="1"></named-value>`,
    );
    await expectClean(canvas, BLUE);
    for (const [row, color] of [
      [0, RED],
      [-1, BLUE],
    ] as const) {
      canvas.lastChild.value = row;
      await expectClean(canvas, color);
    }
  });

  it("report a table's mistake once", async () => {
    const reader = '<clear-buffers depth="calc(s.at(1))"></clear-buffers>';
    await expectDiagnostic(await mount(buffer([1, '4o']) + reader + reader), 'bad-file', '4o');
  });
});
