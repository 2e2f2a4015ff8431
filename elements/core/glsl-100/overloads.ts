import { applyEdits, type Edit, prepend } from '../../../src/glsl/edit.js';
import { standIn } from '../../../src/glsl/names.js';
import type { Source, StageKind } from '../../../src/glsl/source.js';
import { type Macro, Tokens } from '../../../src/glsl/tokens.js';
import { NEW_IN_300 } from '../../../src/glsl/vocabulary.js';
import { findConstants } from './constants.js';
import { BUILT_IN_NAMES, signaturesOf } from './signatures.js';

/** An overloaded function's new name, and that of a macro's twin, which calls the built-in ones. */
const aliasOf = (name: string): string => standIn(name, 1);
const twinOf = (macro: string): string => standIn(macro, 2);

/** For each built-in function that the source declares, the places of the name in those declarations. */
function findOverloads(tokens: Tokens, is100: boolean): Map<string, number[]> {
  const { words, macros, macroAt } = tokens;
  const overloads = new Map<string, number[]>();
  words.forEach((word, at) => {
    if (words[at + 1] !== '(') return;
    const macro = macroAt[at];
    const isGeneric = macro && at > macro.body && macro.parameters.includes(words[at - 1]);
    // In a macro, `a max(…)` may also be a statement, but then no body follows.
    const isDeclared = isGeneric
      ? words[tokens.closing(at + 1) + 1] === '{'
      : tokens.isDeclared(at);
    // A 1.00 source has its names that 3.00 took changed with all its other words.
    if (!isDeclared || !(NEW_IN_300.test(word) ? !is100 : BUILT_IN_NAMES.has(word))) return;
    if (!overloads.has(word)) overloads.set(word, []);
    overloads.get(word)!.push(at);
  });
  for (const { name } of macros) overloads.delete(name);
  return overloads;
}

/** Definitions that lead the calls that mean the built-in function back to it. */
function forwarders(name: string, places: number[], tokens: Tokens, kind: StageKind): string {
  const own = places.map((at) =>
    tokens.parameters(at + 1).map((words) => (words.includes('[') ? '[]' : words[0])),
  );
  const isHidden = (type: string) =>
    tokens.macros.some((macro) => macro.name === type || macro.parameters.includes(type));
  // The forms for ints are not in 1.00, so a type that a macro hides may well be one of those.
  const isTaken = (types: string[]) =>
    own.some(
      (mine) =>
        mine.length === types.length &&
        mine.every((type, i) => type === types[i] || (types[0][0] === 'i' && isHidden(type))),
    );
  return signaturesOf(name, kind)
    .filter(([, ...types]) => !isTaken(types))
    .map(([result, ...types]) => {
      const names = types.map((_, i) => `se_${i}`);
      const parameters = types.map((type, i) => `${type} ${names[i]}`);
      return `${result} ${aliasOf(name)}(${parameters}) { return ${name}(${names}); }`;
    })
    .join(' ');
}

/** The macros that constants use, and those that these use in turn. */
function macrosOfConstants({ words, macros }: Tokens, isConstant: boolean[]): Set<string> {
  const byName = new Map<string, Macro[]>(macros.map(({ name }) => [name, []]));
  for (const macro of macros) byName.get(macro.name)!.push(macro);
  const used = new Set(words.filter((word, at) => isConstant[at] && byName.has(word)));
  for (const name of used)
    for (const { body, end } of byName.get(name)!)
      for (const word of words.slice(body, end)) if (byName.has(word)) used.add(word);
  return used;
}

/**
 * 3.00 forbids overloading a built-in function, as in `float cross(vec2, vec2)`, so the name becomes
 * an alias, which gets the built-in forms too. A constant cannot call those, so it keeps the true
 * name, and uses twins of macros that keep it too. Returns `source` itself if it overloads nothing.
 */
export function renameOverloads(source: Source, kind: StageKind, is100: boolean): Source {
  const tokens = new Tokens(source.text);
  const overloads = findOverloads(tokens, is100);
  if (!overloads.size) return source;

  const { words, offsets, macroAt } = tokens;
  const isConstant = findConstants(tokens);
  const twinned = macrosOfConstants(tokens, isConstant);
  const inConstant = (word: string) => (twinned.has(word) ? twinOf(word) : word);
  const variables = new Set(
    words.filter((_, at) => tokens.isDeclared(at) && words[at + 1] !== '('),
  );
  const edits: Edit[] = [];
  const put = (start: number, text: string, length = 0) =>
    edits.push({ start, end: start + length, text });

  // Until a declaration that the preprocessor keeps, the alias is a macro for the built-in function.
  for (const [name, places] of overloads) {
    const alias = aliasOf(name);
    const text = `\n#ifdef ${alias}\n#undef ${alias}\n${forwarders(name, places, tokens, kind)}\n#endif\n`;
    for (const at of places)
      put(offsets[macroAt[at]?.start ?? at - (words[at - 2] === 'highp' ? 2 : 1)], text);
  }
  words.forEach((word, at) => {
    const macro = macroAt[at];
    const isDirective = words[at - 2] === '#' && /def/.test(words[at - 1]);
    if (isDirective && twinned.has(word)) {
      const end = macro?.end ?? at + 1;
      const line = source.text.slice(offsets[at - 2], offsets[end]);
      if (!words[at - 1].startsWith('if'))
        put(offsets[end], `\n${line.replace(/\w+/g, inConstant)}`);
    } else if (isConstant[at]) {
      if (twinned.has(word)) put(offsets[at], twinOf(word), word.length);
    } else if (overloads.has(word) && (words[at + 1] === '(' || !variables.has(word)))
      put(offsets[at], aliasOf(word), word.length);
  });
  const aliases = Array.from(overloads.keys(), (name) => `#define ${aliasOf(name)} ${name}`);
  edits.sort((a, b) => a.start - b.start);
  return prepend(applyEdits(source, edits), aliases.join('\n'));
}
