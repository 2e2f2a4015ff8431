import { explain } from '../extensions/explainer.js';
import { Mistake } from '../diagnostics/mistake.js';
import { append, replace } from './edit.js';
import { standIn } from './names.js';
import type { Source } from './source.js';

const MAIN = /\bmain(?=\s*\()/g;

export const hasMain = ({ text }: Source): boolean => text.search(MAIN) >= 0;

/** Runs statements before and after `main`, however it returns. The result can be wrapped again. */
export function wrapMain<T extends Source>(source: T, before: string, after = ''): T {
  if (!hasMain(source)) {
    throw explain(new Mistake('glsl-compile'), 'missingMain');
  }
  const taken = new Set(source.text.match(/\bse\d+_main_/g));
  let serial = 0;
  while (taken.has(standIn('main', serial))) serial++;
  const inner = standIn('main', serial);
  return append(
    replace(source, MAIN, () => inner),
    `void main() {\n${before}\n${inner}();\n${after}\n}`,
  );
}
