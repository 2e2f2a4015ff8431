// Results as Markdown.

/** Each figure's heading. A column shows when any contestant has its figure. */
const figureHeadings = {
  script: 'script, ms',
  cpu: 'CPU, ms',
  frame: 'frame, ms',
  mutations: 'mutations scored/s',
  race: 'to the fixed error, ms',
  setUp: 'set-up, ms',
  heap: 'heap, B',
  glBytes: 'GL storage, B',
  heapPerTag: 'heap, B/tag',
  domPerTag: 'DOM, B/tag',
  garbage: 'garbage, B/frame',
  allocations: 'GL allocations/frame',
  uploaded: 'uploaded, B/frame',
  compiled: 'compiled/frame',
  contexts: 'contexts',
  links: 'links',
};

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
export const format = (number) => (Number.isFinite(number) ? threeDigits.format(number) : '');

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

export function table(headings, rows) {
  const widths = headings.map((_, column) =>
    Math.max(3, ...[headings, ...rows].map((row) => row[column].length)),
  );
  const line = (cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function figuresTable(results) {
  const shown = Object.keys(figureHeadings).filter((figure) =>
    results.some(({ figures }) => figures?.[figure] !== undefined),
  );
  return table(
    ['case', 'contestant', ...shown.map((figure) => figureHeadings[figure]), 'picture'],
    results.map(({ caseName, name, figures, error, pictureFault, isReference }) => [
      caseName,
      name,
      ...shown.map((figure) => format(figures?.[figure])),
      error ? 'FAILED' : pictureFault ? 'WRONG' : isReference ? 'reference' : 'same',
    ]),
  );
}

export function targetsTable(races) {
  const rows = races.flatMap(({ scene, results }) => {
    // A contestant that drew the wrong picture has not earned its figures.
    const sound = results.filter(({ error, pictureFault }) => !error && !pictureFault);
    const figuresOf = (caseName, name) =>
      sound.find((result) => result.caseName === caseName && result.name === name)?.figures ?? {};
    return scene.targets.map(({ claim, measure, atMost = Infinity, atLeast = -Infinity }) => {
      const value = measure(figuresOf);
      const verdict = value <= atMost && value >= atLeast ? 'met' : 'MISSED';
      const limit = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
      return [scene.name, claim, limit, format(value), format(value) ? verdict : 'not measured'];
    });
  });
  return table(['scene', 'figure', 'target', 'measured', 'result'], rows);
}

/** The functions in which a CPU profile spent the most time, not counting those they called. */
export function profileTable({ nodes, samples, timeDeltas }, within) {
  const callFrames = new Map(nodes.map(({ id, callFrame }) => [id, callFrame]));
  const counted = new Set();
  // Callers come before what they call.
  for (const { id, callFrame, children = [] } of nodes) {
    if (!within || callFrame.functionName === within) counted.add(id);
    if (counted.has(id)) for (const child of children) counted.add(child);
  }
  const times = new Map();
  samples.forEach((id, index) => {
    if (!counted.has(id)) return;
    const { functionName, url, lineNumber } = callFrames.get(id);
    const place = url && ` ${url.split('/').at(-1)}:${lineNumber + 1}`;
    const name = `${functionName || '(anonymous)'}${place}`;
    times.set(name, (times.get(name) ?? 0) + timeDeltas[index] / 1000);
  });
  times.delete('(idle)');
  const slowest = [...times].sort(([, a], [, b]) => b - a).slice(0, 20);
  return table(
    ['function', 'self, ms'],
    slowest.map(([name, time]) => [name, format(time)]),
  );
}
