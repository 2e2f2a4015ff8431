const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const RIGHT_TO_LEFT_MARK = '\u200f';
/** These change the direction of all that follows them, up to a closing one. */
const EMBEDDINGS = /[\u202a-\u202e\u2066-\u2069]/;
/** A letter of a script whose shapes depend on their neighbours. */
const CONTEXTUAL =
  /[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}]/u;

/** An `f` ligature, a flag, or one character after any leading Korean consonants. */
const BASE = /f{1,2}[fil]|\p{Regional_Indicator}{2}|[\u1100-\u115f]*[^]/u;
/** What joins the character before it: marks, parts of an emoji, Korean vowels and finals, and kana voicing. */
const EXTENSION =
  /[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\u1160-\u11ff\ud7b0-\ud7ff\uff9e\uff9f]|\u200c|\u200d[^]?/u;
/** Not `Intl.Segmenter`, which Firefox lacks before 125, and which is slow on a long line. */
const CLUSTER = new RegExp(`(?:${BASE.source})(?:${EXTENSION.source})*`, 'gu');
/** An opening bracket, a closing one, or the first letter of a word. */
const BRACKET_OR_WORD = /(\p{Ps})|(\p{Pe})|(?<= )[\p{Lu}\p{Ll}\p{Lo}]/gu;

export const mayReorder = (text: string): boolean =>
  RIGHT_TO_LEFT.test(text) || EMBEDDINGS.test(text) || text.includes(RIGHT_TO_LEFT_MARK);

/** As with `dir="auto"`, the first letter decides. */
export const readsRightToLeft = (text: string): boolean =>
  RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '');

/**
 * Cuts a line before each word that runs the line's own way. Unicode's bidirectional algorithm moves
 * nothing across such a word, unless a pair of brackets or an embedding stands round it.
 */
function phrasesOf(line: string, backwards: boolean): string[] {
  if (EMBEDDINGS.test(line)) return [line];
  const starts = [0];
  let depth = 0;
  for (const { 0: letter, 1: opens, 2: closes, index } of line.matchAll(BRACKET_OR_WORD)) {
    if (opens) depth++;
    else if (closes) depth &&= depth - 1;
    else if (!depth && RIGHT_TO_LEFT.test(letter) === backwards) starts.push(index);
  }
  return starts.map((start, i) => line.slice(start, starts[i + 1]));
}

export const clustersOf = (text: string): string[] => text.match(CLUSTER) ?? [];

function cutLeftToRight(text: string): string[] {
  if (!CONTEXTUAL.test(text)) return clustersOf(text);
  return text.split(/( )/).flatMap((word) => (CONTEXTUAL.test(word) ? word : clustersOf(word)));
}

/**
 * Cuts a line into the smallest pieces that look the same on their own, so that labels can share
 * them. Only the browser can join and reorder letters, so what needs that stays whole. The pieces
 * come in reading order.
 */
export function piecesOf(line: string, backwards: boolean): string[] {
  if (backwards) return phrasesOf(line, true);
  if (/^[ -~]*$/.test(line)) return line.match(/f{1,2}[fil]|./g) ?? [];
  if (!mayReorder(line)) return cutLeftToRight(line);
  return phrasesOf(line, false).flatMap((phrase) =>
    mayReorder(phrase) ? phrase : cutLeftToRight(phrase),
  );
}
