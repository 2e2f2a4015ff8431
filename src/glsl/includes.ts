import { Mistake } from '../diagnostics/mistake.js';
import { suggest } from '../diagnostics/suggest.js';
import { blankComments } from './comments.js';
import { mistakeAt, type Origin, type Source } from './source.js';

export type { Source };

export interface SourceFile {
  /** As shown in messages; empty for a tag's own inline source. */
  name: string;
  text: string;
  url?: string;
}

export const MAX_INCLUDE_DEPTH = 32;
/** In characters, counting a file each time that it is written out. */
export const MAX_SOURCE_SIZE = 4 * 2 ** 20;

/** What `#include <name>` can name. */
export const libraries = new Map<string, string>();

type Reader = (specifier: string, from: SourceFile) => SourceFile;

/** One arm of an `#if`, or the top level. */
interface Branch {
  closed?: boolean;
}

const identity = (file: SourceFile): string => file.url ?? file.name;

/** The lines of a file as the compiler should see them, each with its origin. */
function readLines({ name, text, url }: SourceFile): [string, Origin][] {
  // Text pasted from web pages has zero-width and non-breaking spaces, which GLSL refuses.
  const plain = text.replace(/\r\n?/g, '\n').replace(/[\u200b-\u200d\ufeff]/g, '');
  const trimmed = url === undefined ? plain.trimStart() : plain;
  // A backslash at the very end has no line to continue.
  const shown = trimmed.endsWith('\\') ? `${trimmed} ` : trimmed;
  const written = shown.split('\n');
  return blankComments(shown.replace(/[^\S\n]/g, ' '))
    .split('\n')
    .map((code, index) => [code, { file: name, line: index + 1, text: written[index] }]);
}

function readIncluded(
  argument: string,
  origin: Origin,
  from: SourceFile,
  read: Reader,
): SourceFile {
  const [, specifier, library] = /^(?:"([^"]+)"|<([^>]+)>) *;?$/.exec(argument) ?? [];
  if (specifier) {
    try {
      return read(specifier, from);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      const { message, line } = mistakeAt(thrown.code, origin, thrown.message);
      const { severity, culprit } = thrown;
      throw new Mistake(thrown.code, message, { severity, culprit, line });
    }
  }
  const text = libraries.get(library);
  if (text !== undefined) return { name: `<${library}>`, text };
  throw mistakeAt(
    'glsl-include',
    origin,
    library
      ? `no library has this name.${suggest(library, libraries.keys())} A file's URL goes in double quotes.`
      : 'expected #include "url", #include "#id" or #include <library>.',
  );
}

/**
 * Replaces each `#include` by its file, once. Only the compiler knows which arm of an `#if` counts,
 * so a file that was first included in one is written out again, inside a generated guard.
 */
export function expandIncludes(
  file: SourceFile,
  read: Reader,
  /** Hears how much text the includes have brought so far, and may throw. */
  onGrowth?: (characters: number) => void,
): Source {
  const lines: string[] = [];
  const origins: Origin[] = [];
  const branches: Branch[] = [{}];
  const included = new Map<string, { guard: string; branch: Branch }>();
  let size = 0;

  function write(code: string, origin: Origin): void {
    lines.push(code);
    origins.push(origin);
  }

  function include(child: SourceFile, origin: Origin, chain: SourceFile[]): void {
    const key = identity(child);
    if (chain.some((parent) => identity(parent) === key)) {
      const names = [...chain, child].map(({ name }) => name).filter(Boolean);
      throw mistakeAt('glsl-include', origin, `these include each other: ${names.join(' → ')}.`);
    }
    const earlier = included.get(key);
    if (earlier && !earlier.branch.closed) return;
    if (chain.length > MAX_INCLUDE_DEPTH) {
      throw mistakeAt('limit', origin, `includes nest more than ${MAX_INCLUDE_DEPTH} deep.`);
    }
    const guard = earlier?.guard ?? `se_included${included.size}`;
    const guarded = earlier || branches.length > 1;
    included.set(key, { guard, branch: branches[branches.length - 1] });
    if (guarded) {
      write(`#ifndef ${guard}`, origin);
      write(`#define ${guard}`, origin);
    }
    expand(child, [...chain, child], origin);
    if (guarded) write('#endif', origin);
  }

  function expand(current: SourceFile, chain: SourceFile[], includedAt?: Origin): void {
    size += current.text.length;
    if (size > MAX_SOURCE_SIZE) {
      throw mistakeAt(
        'limit',
        includedAt,
        `the shader, with its includes, is over ${MAX_SOURCE_SIZE / 2 ** 20} MB. Put its data in a buffer or a texture.`,
      );
    }
    if (includedAt) onGrowth?.(size - file.text.length);
    for (const [code, origin] of readLines(current)) {
      const [head, directive] = /^ *# *(\w+)/.exec(code) ?? [''];
      if (directive === 'include') {
        include(readIncluded(code.slice(head.length).trim(), origin, current, read), origin, chain);
        continue;
      }
      if (code.includes('/*')) throw mistakeAt('glsl-compile', origin, 'this comment has no */.');
      if (/^(el|endif)/.test(directive) && branches.length > 1) branches.pop()!.closed = true;
      if (/^(el|if)/.test(directive)) branches.push({});
      write(code, origin);
    }
  }

  expand(file, [file]);
  return { text: lines.join('\n'), origins };
}
