import { findDeclarations } from '../../../src/glsl/declarations.js';
import { applyEdits, type Edit } from '../../../src/glsl/edit.js';
import type { Source } from '../../../src/glsl/source.js';
import { wrapMain } from '../../../src/glsl/wrap-main.js';

/**
 * WebGL 1 lets a global start from a uniform, where 3.00 takes constants only. Each initialiser
 * becomes a function on the same line, so that its macros and errors are unchanged, and `main` calls
 * those that the preprocessor kept.
 */
export function deferGlobalInitialisers<T extends Source>(source: T): T {
  const edits: Edit[] = [];
  let calls = '';
  for (const { qualifiers, type, variables, start, end } of findDeclarations(source.text)) {
    const isPlain = qualifiers.every((word) => word === 'highp' || word === 'struct');
    if (!isPlain || source.text.slice(start, end).includes('#')) continue;
    for (const { name, isArray, equals, end: after } of variables) {
      if (equals === undefined || isArray) continue;
      const setter = `se_set${edits.length}`;
      edits.push(
        { start: equals, text: `; void ${setter}() { ${name} ` },
        {
          start: after,
          end: after + 1,
          text: `; }\n#define ${setter}_kept\n${after + 1 < end ? `${type} ` : ''}`,
        },
      );
      calls += `#ifdef ${setter}_kept\n${setter}();\n#endif\n`;
    }
  }
  return calls ? wrapMain(applyEdits(source, edits), calls) : source;
}
