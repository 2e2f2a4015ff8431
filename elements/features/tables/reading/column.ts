import { numberFrom } from '../../../../src/index.js';
import { isMissing, type Request, type Table } from './cells.js';
import { dateIn, type DateOrder, dateOrdersOf, isDate } from './dates.js';

/** One chosen column, with what stands in for its empty cells. */
export class Column {
  readonly skips: boolean;
  private readonly standIn?: string;
  /** Whether its first cell that is not empty is a date. All others must then be dates too. */
  readonly holdsDates: boolean;
  private orders?: readonly DateOrder[];

  constructor(
    readonly table: Table,
    readonly index: number,
    { missing = '', dateOrder }: Request,
  ) {
    this.skips = /^skip$/i.test(`${missing}`);
    this.standIn = (!this.skips && `${missing}`) || undefined;
    this.orders = dateOrder && [dateOrder];
    let row = 0;
    while (row < table.length && isMissing(table.raw(row, index))) row++;
    this.holdsDates = row < table.length && isDate(table.raw(row, index));
  }

  /** The ways in which its dates may be read, which all give the same. */
  get dateOrders(): readonly DateOrder[] {
    return (this.orders ??= dateOrdersOf(this.table, this.index));
  }

  /** The cell as a name, or nothing for an empty one. "NA" and "None" are good names. */
  name(row: number): unknown {
    const cell = this.table.raw(row, this.index);
    return (cell ?? '') === '' ? this.standIn : cell;
  }

  /** The cell's number, with a date as its milliseconds. Any other is left as it is, and an empty one gives nothing. */
  value(row: number): unknown {
    const { table, index, standIn, holdsDates } = this;
    const cell = holdsDates ? table.raw(row, index) : table.cell(row, index);
    if (typeof cell === 'number' && !holdsDates && !Number.isNaN(cell)) return cell;
    if (isMissing(cell)) {
      if (standIn === undefined) return undefined;
      return (
        numberFrom(standIn) ??
        (holdsDates ? dateIn(this.dateOrders, standIn) : undefined) ??
        standIn
      );
    }
    if (holdsDates) return dateIn(this.dateOrders, cell) ?? String(cell);
    const word = typeof cell === 'object' ? '' : `${cell as string}`.toLowerCase();
    return word === 'true' ? 1 : word === 'false' ? 0 : cell;
  }
}
