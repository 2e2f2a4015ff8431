import { expect } from 'chai';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  expectPixel,
  GREEN,
  messages,
  mount,
  RED,
} from '../../../test/support/scene.js';

const TABLE = `name,cost,year,people,zone
Aa,10,1990,100,NA
Bb,1000,2010,25,EU
Cc,100,2000,0,NA`;
const scale = (attributes: string) => `<data-scale ${attributes}></data-scale>`;
const buffer = (name: string, columns: string, inside: string, attributes = '') =>
  `<vertex-buffer name="${name}" src="#table" columns="${columns}" ${attributes}>${inside}</vertex-buffer>`;
const beside = (table: string) => `<script type="text/csv" id="table">${table}</script>`;

async function scaled(columns: string, scales: string, attributes = '', table = TABLE) {
  const canvas = await mount(
    buffer('a', columns, scales, `id="a" ${attributes}`) + '<clear-buffers></clear-buffers>',
    '',
    beside(table),
  );
  const holder = canvas.querySelector('vertex-buffer');
  const numbers = async () => [...(await holder.read())].map((each) => +each.toFixed(3));
  return { canvas, holder, numbers, first: holder.querySelector('data-scale') };
}

describe('<data-scale>', () => {
  for (const [column, attributes, expected] of [
    ['year', 'range="300 100"', [300, 100, 200]],
    ['year', 'domain="1990 2000" range="0 10"', [0, 20, 10]],
    ['cost', 'type="log" range="0 8 10"', [0, 10, 8]],
    ['people', 'type="sqrt" range="0 10"', [10, 5, 0]],
    ['name', 'type="category" range="10 30"', [10, 20, 30]],
    ['zone', 'domain="EU, Far East, NA" range="0 2"', [2, 0, 2]],
    ['zone', 'range="red blue lime"', [1, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1]],
    ['year', 'domain="1995 2005" range="black red"', [0, 0, 0, 1, 1, 0, 0, 1, 0.5, 0, 0, 1]],
  ] as [string, string, number[]][]) {
    it(`maps ${column} with ${attributes}`, async () =>
      expect(await (await scaled(column, scale(attributes))).numbers()).to.deep.equal(expected));
  }

  it('gives bytes to a buffer of bytes, and the middle to a column of one value', async () => {
    const scales = scale('range="teal"') + scale('range="0 8"');
    const { numbers } = await scaled('a b', scales, 'type="uint8"', 'a,b\nq,5');
    expect(await numbers()).to.deep.equal([0, 128, 128, 255, 4]);
  });

  it('gives ticks and places for axes and legends', async () => {
    const { first, holder } = await scaled('cost', scale('range="0 99"'));
    expect(first.ticks()).to.deep.equal([200, 400, 600, 800, 1000]);
    expect(first.at(20)).to.be.closeTo(1, 1e-9);
    first.type = 'log';
    expect(first.ticks()).to.deep.equal([10, 20, 50, 100, 200, 500, 1000]);
    expect(first.ticks(3)).to.deep.equal([10, 100, 1000]);
    expect(first.at(0)).to.equal(undefined);
    Object.assign(first, { type: null, domain: [0.3, 0] });
    expect(first.ticks(3)).to.deep.equal([0, 0.1, 0.2, 0.3]);
    Object.assign(first, { domain: null, range: ['red', '#00f8'] });
    holder.columns = 'zone';
    expect(first.ticks()).to.deep.equal(['NA', 'EU']);
    expect(first.at('EU')).to.equal('#0000ff88');
  });

  const DAYS =
    'day,short,unix\n2024-01-01,01/01/2024,1704067200\n2024-01-05,05/01/2024,1704412800\n2024-01-02,02/01/2024,1704153600';
  for (const [column, attributes, expected] of [
    ['day', 'range="0 8"', [0, 8, 2]],
    ['day', 'type="time" domain="2023-12-31 2024-01-08" range="0 8"', [1, 5, 2]],
    ['day', 'domain="Dec 31, 2023, Jan 8, 2024" range="0 8"', [1, 5, 2]],
    ['day', 'domain="2024 2025" range="0 366"', [0, 4, 1]],
    ['day', 'type="category" range="0 8"', [0, 4, 8]],
    ['unix', 'type="time" domain="2023-12-31 2024-01-08" range="0 8"', [1, 5, 2]],
  ] as [string, string, number[]][]) {
    it(`maps the dates in ${column} with ${attributes}`, async () => {
      const { numbers, canvas } = await scaled(column, scale(attributes), '', DAYS);
      expect(await numbers()).to.deep.equal(expected);
      expect(messages(canvas)).to.equal('');
    });
  }

  it('asks for date-order where day and month may be either way round', async () => {
    const { canvas, holder, numbers } = await scaled('short', scale('range="0 8"'), '', DAYS);
    await expectDiagnostic(canvas, 'bad-file', 'may be 2024-01-05 or 2024-05-01');
    holder.setAttribute('date-order', 'dmy');
    expect(await numbers()).to.deep.equal([0, 8, 2]);
  });

  it('gives the ticks of a time scale as dates on the calendar', async () => {
    const { first, holder } = await scaled('day', scale('type="time" range="0 8"'), '', DAYS);
    const days = (count: number) =>
      first.ticks(count).map((tick: Date) => tick.toJSON().slice(0, 10));
    expect(first.ticks(4).map((tick: Date) => first.at(tick))).to.deep.equal([0, 2, 4, 6, 8]);
    expect(first.at(holder.row(2).day)).to.equal(2);
    first.domain = [new Date('2023-12-15'), '2024-03-20'];
    expect(days(3)).to.deep.equal(['2024-01-01', '2024-02-01', '2024-03-01']);
  });

  it('counts the rows outside a domain, until there are none', async () => {
    const { canvas, first } = await scaled('year', scale('domain="1995 2005" range="0 9"'));
    await expectDiagnostic(canvas, 'table-rows', '2 of 3 rows are outside', 'the first is row 2');
    first.domain = [1990, 2010];
    await canvas.updateComplete;
    expect(messages(canvas)).to.equal('');
  });

  it('gives each point its own radius after a first row with gaps', async () => {
    const canvas = await mount(
      `<point-sprites color="red">
        ${buffer('position', '1 2', '', 'missing="skip"')}${buffer('radius', '3', '')}
      </point-sprites>`,
      'width="32" height="32"',
      beside('x,y,r\n,,3\n20,20,6'),
    );
    await expectPixel(canvas, RED, 24, 20);
    await expectDiagnostic(canvas, 'table-rows', '1 of 2 rows is skipped');
  });

  it('drops the count of skipped rows when the buffer gets plain numbers', async () => {
    const { canvas, holder } = await scaled('x', '', 'missing="skip"', 'x,y\n,1\n2,3');
    await expectDiagnostic(canvas, 'table-rows', '1 of 2 rows');
    Object.assign(holder, { columns: null, src: null, missing: null, data: [1, 2] });
    await canvas.updateComplete;
    expect(messages(canvas)).to.equal('');
  });

  it('has row() answer to the names in columns', async () => {
    const { holder } = await scaled('YEAR', '');
    expect(holder.row(1)).to.include({ name: 'Bb', year: 2010, YEAR: 2010 });
  });

  it('follows scales that change, hide, come and go', async () => {
    const { first, holder, numbers } = await scaled('people', scale('range="0 4"'));
    first.setAttribute('range', '0 8');
    expect(await numbers()).to.deep.equal([8, 2, 0]);
    first.hidden = true;
    expect(await numbers()).to.deep.equal([100, 25, 0]);
    first.hidden = false;
    expect(await numbers()).to.deep.equal([8, 2, 0]);
    first.remove();
    expect(await numbers()).to.deep.equal([100, 25, 0]);
    holder.append(first);
    expect(await numbers()).to.deep.equal([8, 2, 0]);
  });

  for (const [columns, scales, code, words] of [
    ['name', '', 'bad-file', 'Names need a <data-scale type="category">'],
    ['name', scale('range="0 9"'), 'bad-file', 'Names need'],
    ['zone', scale('range="red"'), 'bad-value', '1 colour for 2 names'],
    ['zone', scale('domain="NA" range="red"'), 'bad-file', 'row 3, column 5 ("zone")'],
    ['people', scale('type="log" range="0 9"'), 'bad-file', 'a number above 0, found 0'],
    ['year', scale('domain="1 2 3" range="0 9"'), 'bad-value', 'two ends'],
    ['year', scale(''), 'bad-value', 'needs a range'],
    ['year', scale('range="0 red"'), 'bad-value', 'colours alone'],
    ['year cost', scale('range="0 9"'), 'bad-value', 'each of 2 columns, found 1'],
    ['', scale('range="0 9"'), 'missing-value', 'needs columns'],
  ]) {
    it(`explains columns="${columns}" with ${scales || 'no scale'}`, async () =>
      expectDiagnostic((await scaled(columns, scales)).canvas, code, words));
  }

  it('says that points in their own units miss the canvas, until they are scaled', async () => {
    const canvas = await mount(
      `<point-sprites color="red">${buffer('position', 'cost year', '')}</point-sprites>`,
      '',
      beside(TABLE),
    );
    await expectDiagnostic(canvas, 'draws-nothing', 'outside the canvas', '<data-scale>');
    canvas.querySelector('vertex-buffer').innerHTML = scale('range="2 50"').repeat(2);
    await expectClean(canvas, RED, 2, 2);
  });

  it('plots a table with gaps, and names the row under the pointer', async () => {
    const canvas = await mount(
      `<point-sprites pickable>
        ${buffer('position', 'x y', scale('range="4 60"') + scale('range="4 12"'), 'missing="skip"')}
        ${buffer('radius', 'size', scale('type="sqrt" range="0 4"'), 'missing="skip"')}
        ${buffer('color', 'kind', scale('range="red lime blue"'), 'missing="skip"')}
      </point-sprites>`,
      'width="64" height="16"',
      beside('name,x,y,size,kind\nA,0,1,9,p\nB,,1,9,p\nC,1,1,,q\n\nD,2,1,9,\nE,3,1,9,q\nF,4,1,9,r'),
    );
    for (const [i, color] of [RED, CLEAR, CLEAR, GREEN, BLUE].entries()) {
      await expectPixel(canvas, color, 4 + 14 * i, 8);
      expect(!!(await canvas.pick(4 + 14 * i, 8))).to.equal(color !== CLEAR);
    }
    expect(messages(canvas).split('\n')).to.deep.equal(
      Object.entries({ position: 3, radius: 4, color: 6 }).map(
        ([name, row]) =>
          `<vertex-buffer name="${name}">: in #table, 1 of 6 rows is skipped for an empty cell (row ${row}).`,
      ),
    );
    const holder = canvas.querySelector('vertex-buffer');
    const { instance } = await canvas.pick(46, 8);
    expect(holder.row(instance)).to.deep.equal({ name: 'E', x: 3, y: 1, size: 9, kind: 'q' });
    expect(holder.row(6)).to.equal(undefined);
    holder.replaceChildren();
    Object.assign(holder, { columns: null, data: [1, 2] });
    expect(holder.row(0)).to.equal(undefined);
  });
});
