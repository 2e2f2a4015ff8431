import { type BufferStore, Mistake, quote, restartIndex, suggest } from '../../../src/index.js';
import type { LinePoints } from './line-points.js';
import type { LineValues } from './line-values.js';
import type { SegmentTable } from './segment-table.js';

/** Vertices in the order in which they are joined. One that does not exist is a break. */
interface Order {
  length: number;
  at(i: number): number;
}

function orderOf({ count }: LinePoints, indices?: BufferStore): Order {
  if (!indices) return { length: count, at: (i) => i };
  const { data, length } = indices;
  const restart = restartIndex(data);
  return { length, at: (i) => (data[i] === restart ? Infinity : data[i]) };
}

/** Parts the vertices by what their rows hold in a column. */
function seriesOf(order: Order, column: string, { source }: BufferStore): Order[] {
  const rowOf = (vertex: number) => source?.record?.(vertex) as Record<string, unknown> | undefined;
  if (!order.length) return [];
  const first = rowOf(0);
  if (!first)
    throw new Mistake(
      'missing-value',
      'series names a column, and "position" has no table. Give that buffer a src and columns.',
    );
  const lists = new Map<unknown, number[]>();
  // A row of JSON may leave a column out, so any row may be the one to show that it exists.
  let exists = false;
  let list: number[] | undefined;
  for (let i = 0; i < order.length; i++) {
    const vertex = order.at(i);
    if (vertex !== Infinity) {
      const row = rowOf(vertex) ?? {};
      exists ||= Object.hasOwn(row, column);
      const name = row[column] instanceof Date ? +row[column] : row[column];
      list = lists.get(name);
      if (!list) lists.set(name, (list = []));
    }
    list?.push(vertex);
  }
  if (exists)
    return [...lists.values()].map((each) => ({ length: each.length, at: (i) => each[i] }));
  throw new Mistake(
    'bad-value',
    `series: the table has no column ${quote(column)}.${suggest(column, Object.keys(first))}`,
  );
}

function joinPairs(table: SegmentTable, points: LinePoints, order: Order): void {
  let from = -1;
  for (let i = 0; i < order.length; i++) {
    const vertex = order.at(i);
    // A restart begins a new pair. A missing point keeps its place in its own.
    if (vertex === Infinity) from = -1;
    else if (from < 0) from = vertex;
    else {
      if (points.has(from) && points.has(vertex)) table.add(from, vertex);
      from = -1;
    }
  }
}

function joinStrips(table: SegmentTable, points: LinePoints, order: Order, closes: boolean): void {
  const line: number[] = [];
  for (let i = 0; i <= order.length; i++) {
    const vertex = i < order.length ? order.at(i) : Infinity;
    if (points.has(vertex)) {
      // A repeated point has no direction to join by.
      if (!line.length || !points.coincide(line[line.length - 1], vertex)) line.push(vertex);
    } else if (line.length) {
      if (closes && points.coincide(line[0], line[line.length - 1])) line.pop();
      table.addLine(line, closes && line.length > 2);
      line.length = 0;
    }
  }
}

/** For each vertex, the first that lies in the same place. A mesh repeats those on its seams and creases. */
function weld(points: LinePoints): Uint32Array {
  const firsts = new Map<string, number>();
  return new Uint32Array(points.count).map((_, vertex) => {
    if (!points.areKnown) return vertex;
    const place = `${points.coordinate(vertex, 0)} ${points.coordinate(vertex, 1)} ${points.coordinate(vertex, 2)}`;
    if (!firsts.has(place)) firsts.set(place, vertex);
    return firsts.get(place)!;
  });
}

function joinEdges(table: SegmentTable, points: LinePoints, order: Order): void {
  const welded = weld(points);
  const seen = new Set<number>();
  const corners: number[] = [];
  for (let i = 0; i < order.length; i++) {
    if (order.at(i) === Infinity) corners.length = 0;
    else corners.push(order.at(i));
    if (corners.length < 3) continue;
    for (let k = 0; k < 3; k++) {
      const from = corners[k];
      const to = corners[(k + 1) % 3];
      const a = welded[from];
      const b = welded[to];
      const edge = Math.min(a, b) * points.count + Math.max(a, b);
      if (a === b || seen.has(edge) || !points.has(from) || !points.has(to)) continue;
      seen.add(edge);
      table.add(from, to);
    }
    corners.length = 0;
  }
}

/** Fills the table with the segments that a tag's attributes make of its points. */
export function join(
  table: SegmentTable,
  { mode, series, edges, along }: LineValues,
  points: LinePoints,
  positions: BufferStore,
  indices?: BufferStore,
): void {
  table.count = 0;
  const all = orderOf(points, indices);
  if (edges) return joinEdges(table, points, all);
  if (along) {
    for (let vertex = 0; vertex < points.count; vertex++)
      if (points.has(vertex)) table.add(vertex, vertex);
    return;
  }
  for (const order of series ? seriesOf(all, series, positions) : [all]) {
    if (mode === 'lines') joinPairs(table, points, order);
    else joinStrips(table, points, order, mode === 'line-loop');
  }
}
