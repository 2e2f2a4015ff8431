import { expect } from 'chai';
import { readTable } from '../../../../test/support/tables.js';
import type { Request } from './cells.js';
import { Sheet } from './sheet.js';

type Case = [what: string, text: string, request: Request | string, expected: number[] | string];

/** Each case gives numbers and no warning, or an error with these words. */
function check(cases: Case[]): void {
  for (const [what, text, asked, expected] of cases) {
    const read = () => readTable(text, typeof asked === 'string' ? { columns: asked } : asked);
    if (typeof expected === 'string') it(`explains ${what}`, () => expect(read).to.throw(expected));
    else
      it(`reads ${what}`, () => expect(read()).to.deep.include({ numbers: expected, notes: '' }));
  }
}

describe("a table's header", () => {
  const YEARS = 'country,1990,2000\nA,1,2\nB,3,4';
  check([
    [
      'a first row with gaps',
      'x,y,r\n,,3\n20,20,6',
      { columns: '1 2', missing: 0 },
      [0, 0, 20, 20],
    ],
    ['a gap with no header', ',,3\n20,20,6', { columns: '1 2', missing: 0 }, [0, 0, 20, 20]],
    ['a first row of NA', 'x,y\nNA,NA\n1,2', { columns: '1', missing: 0 }, [0, 1]],
    ['a typo in the first row', 'x,y\n1o,2\n3,4', '1', 'row 2, column 1 ("x")'],
    ['a typo with no header', '1o,2\n3,4\n5,6', '1', 'found "1o"'],
    ['a typo in the only column', 'x\n1o\n3\n4', '1', 'found "1o"'],
    ['a typo beside a name', 'A,1o\nB,2\nC,3', '2', 'found "1o"'],
    ['a first row of typos', 'x,y\nab,cd\n3,4', '1', 'found "ab"'],
    ['words among the data', '1,2\n3,4\nab,cd\n5,6\n7,8', '1', 'found "ab"'],
    ['years by number', YEARS, '2 3', [1, 2, 3, 4]],
    ['years by name', YEARS, '2000', [2, 4]],
    ['years under titles', `Source,Bank\n\n${YEARS}`, '2', [1, 3]],
    ['years as data', 'A,1990,2000\nB,1985,2003', '2', [1990, 1985]],
    ['years that may be data', 'A,1990,2000\nB,1500,2600', '2', 'header="1" or header="none"'],
    ['a stated header', 'A,10,20\nB,1,2', { columns: '2', header: 1 }, [1]],
    ['a stated lack of one', YEARS, { columns: '2', header: 'none' }, [1990, 1, 3]],
    ['names in a row of data', 'size,10,20\nB,1,2', '10', 'add header="1" to each buffer'],
    ['classes as names', 'place,0-17,18-64,65+\nA,1,2,3', '2 4', [1, 3]],
    ['names that look like styles', 'Mark,var(x)\n1,2', '1 2', [1, 2]],
    ['dates as names', 'place,1/22/20,1/23/20\nA,1,2', '2 3', [1, 2]],
    ['a title with no header', 'Points\n1,2,3\n4,5,6', '1', [1, 4]],
    ['a padded title', 'Points,,\n,,\nx,y,z\n1,2,3', '1', [1]],
    ['groups of columns', ',Place,\nname,x,y\nA,1,2', '2 3', [1, 2]],
    ['settings above the header', 'Rate,100\n\nname,x\nA,1\nB,2', 'x', [1, 2]],
    ['colours with no header', 'red\nblue', '1', [1, 0, 0, 1, 0, 0, 1, 1]],
    ['an index with no name', ',x,y\n0,5,6\n1,7,8', {}, [5, 6, 7, 8]],
    ['an index beside one column', '"","x"\n"1",5\n"2",7', {}, [5, 7]],
    ['counted columns', ',0,1\n0,5,6\n1,7,8', {}, [5, 6, 7, 8]],
    ['fractions with no name', ',y\n0.5,6\n1.5,8', {}, 'may be an index or data'],
    ['JSON lists of text', '[["1","2"],["3","4"]]', '1 2', [1, 2, 3, 4]],
    ['JSON lists under years', '[["country",1990,2000],["A",1,2]]', '2 3', [1, 2]],
    ['JSON lists with names', '[["A",5],["B",6]]', '2', [5, 6]],
  ]);

  it('finds a field that only a late record has', () => {
    const records = Array.from({ length: 150 }, (_, i) => (i < 149 ? { x: 1 } : { y: 2 }));
    const { numbers } = readTable(JSON.stringify(records), { columns: 'y', missing: 0 });
    expect(numbers.slice(-2)).to.deep.equal([0, 2]);
  });
});

