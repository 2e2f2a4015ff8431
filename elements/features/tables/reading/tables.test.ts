import { expect } from 'chai';
import { csvFormatRows, dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { DataFile } from '../../../core/data-files/data-file.js';
import type { Request } from './cells.js';
import { collect } from './collect.js';
import { guessFormat, openTable } from './table-file.js';

function read(contents: string | Uint8Array<ArrayBuffer>, request: Request = { columns: 'x y' }) {
  const file = new DataFile(contents);
  const { numbers, rowSize } = collect(
    openTable(file, request.columns ? guessFormat(file) : 'csv', request),
    request,
  );
  return { numbers: Array.from(numbers), rowSize };
}

const utf16 = (text: string) =>
  new Uint8Array(Uint16Array.from(`\ufeff${text}`, (letter) => letter.charCodeAt(0)).buffer);

describe('tables', () => {
  const SAME = {
    commas: 'id,x,y\n1,1.5,-2000\n2,0.125,3',
    tabs: 'id\tx\ty\n1\t1.5\t-2000\n2\t0.125\t3\n',
    'semicolons and decimal commas': 'id;x;y\r\n1;1,5;-2000\r\n2;0,125;3\r\n',
    'quoted decimal commas': 'x,y\n"1,5","-2000"\n"0,125",3',
    'thousands with points': 'x;y\n1,5;-2.000\n0,125;3',
    'thousands with commas': 'x,y\n1.5,"-2,000"\n0.125,3',
    'thousands with spaces, and a typeset minus': 'x;y\n1,5;\u22122\u00a0000\n0,125;3',
    'currency signs': 'x,y\n$1.50,"-$2,000"\n0.125 \u20ac,3',
    'a byte-order mark': new TextEncoder().encode('\ufeffx,y\n1.5,-2000\n0.125,3'),
    'UTF-16': utf16('x\ty\r\n1.5\t-2000\r\n0.125\t3'),
    'other case, order and padding': ' Y , X \n -2e3 , 1.5 \n+3,.125',
    'blank rows and columns': '\n,,,\n,x,y,\n,1.5,-2000,\n\n,,,\n,0.125,3,\n\n',
    'a title': 'Points, 2024\nx\n\nname;x;y\na;1,5;-2000\nb;0,125;3',
    'a row of totals': 'id,x,y\na,1.5,-2000\nb,0.125,3\nTotal,1.625,-1997\n\n',
    'a declared delimiter': 'sep=|\nx|y\n1.5|-2000\n0.125|3',
    'quotes, line ends and comments': 'note,x,y\r"a, ""b""\nc",1.5,-2000\r# later\r5" disc,0.125,3',
    'JSON records': '[{"X":1.5,"y":-2000},{"y":"3","X":0.125,"z":null}]',
    'JSON lines': '{"x":1.5,"y":-2000}\n{"x":0.125,"y":3}\n',
    'JSON rows under a header': '[["y","x"],[-2000,1.5],[3,0.125]]',
    'JSON columns': '{"x":[1.5,0.125],"y":[-2000,3]}',
    'JSON records in a wrapper': '{"count":2,"rows":[{"x":1.5,"y":-2000},{"x":0.125,"y":3}]}',
  };
  for (const [form, contents] of Object.entries(SAME)) {
    it(`reads ${form}`, () =>
      expect(read(contents)).to.deep.equal({ numbers: [1.5, -2000, 0.125, 3], rowSize: 2 }));
  }

  for (const [what, text, request, numbers, rowSize] of [
    ['columns by number', 'a,b,c\nq,2,3', { columns: '3 2' }, [3, 2], 2],
    ['columns by number, with no header', '2,1\n4,3', { columns: '1 2' }, [2, 1, 4, 3], 2],
    ['years as names', 'a,2020\n1,2', { columns: '2020' }, [2], 1],
    ['names with spaces', 'a b,c d\n1,2', { columns: 'c d, A_B' }, [2, 1], 2],
    ['one name with a space', 'a b,c d\n1,2', { columns: 'c d' }, [2], 1],
    ['all columns', 'Title\nred,green\n1,2', {}, [1, 2], 2],
    ['a bare list', '1,2,3,4,5,6', {}, [1, 2, 3, 4, 5, 6], undefined],
    ['one column with decimal commas', 'x\n1,5\n2,25', { columns: 'x' }, [1.5, 2.25], 1],
    [
      'a stated decimal mark',
      'x;y\n1,250;2.500',
      { columns: 'x y', decimal: 'comma' },
      [1.25, 2500],
      2,
    ],
    ['missing cells', 'x,y\n,NA\n1', { columns: 'x y', missing: '9' }, [9, 9, 1, 9], 2],
    [
      'skipped cells',
      'x,c\n1,\n,red',
      { columns: 'x c', missing: 'skip' },
      [1, NaN, NaN, NaN, NaN, NaN, 1, 0, 0, 1],
      5,
    ],
    [
      'a colour for a missing one',
      'x,c\n1,red\n2,',
      { columns: 'c', missing: 'blue' },
      [1, 0, 0, 1, 0, 0, 1, 1],
      4,
    ],
    [
      'colours in JSON',
      '[{"c":"#f00"},{"c":"blue"}]',
      { columns: 'c' },
      [1, 0, 0, 1, 0, 0, 1, 1],
      4,
    ],
    ['leading zeros', 'x,y\n007,1', { columns: 'x y' }, [7, 1], 2],
    ['a header alone', 'x,y\n', { columns: 'x y' }, [], undefined],
    ['an empty JSON list', '[]', { columns: 'x y' }, [], undefined],
    [
      'GeoJSON',
      '{"type":"FeatureCollection","features":[{"geometry":{"coordinates":[1,2]},"properties":{"size":3}}]}',
      { columns: 'geometry.coordinates properties.size' },
      [1, 2, 3],
      3,
    ],
  ] as [string, string, Request, number[], number][]) {
    it(`reads ${what}`, () => expect(read(text, request)).to.deep.equal({ numbers, rowSize }));
  }

  for (const [text, message] of [
    ['Title\n\nx,y\n1,2\n3,4o', 'row 5, column 2 ("y"): expected a number, found "4o".'],
    ['x,y\n1,2\n3', 'row 3, column 2 ("y"): expected a number, found nothing. Fill it in'],
    ['\n', 'expected a table, and found nothing'],
    ['x,y\n1,Infinity', 'found "Infinity"'],
    ['x;y\n1,250;2', '"1,250" may be 1250 or 1.25. Add decimal='],
    ['x;y\n1.250;2', '"1.250" may be 1.25 or 1250'],
    ['name,x,y\na,1,2\nb,c,1,2\nd,1,2', 'row 3 has 4 cells, and the header has 3'],
    ['x,y,note\n1,2,"open\n3,4,b', 'row 2: a quotation mark'],
    ['Title\nxx,y\n1,2', 'there is no column "x". Choose from: xx, y.'],
    ['x,y,x\n1,2,3', 'columns 1 and 3 are all called "x"'],
    ['[{"x":1,"y":2},{"x":true,"y":{}}]', 'row 2, column "y": expected a number'],
    ['[{"x":1,"y":2},{"x":[1,2],"y":2}]', 'row 2, column "x": it gives 2 numbers'],
    ['{"x":[1,2],"y":[1]}', 'row 2, column "y"'],
    ['[{"x":1,]', 'it is not JSON'],
    ['PK\x03\x04\0', 'Save the sheet as CSV'],
  ]) {
    it(`refuses ${JSON.stringify(text)}`, () => expect(() => read(text)).to.throw(message));
  }

  for (const text of [
    'Towns\n\nname;zip;x\nAa;1;2\n\n"B; b";00501;2,5',
    '[{"x":2},{"name":"B; b","zip":"00501","x":2.5}]',
    '[["name","zip","x"],["Aa",1,2],["B; b","00501",2.5]]',
    '{"name":["Aa","B; b"],"zip":[1,"00501"],"x":[2,2.5]}',
  ]) {
    it(`gives a whole row of ${JSON.stringify(text)}`, () => {
      const file = new DataFile(text);
      const table = openTable(file, guessFormat(file), { columns: 'x' });
      expect(table.record(1)).to.deep.equal({ name: 'B; b', zip: '00501', x: 2.5 });
    });
  }

  it('reads back any numbers beside any text', () => {
    const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    const rows = fc.array(
      fc.tuple(fc.string({ unit: fc.constantFrom(...'ab,;"\n\t ') }), number, number),
    );
    fc.assert(
      fc.property(rows, fc.boolean(), (rows, isEuropean) => {
        const spell = (cell) =>
          isEuropean && typeof cell === 'number' ? `${cell}`.replace('.', ',') : cell;
        const table = [['note', 'x', 'y'], ...rows.map((row) => row.map(spell))];
        const text = isEuropean ? dsvFormat(';').formatRows(table) : csvFormatRows(table);
        const { numbers } = read(text, { columns: 'x y', decimal: isEuropean ? 'comma' : 'point' });
        expect(numbers).to.deep.equal(rows.flatMap(([, x, y]) => [x, y]));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
