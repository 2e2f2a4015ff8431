import { flatNumbers, isTypedArray, quote } from '../../../../src/index.js';
import { badFile, placeOf, type Request, type Table } from './cells.js';
import { ColumnNames, placesIn, recordOf, withAliases } from './columns.js';
import { Body, findHeader, type Start, statedStart } from './header.js';
import { NumberCells } from './number-cells.js';

type Fields = Record<string, unknown>;
type Path = readonly string[];

/** So many rows show a table's fields, unless one that is asked for is not among them. */
const SAMPLE_ROWS = 100;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || isTypedArray(value);
const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !isList(value) && !(value instanceof Date);

/** JSON, or one JSON value on each line. */
export function parseJson(text: string): unknown {
  const [first, second = ''] = text.trimStart().split(/[\r\n]+/, 2);
  const isLines = /^(\{.*\}|\[.*\])$/s.test(first.trim()) && second.trim()[0] === first[0];
  try {
    if (!isLines) return JSON.parse(text);
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
    return JSON.parse(`[${lines.join(',\n')}]`);
  } catch (error) {
    throw badFile(`it is not JSON. ${(error as Error).message}`);
  }
}

/** The ways to a record's values, as in `geometry.coordinates`, each as its keys. */
const pathsOf = (record: unknown, depth = 0): Path[] =>
  isRecord(record) && depth < 4
    ? Object.keys(record).flatMap((key) =>
        pathsOf(record[key], depth + 1).map((rest) => [key, ...rest]),
      )
    : [[]];

function valueAt(value: unknown, path: Path): unknown {
  for (const key of path) value = (value as Fields | undefined)?.[key];
  return value;
}

