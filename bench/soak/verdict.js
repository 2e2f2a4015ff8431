/** A run goes on past its time until it has this many. */
export const FEWEST_CHECKPOINTS = 8;

/**
 * The allowances leave room for bounded caches that are still filling. The largest are the four
 * canvases' glyph atlases, which are in the heap too and grow by 256 kB at the least. Their fonts take
 * up to about 100 nodes.
 */
export const figures = [
  { key: 'heap', heading: 'heap, B', allowance: 1_000_000 },
  { key: 'nodes', heading: 'DOM nodes', allowance: 100 },
  { key: 'listeners', heading: 'listeners', allowance: 2 },
  { key: 'contexts', heading: 'contexts', allowance: 0 },
  { key: 'glObjects', heading: 'GL objects', allowance: 20 },
  { key: 'glBytes', heading: 'GL bytes', allowance: 1_000_000 },
];

export const RULE =
  'A figure is growing if its lowest value in the last quarter of the checkpoints exceeds its ' +
  'median in the second quarter by more than its allowance.';

/** The first quarter is warm-up. Taking the lowest at the end lets a bounded cache fill and empty. */
export function judge(checkpoints) {
  const quarter = Math.floor(checkpoints.length / 4);
  return figures.map((figure) => {
    const values = checkpoints.map((checkpoint) => checkpoint[figure.key]);
    const early = values.slice(quarter, 2 * quarter).sort((a, b) => a - b)[quarter >> 1];
    const late = Math.min(...values.slice(-quarter));
    return { ...figure, early, late, isGrowing: late - early > figure.allowance };
  });
}
