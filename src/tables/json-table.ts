import { quote } from '../diagnostics/mistake.js';
import { flatNumbers, isTypedArray } from '../values/number-lists.js';
import { badFile, findColumn, isMissing, recordOf, splitColumns, type Table } from './cells.js';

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

/** A field may hold a list, as coordinates do, or numbers as text. Anything else is left as it is. */
function cellFrom(field: unknown): unknown {
  if (Number.isFinite(field) || isMissing(field)) return field;
  // Words are common, and a throw for each would be slow.
  if (typeof field === 'string' && /^[#\p{L}]/u.test(field)) return field;
  try {
    const numbers = flatNumbers(field);
    return numbers.length === 1 ? numbers[0] : numbers;
  } catch {
    return field;
  }
}

/** Rows that are records or lists, or a record of columns. Either may stand inside another record. */
export function jsonTable(json: unknown, columns = ''): Table {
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
  const labels = names.map(quote);
  if (isList(json)) {
    const start = +hasHeader;
    return {
      labels,
      length: rows.length - start,
      isList: false,
      cell: (row, column) => cellFrom(valueAt(rows[start + row], chosen[column])),
      record: (row) =>
        hasHeader ? recordOf(known, (i) => valueAt(rows[start + row], paths[i])) : rows[row],
      rowNumber: (row) => start + row + 1,
    };
  }
  const listAt = (path: string[]) => {
    const field = valueAt(json, path);
    return isList(field) ? field : [field];
  };
  const lists = chosen.map(listAt);
  return {
    labels,
    length: Math.max(...lists.map(({ length }) => length)),
    // Such as a mesh's positions.
    isList: lists.length === 1 && !isList(lists[0][0]) && typeof cellFrom(lists[0][0]) !== 'string',
    cell: (row, column) => cellFrom(lists[column][row]),
    record: (row) => recordOf(known, (i) => listAt(paths[i])[row]),
    rowNumber: (row) => row + 1,
  };
}
