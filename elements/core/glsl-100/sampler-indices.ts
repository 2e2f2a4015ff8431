import { Mistake } from '../../../src/diagnostics/mistake.js';
import { applyEdits, type Edit } from '../../../src/glsl/edit.js';
import { MAX_SOURCE_SIZE } from '../../../src/glsl/read-source.js';
import type { Source } from '../../../src/glsl/source.js';
import { Tokens } from '../../../src/glsl/tokens.js';

/** For an array whose length is not a plain number. No device gives one stage more. */
const MOST_SAMPLERS = 32;

/** The length of each array of samplers, as written. */
function findSamplerArrays(tokens: Tokens): Map<string, string> {
  const { words } = tokens;
  const lengths = new Map<string, string>();
  for (let at = 0; at < words.length; at++) {
    if (!/^sampler(2D|Cube)$/.test(words[at])) continue;
    // Each name of a list such as `sampler2D a[2], b[3]`.
    do {
      const name = words[++at];
      if (words[++at] !== '[') continue;
      const end = tokens.closing(at);
      lengths.set(name, words.slice(at + 1, end).join(' '));
      at = end + 1;
    } while (words[at] === ',' && !tokens.isType(at + 1));
    at--;
  }
  return lengths;
}

/**
 * 1.00 lets a loop variable index an array of samplers, where 3.00 takes constants only. A sampler can
 * only be an argument, so the call is written out for each element, and the index chooses among those.
 */
export function fixSamplerIndices(source: Source): Source {
  const tokens = new Tokens(source.text);
  const { words, offsets, macroAt } = tokens;
  const lengths = findSamplerArrays(tokens);
  if (!lengths.size) return source;
  const counters = new Set(
    words.filter(
      (_, at) => words[at - 3] === 'for' || (words[at - 4] === 'for' && words[at - 2] === 'highp'),
    ),
  );
  const voids = new Set(words.filter((_, at) => words[at - 1] === 'void'));
  const textOf = (from: number, to: number) =>
    source.text.slice(offsets[from], offsets[to]).replace(/\\?\n/g, ' ');

  const edits: Edit[] = [];
  let size = source.text.length;
  const brackets: number[] = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === '(') brackets.push(at);
    if (words[at] === ')') brackets.pop();
    const length = lengths.get(words[at]);
    if (!length || words[at + 1] !== '[' || tokens.isDeclared(at)) continue;
    const end = tokens.closing(at + 1);
    const varies = (word: string) => counters.has(word) || macroAt[at]?.parameters.includes(word);
    const isName = (word: string) => /^[a-z_]/i.test(word);
    const open = brackets.filter((bracket) => isName(words[bracket - 1] ?? '')).pop();
    // 1.00 has no `%`, so an index with one comes from an earlier round.
    if (
      !open ||
      words[at + 3] === '%' ||
      !words
        .slice(at + 2, end)
        .filter(isName)
        .some(varies)
    )
      continue;

    const close = tokens.closing(open);
    const index = textOf(at + 2, end);
    const [before, after] = [textOf(open - 1, at), `${textOf(end + 1, close)})`];
    const count = Math.min(+length || MOST_SAMPLERS, MOST_SAMPLERS);
    size += (before + index + after).length * count;
    if (size > MAX_SOURCE_SIZE)
      throw new Mistake(
        'limit',
        'the shader has too many calls that pick a sampler by a variable.',
      );
    const callFor = (i: number) => `${before}${words[at]}[${i} % (${length})]${after}`;
    const isStatement = voids.has(words[open - 1]);
    let text = callFor(0);
    for (let i = 1; i < count; i++) {
      const test = `${i} < (${length}) && (${index}) == ${i}`;
      text = isStatement
        ? `if (${test}) ${callFor(i)}; else ${text}`
        : `${test} ? ${callFor(i)} : ${text}`;
    }
    // An earlier edit within this call is made again in the next round.
    while (edits.length && edits.at(-1)!.start >= offsets[open - 1]) edits.pop();
    edits.push({
      start: offsets[open - 1],
      end: offsets[close] + 1,
      text: isStatement ? text : `(${text})`,
    });
    brackets.length = brackets.indexOf(open);
    at = close;
  }
  // A call may hold more such indices.
  return edits.length ? fixSamplerIndices(applyEdits(source, edits)) : source;
}
