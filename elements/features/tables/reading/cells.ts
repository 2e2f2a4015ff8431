import { Mistake } from '../../../../src/index.js';
import type { DateOrder } from './dates.js';
import type { DecimalMark } from './number-cells.js';

/** What an author asks of a file. */
export interface Request {
  /** As written. Left out, it means all of them. */
  columns?: string;
  encoding?: string;
  delimiter?: keyof typeof DELIMITERS;
  /** The header's row, counted from 1. */
  header?: number | 'none';
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
  /** What an empty cell stands for, or `skip`. */
  missing?: number | string;
}

/** Of two that fit a file alike the earlier wins, since the later may be part of a cell. */
export const DELIMITERS = { tab: '\t', semicolon: ';', bar: '|', comma: ',', space: ' ', none: '' };

/** The chosen columns of a file, whatever its format. Rows count from 0, without headers and blanks. */
export interface Table {
  /** What messages call each column. */
  labels: readonly string[];
  /** The key of each in a record: what `columns` calls it or, with no header, its place. */
  called: readonly string[];
  length: number;
  /** Numbers that merely stand in a list, and make no vertices by their rows. */
  isList: boolean;
  /** Sentences about rows that were left out, for a warning. */
  notes: readonly string[];
  /** As the file has it. */
  raw(row: number, column: number): unknown;
  /** A number wherever the cell spells one. */
  cell(row: number, column: number): unknown;
  /** The whole row, with the columns that were not chosen too. */
  record(row: number): unknown;
  /** The row's number in the file, as a spreadsheet counts. */
  rowNumber(row: number): number;
}

export const badFile = (message: string): Mistake => new Mistake('bad-file', message);

export const placeOf = (table: Table, row: number, column: number): string =>
  `row ${table.rowNumber(row)}, column ${table.labels[column]}`;

/** Ends a sentence that counts rows. */
export const firstAt = (count: number, row: number): string =>
  ` (${count > 1 ? 'the first is ' : ''}row ${row}).`;

/** The last is a spreadsheet's error, such as #DIV/0!. */
const MISSING =
  /^(|[-\u2013\u2014?]|\.{1,3}|#?n\/?a|n\.a\.|<na>|-?nan|nat|null|none|#[a-z/0]+[!?])$/i;

export const isMissing = (cell: unknown): boolean =>
  typeof cell === 'string' ? MISSING.test(cell.trim()) : cell == null || Number.isNaN(cell);
