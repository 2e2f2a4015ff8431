import { Mistake } from '../../../src/diagnostics/mistake.js';
import { suggest } from '../../../src/diagnostics/suggest.js';
import { registry } from '../../../src/extensions/registry.js';
import { checkSourceSize, readSource, type SourceFile } from '../../../src/glsl/read-source.js';
import { mistakeAt, type Origin, type Source } from '../../../src/glsl/source.js';

export const MAX_INCLUDE_DEPTH = 32;

type Reader = (specifier: string, from: SourceFile) => SourceFile;

interface Options {
  findLibrary?(name: string): string | undefined;
  /** Hears how much text the includes have brought so far, and may throw. */
  onGrowth?(characters: number): void;
}

/** One arm of an `#if`, or the top level. */
interface Branch {
  closed?: boolean;
}

const identity = (file: SourceFile): string => file.url ?? file.name;

function readIncluded(
  argument: string,
  origin: Origin,
  from: SourceFile,
  read: Reader,
  findLibrary: Options['findLibrary'],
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
  const text = library ? findLibrary?.(library) : undefined;
  if (text !== undefined) return { name: `<${library}>`, text };
  throw mistakeAt(
    'glsl-include',
    origin,
    library
      ? `no library has this name.${suggest(library, registry.glslLibraries.names())} A file's URL goes in double quotes.`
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
  { findLibrary, onGrowth }: Options = {},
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
    checkSourceSize(size, includedAt);
    if (includedAt) onGrowth?.(size - file.text.length);
    const source = readSource(current);
    for (const [index, code] of source.text.split('\n').entries()) {
      const origin = source.origins[index]!;
      const [head, directive] = /^ *# *(\w+)/.exec(code) ?? [''];
      if (directive === 'include') {
        include(
          readIncluded(code.slice(head.length).trim(), origin, current, read, findLibrary),
          origin,
          chain,
        );
        continue;
      }
      if (/^(el|endif)/.test(directive) && branches.length > 1) branches.pop()!.closed = true;
      if (/^(el|if)/.test(directive)) branches.push({});
      write(code, origin);
    }
  }

  expand(file, [file]);
  return { text: lines.join('\n'), origins };
}