describe("a table's cells", () => {
  check([
    ['a quoted first cell', '"a",10,25', '2', [10]],
    ['quoted names', '"a",10,25\n"b",30,45', '2 3', [10, 25, 30, 45]],
    ['padding round quotes', 'name , x\n "a, b" , 1\n"c" ,2', 'x', [1, 2]],
    ['text after quotes', 'name,x\n"Weird Al" Y,1\nb,2', 'x', [1, 2]],
    ['undoubled quotes', 'name,x\n"a, "b" c",1\nb,2', 'x', 'row 2: a quotation mark'],
    ['lists in a column', 'id,tags,x\n1,3;4;5,6\n2,7;8;9,10', 'x', [6, 10]],
    ['indented rows', '\n\t\tx,y\n\t\t1,2\n\t', 'y', [2]],
    ['savetxt', '1.000000000000000000e+00 -2.5e+00\n3.0e+00 4.0e+00\n', {}, [1, -2.5, 3, 4]],
    ['savetxt with a header', '# x y\n1.0e+00 2.0e+00\n', 'y x', [2, 1]],
    [
      'savetxt with commas',
      '# Run 5\n# x,y\n1.0e+00,2.0e+00\n3,nan',
      { columns: 'x y', missing: 0 },
      [1, 2, 3, 0],
    ],
    ['write.table', '"n" "x"\n"1" "a b" 1.5\n"2" "say \\"hi\\"" 2\n', 'x', [1.5, 2]],
    ['write.table with all columns', '"x" "y"\n"1" 5 6\n"2" 7 8\n', {}, [5, 6, 7, 8]],
    ['write.table of one column', '"x"\n"1" 100\n"2" 200\n', 'x', [100, 200]],
    ['write.table with tabs', 'x\ty\nFiat\t1\t2\nSaab\t3\t4', 'x y', [1, 2, 3, 4]],
    ['write.table with decimal commas', '"x" "y"\n"1" 1,5 2,5\n"2" 3,5 4', 'y', [2.5, 4]],
    ['aligned columns', '   x     y\n 100   200\n   3\t    4 ', 'x y', [100, 200, 3, 4]],
    ['a gap between spaces', 'x y z\n1 2 3\n4   6\n7 8 9', 'y', 'row 3 has 2 cells'],
    ['stray decimal commas', 'x,y\n7,5,2\n8,5,3', 'x y', 'row 2 has 3 cells'],
    ['a stray comma with no header', 'A,1,2\nB, Inc,3,4\nC,5,6', '3', 'row 2 has 4 cells'],
    ['one column with a title', 'Points\n10,25\n30,40', '1 2', 'delimiter="none"'],
    ['a stated delimiter', 'Points\n10,25\n30,40', { columns: '2', delimiter: 'comma' }, [25, 40]],
    ['a name that starts with #', 'name,x\n# 1 Hits,1\n# later, maybe, no\n#tag,2', 'x', [1, 2]],
    ['such a name with no header', '# 1 Hits,1,2\nB,3,4\nC,5,6', '2', [1, 3, 5]],
    ['a row that is commented out', 'x,y\n1,2\n# 3,4\n#7,8\n5,6', 'y', [2, 6]],
    ['a column called #', '#,x\n1,5\n2,6', '# x', [1, 5, 2, 6]],
    ['a company called Total', 'name,x,y\nBP,1,2\nShell,3,4\nTotal,5,9', 'x', [1, 3, 5]],
    ['one sum by chance', 'name,x,y\nBP,1,2\nShell,3,4\nTotal,4,9', 'x', [1, 3, 4]],
  ]);

  for (const [text, note] of [
    ['n,x,y\na,1,2\nb,3,4\nTotal,4,6', '1 row is left out as the totals (row 4).'],
    ['n;x;y\nGesamt;4;1.000,5\na;1;0,5\nb;3;1.000', 'as the totals (row 2).'],
    ['n,x,y\na,1,33.3%\nb,3,66.6%\nTotal,4,100%', 'as the totals'],
    ['n,x,y\na,1,2\nb,3,4\n\nSource: us\nMay 2024', '2 rows are left out as notes'],
    ['n,x,y\na,1,2\n# c,,\nb,3,4', '1 row is left out as a comment (row 3).'],
  ]) {
    it(`says what it leaves out of ${JSON.stringify(text)}`, () => {
      const { numbers, notes } = readTable(text, { columns: 'x' });
      expect(numbers).to.deep.equal([1, 3]);
      expect(notes).to.contain(note);
    });
  }
});