/** A field may hold a list, as coordinates do, also as text. Anything else is left as it is. */
function listFrom(field: unknown): unknown {
  if (typeof field === 'bigint') return Number(field);
  // Words and dates are common, and a throw for each would be slow.
  const isSpelt = typeof field === 'string' && /^[[(]?[-+.\d][^:/]*[\s,;][^:/]*$/.test(field);
  if (!isSpelt && !isList(field)) return field;
  try {
    const numbers = flatNumbers(field);
    return numbers.length === 1 ? numbers[0] : numbers;
  } catch {
    return field;
  }
}

/** A table of any of JSON's shapes, before its columns are chosen. */
interface Shape {
  known: ColumnNames;
  /** How many rows the column at this place has. */
  lengthOf(place: number): number;
  fieldAt(row: number, place: number): unknown;
  record(row: number): unknown;
  /** Rows that are lists may have a header, and their columns have numbers. */
  lists?: Start;
}

/** Only the first of a list of lists can be a header. */
function startOf(rows: readonly ArrayLike<unknown>[], stated?: Request['header']): Start {
  const spell = (cell: unknown) =>
    typeof cell === 'object' ? (cell ? '0' : 'null') : `${cell as string}`;
  const head = rows
    .slice(0, Math.max(SAMPLE_ROWS, +stated! || 0))
    .map((cells, row) => ({ row, cells: Array.from(cells ?? [], spell) }));
  if (stated) return statedStart(head, stated);
  if (!Array.from(rows[0]).some((cell) => typeof cell === 'string')) return { start: 0 };
  const found = findHeader(head, new Body(head));
  return found.header?.row === 0 ? found : { start: 0 };
}

function listsShape(rows: readonly ArrayLike<unknown>[], stated?: Request['header']): Shape {
  const lists = startOf(rows, stated);
  const { start, header } = lists;
  const width = rows.reduce((most, cells) => Math.max(most, cells?.length ?? 0), 0);
  const names = header?.cells ?? Array.from({ length: width }, (_, place) => `${place + 1}`);
  const long = rows.findIndex((cells, row) => row >= start && cells?.length > names.length);
  if (long >= 0)
    throw badFile(
      `row ${long + 1} has ${rows[long].length} cells, and the header has ${names.length}.`,
    );
  const fieldAt = (row: number, place: number) => rows[start + row]?.[place];
  return {
    known: new ColumnNames(names),
    lengthOf: () => rows.length - start,
    fieldAt,
    record: (row) => (header ? recordOf(names, (place) => fieldAt(row, place)) : rows[start + row]),
    lists,
  };
}

function fieldsOf(records: readonly unknown[]): { known: ColumnNames; paths: Path[] } {
  const paths = new Map<string, Path>();
  for (const record of records) for (const path of pathsOf(record)) paths.set(path.join('.'), path);
  return { known: new ColumnNames([...paths.keys()]), paths: [...paths.values()] };
}

function recordsShape(rows: readonly unknown[], columns: string): Shape {
  const sampled = fieldsOf(rows.slice(0, SAMPLE_ROWS));
  const hasAll = sampled.known.split(columns).every((name) => sampled.known.has(name));
  const { known, paths } = hasAll ? sampled : fieldsOf(rows);
  return {
    known,
    lengthOf: () => rows.length,
    fieldAt: (row, place) => valueAt(rows[row], paths[place]),
    record: (row) => rows[row],
  };
}

function columnsShape(json: unknown): Shape {
  const { known, paths } = fieldsOf([json]);
  const lists = paths
    .map((path) => valueAt(json, path))
    .map((each) => (isList(each) ? each : [each]));
  return {
    known,
    lengthOf: (place) => lists[place].length,
    fieldAt: (row, place) => lists[place][row],
    record: (row) => recordOf(known.names, (place) => lists[place][row]),
  };
}

/** Rows that are records or lists, or a record of columns. Records may stand inside another record. */
export function jsonTable(json: unknown, { columns = '', header, decimal }: Request): Table {
  const inner =
    isRecord(json) && Object.values(json).filter((each) => isList(each) && isRecord(each[0]));
  if (inner && inner.length === 1) json = inner[0];
  const rows = isList(json)
    ? Array.isArray(json)
      ? (json as unknown[])
      : Array.from(json)
    : undefined;
  const shape = !rows
    ? columnsShape(json)
    : isList(rows[0])
      ? listsShape(rows as ArrayLike<unknown>[], header)
      : recordsShape(rows, columns);
  const { known, lists, fieldAt } = shape;
  if (!columns)
    throw badFile(`expected columns="…" to choose among ${quote(known.names.join(', '))}.`);

  const called = known.split(columns);
  const numbered = lists && placesIn(columns, known.names.length);
  if (numbered && lists.doubt) throw badFile(lists.doubt);
  const advice = lists && !lists.header ? ' If the first list is a header, add header="1".' : '';
  const places =
    numbered ?? called.map((name) => (rows?.length === 0 ? 0 : known.find(name, advice)));
  const length = places.reduce((most, place) => Math.max(most, shape.lengthOf(place)), 0);
  const cellAt = (row: number, place: number) => {
    const field = fieldAt(row, place);
    return typeof field === 'string' ? field.trim() : field;
  };
  const numbers = new NumberCells({
    length,
    cellAt,
    chosen: places,
    decimal,
    pointIsUsual: () => true,
  });
  const placers = places.map((_, column) => (row: number) => placeOf(table, row, column));
  const first = !rows && fieldAt(0, places[0]);
  const table: Table = {
    called: lists && !lists.header ? places.map(String) : called,
    labels: called.map(quote),
    length,
    // Such as a mesh's positions.
    isList: !rows && places.length === 1 && (typeof first === 'number' || first == null),
    notes: [],
    raw: (row, column) => cellAt(row, places[column]),
    cell(row, column) {
      const cell = numbers.read(row, places[column], placers[column]);
      return typeof cell === 'number' ? cell : listFrom(cell);
    },
    record(row) {
      const record = shape.record(row);
      if (!isRecord(record)) return record;
      return withAliases(record, called, (column) => fieldAt(row, places[column]));
    },
    rowNumber: (row) => (lists?.start ?? 0) + row + 1,
  };
  return table;
}
