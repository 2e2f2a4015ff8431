import { applyEdits, type Edit } from './edit.js';
import type { Source } from './source.js';
import { CORE_EXTENSIONS } from './vocabulary.js';

const CONDITIONALS = /^ *# *(if|ifn?def|elif|else|endif)\b([^]*?)(?<!\\)$/gm;
/** Macros that the compiler or a prelude may define. */
const PREDEFINED = /^(GL_|__|HW_PERFORMANCE$)/;

/**
 * Empties the arms of conditionals that plainly cannot count: those that hang on `0`, on `1`, on an
 * extension that is always on, or on a macro that nothing defines. A source often keeps a `main` or
 * uniforms there for another host.
 */
export function dropDeadBranches(source: Source): Source {
  const defined = new Set(
    Array.from(source.text.matchAll(/# *define +(\w+)/g), ([, name]) => name),
  );

  function evaluate(directive: string, condition: string): boolean | undefined {
    if (directive === 'else' || condition === '1') return true;
    if (condition === '0') return false;
    const test = { ifdef: 'defined ', ifndef: '!defined ' }[directive] ?? '';
    const [, not, name] = /^(!?)defined[ (]+(\w+)[ )]*$/.exec(test + condition) ?? [];
    if (name && CORE_EXTENSIONS.test(name)) return !not;
    return !name || defined.has(name) || PREDEFINED.test(name) ? undefined : !!not;
  }

  const edits: Edit[] = [];
  /** For each open conditional, whether one of its arms so far is sure to have been taken. */
  const taken: boolean[] = [];
  let dead: { start: number; depth: number } | undefined;
  for (const { 0: line, 1: directive, 2: condition, index } of source.text.matchAll(CONDITIONALS)) {
    if (directive.startsWith('if')) {
      taken.push(false);
    } else if (dead?.depth === taken.length) {
      edits.push({ start: dead.start, end: index - 1, text: '' });
      dead = undefined;
    }
    if (directive === 'endif') {
      taken.pop();
    } else if (!dead && taken.length) {
      const holds = !taken.at(-1) && evaluate(directive, condition.trim());
      if (holds) taken[taken.length - 1] = true;
      if (holds === false) dead = { start: index + line.length, depth: taken.length };
    }
  }
  return applyEdits(source, edits);
}
