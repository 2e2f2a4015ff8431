const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_MARKS = /[\u200f\u202a-\u202e\u2066-\u2069]/;
/** A letter of a script whose shapes depend on their neighbours. */
const CONTEXTUAL =
  /[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}]/u;

let graphemes: Intl.Segmenter | undefined;

export const mayReorder = (text: string): boolean =>
  RIGHT_TO_LEFT.test(text) || DIRECTION_MARKS.test(text);

/** As with `dir="auto"`, the first letter decides. */
export const readsRightToLeft = (text: string): boolean =>
  RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '');

/**
 * Cuts a line into the smallest pieces that look the same on their own, so that labels can share
 * them. Only the browser can join and reorder letters, so what needs that stays whole.
 */
export function piecesOf(line: string): string[] {
  if (/^[ -~]*$/.test(line)) return line.match(/f{1,2}[fil]|./g) ?? [];
  if (mayReorder(line)) return [line];
  graphemes ??= new Intl.Segmenter();
  return line
    .split(/( )/)
    .flatMap((word) =>
      CONTEXTUAL.test(word) ? word : Array.from(graphemes!.segment(word), ({ segment }) => segment),
    );
}
