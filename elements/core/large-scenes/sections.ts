import { SECTION_LENGTH } from '../../../src/compile/long-lists.js';

/** Neighbours in a long list, whose results are kept for as long as none of them changes. */
export interface Section<T> {
  readonly items: readonly T[];
}

/**
 * Cuts a list into sections. Each of `known` that it still holds is used again, and `create` makes
 * the rest. It only compares references, so it reads no item but those in a new section.
 */
export function divide<T, S extends Section<T>>(
  items: readonly T[],
  known: readonly S[],
  create: (items: T[]) => S,
): S[] {
  const byFirst = new Map(known.map((section) => [section.items[0], section]));
  const sections: S[] = [];
  let start = 0;

  function fillTo(end: number): void {
    // A short gap joins the section before it, or edits would leave ever smaller pieces.
    if (end > start && end - start < SECTION_LENGTH / 2) start -= sections.pop()?.items.length ?? 0;
    for (let left = Math.ceil((end - start) / SECTION_LENGTH); left; left--)
      sections.push(create(items.slice(start, (start += Math.ceil((end - start) / left)))));
  }

  for (let at = 0; at < items.length; at++) {
    const section = byFirst.get(items[at]);
    const length = section?.items.length ?? 0;
    if (length < SECTION_LENGTH / 2) continue;
    let same = 1;
    while (same < length && section!.items[same] === items[at + same]) same++;
    if (same < length) continue;
    fillTo(at);
    sections.push(section!);
    start = at + length;
    at = start - 1;
  }
  fillTo(items.length);
  return sections;
}
