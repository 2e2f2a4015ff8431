import type { Face } from './face.js';
import { clustersOf } from './pieces.js';

/** Scripts that put no spaces between words, and may break between any two characters. */
const IDEOGRAPH = /^[\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}、。]/u;
const CLOSES = /^[\p{Pe}\p{Pf}\p{Po}ー]/u;
const OPENS = /^[\p{Ps}\p{Pi}]/u;
const SPACE = /^[ \u2000-\u2006\u2008-\u200b\u3000]/;
const DASH = /^[-‐–—]/;
const LETTER = /^\p{L}/u;

function breaksAt(clusters: string[], i: number): boolean {
  const [before, after] = [clusters[i - 1], clusters[i]];
  if (SPACE.test(after)) return false;
  if (SPACE.test(before)) return true;
  if (DASH.test(before)) return LETTER.test(after) && LETTER.test(clusters[i - 2] ?? '');
  const isIdeographic = IDEOGRAPH.test(before) || IDEOGRAPH.test(after);
  return isIdeographic && !CLOSES.test(after) && !OPENS.test(before);
}

/** Cuts a line wherever it may wrap. Each word keeps the spaces after it. */
function wordsOf(line: string): string[] {
  const words: string[] = [];
  clustersOf(line).forEach((cluster, i, clusters) => {
    if (!i || breaksAt(clusters, i)) words.push(cluster);
    else words[words.length - 1] += cluster;
  });
  return words;
}

/** Fills each line with as many words as fit. A word that is too wide alone is cut between characters. */
export function wrap(line: string, most: number, face: Face): string[] {
  const lines = [''];
  let used = 0;
  for (const word of wordsOf(line)) {
    for (const part of face.widthOf(word.trimEnd()) > most ? clustersOf(word) : [word]) {
      const ink = face.widthOf(part.trimEnd());
      if (used && ink && used + ink > most) {
        lines.push('');
        used = 0;
      }
      lines[lines.length - 1] += part;
      used += face.widthOf(part);
    }
  }
  return lines.map((each, i) => (i < lines.length - 1 ? each.trimEnd() : each));
}
