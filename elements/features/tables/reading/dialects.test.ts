import { expect } from 'chai';
import fc from 'fast-check';
import { Mistake } from '../../../../src/diagnostics/mistake.js';
import { readTable } from '../../../../test/support/tables.js';

const NAMES = [
  'Oslo',
  'New York',
  'Smith, J',
  'a;b',
  '5" disc',
  '# 1 Hits',
  'Total',
  'two\nlines',
  'x|y',
  'Area 51',
];

const tables = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|', ' '),
  decimal: fc.constantFrom('.', ','),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  quotesText: fc.boolean(),
  isPadded: fc.boolean(),
  isGrouped: fc.boolean(),
  header: fc.constantFrom('words', 'years', 'none'),
  preamble: fc.constantFrom('', '', 'Survey\n', 'Survey\n\n', '# Made by hand, in 2024\n'),
  hasNames: fc.boolean(),
  width: fc.integer({ min: 1, max: 4 }),
  rows: fc.array(
    fc.record({
      name: fc.constantFrom(...NAMES),
      cells: fc.array(
        fc.option(
          fc.tuple(fc.integer({ min: -99_999, max: 99_999 }), fc.constantFrom(1, 10, 100, 1000)),
          { freq: 8 },
        ),
        { minLength: 4, maxLength: 4 },
      ),
    }),
    { minLength: 2, maxLength: 12 },
  ),
});
type Dialect = typeof tables extends fc.Arbitrary<infer T> ? T : never;

/** The file, its numbers column by column, and the names of those columns. */
function write(dialect: Dialect) {
  const { delimiter, decimal, width, hasNames, header } = dialect;
  const quoted = (cell: string, isText: boolean) =>
    (isText && dialect.quotesText) || cell.includes(delimiter) || /["\n]/.test(cell)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const spell = (value: number) =>
    Number.isNaN(value)
      ? delimiter === ' ' || width === 1
        ? 'NA'
        : ''
      : value.toLocaleString(decimal === '.' ? 'en' : 'de', { useGrouping: dialect.isGrouped });
  const values = dialect.rows.map(({ cells }, row) =>
    // A row with nothing in it would be a blank one.
    cells
      .slice(0, width)
      .map((cell, i) => (cell ? cell[0] / cell[1] : i === row % width ? 7 : NaN)),
  );
  const names = values[0].map((_, i) => (header === 'years' ? `${1990 + i * 10}` : 'xyzw'[i]));
  const line = (name: string, cells: string[], isText = false) =>
    [...(hasNames ? [quoted(name, true)] : []), ...cells.map((cell) => quoted(cell, isText))].join(
      dialect.isPadded ? `${delimiter} ` : delimiter,
    );
  const lines = values.map((cells, row) => line(dialect.rows[row].name, cells.map(spell)));
  if (header !== 'none') lines.unshift(line('name', names, true));
  const columns = names.map((_, i) => values.map((cells) => cells[i]));
  return { text: dialect.preamble + lines.join(dialect.lineEnd), columns, names };
}

describe('tables in random dialects', () => {
  it('give each column whole, by name and by number, or an error that names a way out', () => {
    let [read, refused] = [0, 0];
    fc.assert(
      fc.property(tables, (dialect) => {
        const { header, hasNames, width, delimiter } = dialect;
        // Nothing tells a lone year from data, or rows like "1,5" and "Oslo 1,5" from two cells.
        fc.pre(header === 'words' || hasNames || width > 1);
        fc.pre(header === 'words' || delimiter !== ' ' || dialect.decimal === '.');
        const { text, columns, names } = write(dialect);
        // "1.234" is a decimal unless the file shows otherwise, so one that groups with points says so.
        const decimal = dialect.isGrouped && dialect.decimal === ',' ? 'comma' : undefined;
        columns.forEach((expected, i) => {
          const byNumber = `${i + 1 + +dialect.hasNames}`;
          for (const asked of dialect.header === 'none' ? [byNumber] : [byNumber, names[i]]) {
            try {
              const { numbers, notes } = readTable(text, {
                columns: asked,
                missing: 'skip',
                decimal,
              });
              if (!notes.includes('left out'))
                expect(numbers, `${asked} of\n${text}\n`).to.deep.equal(expected);
              read++;
            } catch (thrown) {
              if (!(thrown instanceof Mistake)) throw thrown;
              expect(thrown.message, text).to.match(/(header|decimal|delimiter)="/);
              refused++;
            }
          }
        });
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(refused).to.be.below(read / 4);
  });
});
