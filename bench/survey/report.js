// The survey's rows as Markdown, the worst first.
import { format, median, table } from '../runner/report.js';

const MOST_DISTANCE = 2;
const MOST_GROWTH = 2;
/** Below this many milliseconds, a gap is the timer's and the scheduler's noise. */
const LEAST_GAP = 1;

function judge({ bySize, ...row }) {
  const [large, middle = large] = bySize.toReversed();
  const distance = large.whole / large.floor;
  const growth = large.whole / middle.whole / 10;
  const matters = large.whole - large.floor > LEAST_GAP;
  const isOver = matters && (distance > MOST_DISTANCE || growth > MOST_GROWTH);
  return { ...row, bySize, large, distance, growth, isOver };
}

export function rankedTable(rows, showsAll) {
  const ranked = rows.map(judge).sort((a, b) => b.distance - a.distance);
  return table(
    [
      'subject',
      'way',
      'largest',
      'ms at each size',
      'floor',
      '÷ floor',
      'script',
      'its floor',
      'growth',
    ],
    ranked
      .filter(({ isOver }) => isOver || showsAll)
      .map(({ name, way, largest, bySize, large, distance, growth }) => [
        name,
        way,
        format(largest),
        bySize.map(({ whole }) => format(whole)).join(' / '),
        ...[large.floor, distance, large.script, large.floorScript, growth].map(format),
      ]),
  );
}

export function summaryTable(rows) {
  const judged = rows.map(judge);
  return table(
    ['way', 'subjects', 'median ÷ floor', 'median growth', 'over 2'],
    [...new Set(rows.map(({ way }) => way))].map((way) => {
      const group = judged.filter((row) => row.way === way);
      const middle = (key) => median(group.map((row) => row[key]));
      const over = group.filter(({ isOver }) => isOver).length;
      return [way, ...[group.length, middle('distance'), middle('growth'), over].map(format)];
    }),
  );
}