describe("a table's numbers", () => {
  check([
    ['percentages', 'x,y\n12%,-0.7 %\n"1,200.5%",7%', 'x y', [0.12, -0.007, 12.005, 0.07]],
    ['brackets', 'n,x\na,"(1,200)"\nb,($5)', 'x', [-1200, -5]],
    [
      'other spellings',
      'n;x\na;R$ 5\nb;1,23,456.5\nc;2.50-\nd;\uff11\uff12\ne;TRUE',
      'x',
      [5, 123456.5, -2.5, 12, 1],
    ],
    ['a point beside unused commas', 'x,note\n1.234,"1,5"', 'x', [1.234]],
    ['a point beside unused points', 'x;version\n1.234;1.5', 'x', 'may be 1.234 or 1234'],
    ['a point beside unused commas, between tabs', 'x\tnote\n1.234\t1,5', 'x', 'may be'],
    ['points between millions', 'x,y\n1.234,1\n1.234.567,2', 'x', [1234, 1234567]],
    ['a mark for each column', 'x;y\n1.234;1,234\n1.5;1,5', 'x y', [1.234, 1.234, 1.5, 1.5]],
    ['a column with both marks', 'x;n\n1.234;a\n1.5;b\n1,5;c', 'x', 'may be'],
    [
      'numbers as text in JSON',
      '[{"x":"1,200.5"},{"x":"12%"},{"x":"3,400"}]',
      'x',
      [1200.5, 0.12, 3400],
    ],
    ['failed formulas', 'x,y\n#DIV/0!,#NAME?\n1,2', { columns: 'x y', missing: 0 }, [0, 0, 1, 2]],
    ['binary digits', 'x,y\n1,2\n0b1,2', 'x', 'found "0b1"'],
  ]);

  it('reads each cell of a wide table a few times, however wide it is', () => {
    const readsFor = (width: number) => {
      const line = (cell: (place: number) => string) =>
        Array.from({ length: width }, (_, place) => cell(place)).join(';');
      const text = `${line((place) => `c${place}`)}\n${line(() => '1,250')}\n${line((place) => (place ? '2' : '2,5'))}`;
      const { cell } = Sheet.prototype;
      let reads = 0;
      Sheet.prototype.cell = function (row, column) {
        reads++;
        return cell.call(this, row, column);
      };
      try {
        expect(readTable(text).numbers[width - 1]).to.equal(1.25);
      } finally {
        Sheet.prototype.cell = cell;
      }
      return reads;
    };
    expect(readsFor(2000)).to.be.below(readsFor(200) * 11);
  });
});

describe("a table's rows", () => {
  for (const text of ['Town Name,East (km)\nA,5', '[{"Town Name":"A","East (km)":5}]']) {
    it(`answer to the names in columns, in ${JSON.stringify(text)}`, () => {
      const row: any = readTable(text, { columns: 'east_(KM)' }).table.record(0);
      expect(row['east_(KM)']).to.equal(5);
      expect(row).to.deep.equal({ 'Town Name': 'A', 'East (km)': 5 });
    });
  }

  it('keep long ids, quoted text and both of two columns with one name', () => {
    const { table } = readTable('id,a,a,x\n12345678901234567891,"5"" \\""",q,1', { columns: 'x' });
    expect(table.record(0)).to.deep.equal({
      id: '12345678901234567891',
      a: '5" \\"',
      'a 3': 'q',
      x: 1,
    });
  });
});

describe("a table's encoding", () => {
  const bytesOf = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const WESTERN = bytesOf('town;H\xf6he\nK\xf6ln;5 \x80');
  const wide = (text: string) => bytesOf([...text].map((letter) => `\0${letter}`).join(''));

  it('is UTF-8 unless it is named', () => {
    expect(() => readTable(WESTERN, { columns: '2' })).to.throw(
      /not UTF-8.*encoding="windows-1252"/,
    );
    const { table } = readTable(WESTERN, { columns: 'Höhe', encoding: 'windows-1252' });
    expect(table.record(0)).to.deep.equal({ town: 'Köln', Höhe: 5 });
    expect(() => readTable(WESTERN, { encoding: 'ansi' })).to.throw('found "ansi"');
  });

  it('follows a byte-order mark before its name', () => {
    const marked = Uint8Array.of(0xfe, 0xff, ...wide('x,y\n1,2'));
    expect(readTable(marked, { encoding: 'latin1' }).numbers).to.deep.equal([1, 2]);
    expect(() => readTable(wide('x,y\n1,2'))).to.throw('encoding=');
    expect(readTable(wide('x,y\n1,2'), { encoding: 'utf-16be' }).numbers).to.deep.equal([1, 2]);
  });
});
