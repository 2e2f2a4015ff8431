const LONGEST_NAME = 64;
const MOST_LISTED = 16;
const LONGEST_WALKED = 200;

/** Edit distance in which swapping two neighbours, the commonest typo, counts as one edit. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        previous[j] + 1,
        row[j - 1] + 1,
        previous[j - 1] + Number(a[i - 1] !== b[j - 1]),
        swapped ? older[j - 2] + 1 : Infinity,
      );
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length];
}

/** A word, and what is left of it without each letter. Words one slip apart share one of these. */
const remnants = (word: string): string[] => [
  word,
  ...Array.from(word, (_, i) => word.slice(0, i) + word.slice(i + 1)),
];

const indexes = new WeakMap<readonly string[], Map<string, string[]>>();

/**
 * The candidates that are worth comparing. In a long list those are the ones a single slip away,
 * found through an index, so that many mistakes do not each walk the same list.
 */
function shortlist(word: string, candidates: readonly string[]): readonly string[] {
  if (candidates.length <= LONGEST_WALKED) return candidates;
  let index = indexes.get(candidates);
  if (!index) {
    indexes.set(candidates, (index = new Map()));
    for (const candidate of candidates.filter(({ length }) => length <= LONGEST_NAME))
      for (const remnant of remnants(candidate.toLowerCase()))
        if (!index.get(remnant)?.push(candidate)) index.set(remnant, [candidate]);
  }
  return remnants(word.toLowerCase()).flatMap((remnant) => index.get(remnant) ?? []);
}

const listOf = (words: Iterable<string>): readonly string[] =>
  Array.isArray(words) ? words : [...words];

/**
 * The candidate that `word` is most likely a misspelling of, if any is near enough. To ask about a long
 * list many times, pass the same array.
 */
export function closest(
  word: string,
  candidates: Iterable<string>,
  except?: string,
): string | undefined {
  if (word.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let bound = Math.min(3, Math.floor((word.length + 1) / 3)) + 1;
  for (const candidate of shortlist(word, listOf(candidates))) {
    if (candidate === except || Math.abs(candidate.length - word.length) >= bound) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < bound) [best, bound] = [candidate, edits];
  }
  return best;
}

/** A closing sentence, with its leading space: the likely word, or else the valid ones. */
export function suggest(word: string, candidates: Iterable<string>, except?: string): string {
  const all = listOf(candidates);
  const best = closest(word, all, except);
  if (best) return ` Did you mean "${best}"?`;
  const first = all.slice(0, MOST_LISTED + 2).filter((candidate) => candidate !== except);
  if (!first.length) return '';
  return ` Choose from: ${first.slice(0, MOST_LISTED).join(', ')}${first.length > MOST_LISTED ? ', …' : '.'}`;
}
