import { quote } from '../diagnostics/mistake.js';
import { flatNumbers, isTypedArray } from '../values/number-lists.js';
import {
  badCell,
  badFile,
  Collector,
  findColumn,
  isMissing,
  type Request,
  type Selection,
  splitColumns,
} from './cells.js';

type Fields = Record<string, unknown>;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || isTypedArray(value);
const isRecord = (value: unknown): value is Fields => value instanceof Object && !isList(value);

/** JSON, or one JSON value on each line. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(
      /^\s*\{.*\}\s*\n\s*\{/.test(text) ? `[${text.trim().replace(/\s*\n\s*/g, ',\n')}]` : text,
    );
  } catch (error) {
    throw badFile(`it is not JSON. ${(error as Error).message}`);
  }
}

/** The ways to a record's values, as in `geometry.coordinates`, each as its keys. */
const pathsOf = (record: unknown, depth = 0): string[][] =>
  isRecord(record) && depth < 4
    ? Object.keys(record).flatMap((key) =>
        pathsOf(record[key], depth + 1).map((rest) => [key, ...rest]),
      )
    : [[]];

function valueAt(value: unknown, path: readonly string[]): unknown {
  for (const key of path) value = (value as Fields | undefined)?.[key];
  return value;
}

/** Rows that are records or lists, or a record of columns. Either may stand inside another record. */
function tableIn(json: unknown, columns = '') {
  const names = splitColumns(columns);
  const inner =
    isRecord(json) && Object.values(json).filter((each) => isList(each) && isRecord(each[0]));
  if (inner && inner.length === 1) json = inner[0];
  const rows = (isList(json) ? json : [json]) as unknown[];
  const sample = Array.from(rows.slice(0, 100));
  const [first] = sample;
  const hasHeader = Array.isArray(first) && first.every((cell) => typeof cell === 'string');
  const paths: string[][] = isList(first)
    ? Array.from(first, (_, i) => [`${i}`])
    : [
        ...new Map(
          sample.flatMap((row) => pathsOf(row)).map((path) => [path.join('.'), path]),
        ).values(),
      ];
  const known = paths.map((path, i) =>
    hasHeader ? (first[i] as string) : isList(first) ? `${i + 1}` : path.join('.'),
  );
  if (!columns) throw badFile(`expected columns="…" to choose among ${quote(known.join(', '))}.`);
  const chosen = rows.length ? names.map((name) => paths[findColumn(name, known)]) : [];
  if (isList(json)) {
    const cell = (row: number, i: number) => valueAt(rows[row], chosen[i]);
    return { names, start: +hasHeader, end: rows.length, cell };
  }
  const lists = chosen
    .map((path) => valueAt(json, path))
    .map((each) => (isList(each) ? each : [each]));
  const end = Math.max(...lists.map(({ length }) => length));
  return { names, start: 0, end, cell: (row: number, i: number) => lists[i][row], mayBeFlat: true };
}

/** The numbers in some fields of JSON, row by row. A field may hold a list, as coordinates do. */
export function jsonColumns(json: unknown, { columns, missing, readWord }: Request): Selection {
  const { names, start, end, cell, mayBeFlat } = tableIn(json, columns);
  const labels = names.map(quote);
  const collector = new Collector(labels, end);
  for (let row = start; row < end; row++) {
    for (let i = 0; i < names.length; i++) {
      const found = cell(row, i);
      let value: number | ArrayLike<number> | undefined;
      try {
        if (Number.isFinite(found)) value = found as number;
        else value = isMissing(found) ? missing : flatNumbers(found, readWord);
      } catch {
        // It is reported below, with its place.
      }
      if (value === undefined) throw badCell(row + 1, labels[i], 'a number', found);
      collector.add(row + 1, i, value);
    }
  }
  const { numbers, rowSize } = collector.selection;
  // One list of plain numbers, such as a mesh's positions, has no rows of its own.
  return { numbers, rowSize: mayBeFlat && rowSize === 1 ? undefined : rowSize };
}
