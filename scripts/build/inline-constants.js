import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../lib/paths.js';
import { rewrite } from './rewrite.js';

/** Node has no WebGL, but TypeScript's declarations of it give each constant's value. */
function glConstants() {
  const types = readFileSync(fromRoot('node_modules/typescript/lib/lib.dom.d.ts'), 'utf8');
  const [members] = /^declare var WebGL2RenderingContext: \{[^]*?^\}/m.exec(types);
  const pairs = [...members.matchAll(/readonly (\w+): (\w+);/g)];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, Number(value)]));
}

/** Writes `GL.ARRAY_BUFFER`, `LIMITS.nesting` and their like as the numbers that they are. */
export function inlineConstants(modulesFolder) {
  const tables = new Map([['GL', glConstants()]]);
  return {
    name: 'inline-constants',
    async buildStart() {
      const { LIMITS } = await import(pathToFileURL(join(modulesFolder, 'src/values/limits.js')));
      tables.set('LIMITS', LIMITS);
    },
    transform(code, id) {
      if (!id.startsWith(modulesFolder) || !/^import .*\b(GL|LIMITS)\b/m.test(code)) return null;
      return rewrite(code, this.parse(code), ({ object, property, computed }) => {
        const value = computed ? undefined : tables.get(object?.name)?.[property.name];
        return typeof value === 'number' ? `(${value})` : undefined;
      });
    },
  };
}
