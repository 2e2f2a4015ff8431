import { expect } from 'chai';
import { readTable } from '../../../../test/support/tables.js';
import type { Request } from './cells.js';

const datesOf = (cells: string[], request?: Request) =>
  readTable(`t;x\n${cells.map((cell) => `${cell};1`).join('\n')}`, {
    columns: 't',
    ...request,
  }).numbers.map((moment) => new Date(moment).toISOString().replace(/(T00:00)?:00\.000Z/, ''));

describe('dates in a table', () => {
  for (const [expected, spellings] of Object.entries({
    '2024-01-31':
      '2024-01-31|2024/1/31|31.01.2024|31. 1. 2024|1/31/24|31/01/2024|31-01-2024|31-Jan-24|31JAN2024|31st January 2024|Jan 31, 2024|Wednesday, January 31, 2024|2024年1月31日',
    '2024-04-01': '2024-04|04/2024|Apr 2024|Apr-24|2024-Q2|Q2 2024|01.04.2024',
    '2024-01-31T13:05':
      '2024-01-31T13:05|2024-01-31 13:05:00Z|2024-01-31T18:35:00+05:30|2024-01-31 08:05-05|1/31/2024 1:05 PM|Wed, 31 Jan 2024 13:05:00 GMT|Wed Jan 31 2024 14:05:00 GMT+0100 (CET)',
    '2024-01-31T00:05:07.250Z': '2024-01-31T00:05:07.25|1/31/2024 12:05:07.250 am',
    '0050-03-04': '0050-03-04',
    '1950-12-31': '12/31/50',
  })) {
    for (const spelling of spellings.split('|'))
      it(`reads ${spelling}`, () => expect(datesOf([spelling])).to.deep.equal([expected]));
  }

  it("takes the order of day and month from the column's other dates, or from date-order", () => {
    expect(datesOf(['01/02/2024', '13/02/2024'])[0]).to.equal('2024-02-01');
    expect(datesOf(['01/02/2024', '02/13/2024'])[0]).to.equal('2024-01-02');
    expect(datesOf(['01/01/2024'])).to.deep.equal(['2024-01-01']);
    expect(datesOf(['01/02/03'], { dateOrder: 'mdy' })).to.deep.equal(['2003-01-02']);
    expect(datesOf(['01/02/03'], { dateOrder: 'ymd' })).to.deep.equal(['2001-02-03']);
  });

  it('takes a date for an empty cell', () =>
    expect(datesOf(['NA', '2024-01-31'], { missing: '2000-01-01' })[0]).to.equal('2000-01-01'));

  for (const [cells, message, request] of [
    [
      ['01/01/2024', '01/02/2024'],
      'row 3, column 1 ("t"): "01/02/2024" may be 2024-02-01 or 2024-01-02. Add date-order="dmy" or date-order="mdy".',
    ],
    [['24-01-31'], 'date-order="ymd"'],
    [['13/01/2024', '01/13/2024'], 'the other way round from "13/01/2024" in row 2'],
    [['13/01/2024'], 'does not fit date-order', { dateOrder: 'mdy' }],
    [['2024-02-28', '2024-02-30'], 'expected a date, found "2024-02-30"'],
    [['2024-02-28', '2024-02-28 25:00'], 'expected a date'],
    [['2024-02-28', '45000'], 'expected a date, found "45000"'],
    [['1,5', '01.05.2024'], 'expected a number, found "01.05.2024"'],
  ] as [string[], string, Request?][]) {
    it(`refuses ${cells.join(' and ')}`, () =>
      expect(() => datesOf(cells, request)).to.throw(message));
  }
});
