// Shortens the names of the kernel's members that no published type shows, such as those marked `@internal`.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { walk } from 'estree-walker';
import { parseAst } from 'rollup/parseAst';
import { fromRoot } from '../lib/paths.js';
import { rewrite } from './rewrite.js';

const KERNEL = /^(src|elements\/(canvas|scripts))\//;
const ENTRY = /^(src\/index|elements\/[^/]+|elements\/.*\/index)\.js$/;
const read = (...path) => readFileSync(join(...path), 'utf8');
const withoutComments = (text) => text.replace(/\/\*[^]*?\*\//g, '');
const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];
const keyOf = (node) => (node.computed ? undefined : (node.property ?? node.key));

/** Every word of the declaration files that these modules lead to, but for private members. */
function publishedWords(modulesFolder, entries) {
  const files = new Set(entries.map((file) => join(modulesFolder, file)));
  const words = [];
  for (const file of files) {
    const text = withoutComments(read(file.replace(/js$/, 'd.ts'))).replace(/^ +private .*/gm, '');
    for (const [, path] of text.matchAll(/['"](\.[^'"]*\.js)['"]/g))
      files.add(join(dirname(file), path));
    words.push(wordsIn(text));
  }
  return words.flat();
}

/** The members of the browser's and the language's own objects. */
function builtInWords() {
  const folder = fromRoot('node_modules/typescript/lib');
  return readdirSync(folder)
    .filter((file) => /^lib\.(dom|es)/.test(file))
    .flatMap((file) => wordsIn(withoutComments(read(folder, file))));
}

/**
 * New names, which hold for every module, by old name. They are for the members of the kernel's
 * classes. A name stays if it is published or built in, stands in a string, is used by the tools, which
 * are another script, or is a key of an object outside the kernel, which may be data.
 */
export function planInternalNames(modulesFolder) {
  const files = readdirSync(modulesFolder, { recursive: true })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => /^(src|elements)\/.*\.js$/.test(file))
    .sort();
  const entries = files.filter((file) => ENTRY.test(file) && !file.includes('scripts'));
  const kept = new Set([...publishedWords(modulesFolder, entries), ...builtInWords()]);
  const members = new Set();
  for (const file of files) {
    const isKernel = KERNEL.test(file);
    walk(parseAst(read(modulesFolder, file)), {
      enter(node) {
        if (typeof node.value === 'string') kept.add(node.value);
        const name = keyOf(node)?.name;
        if (!name) return;
        if (file.includes('/tools/') || (!isKernel && node.type === 'Property')) kept.add(name);
        const isMember = node.type.endsWith('Definition') || node.object?.type === 'ThisExpression';
        if (isKernel && isMember && keyOf(node).type === 'Identifier') members.add(name);
      },
    });
  }
  const free = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
    .flatMap((first) => [...'tesinraohcldufpm'].map((second) => first + second))
    .filter((name) => !kept.has(name));
  const names = [...members].filter((name) => !kept.has(name));
  return new Map(names.map((name, index) => [name, free[index]]));
}

/** A rollup plugin that carries out such a plan. */
export const internalNames = (modulesFolder, plan = new Map()) => ({
  name: 'internal-names',
  transform(code, id) {
    if (!id.startsWith(modulesFolder)) return null;
    const changed = new Set();
    return rewrite(code, this.parse(code), (node, parent) => {
      if (node.type !== 'Identifier' || keyOf(parent) !== node || changed.has(parent)) return;
      changed.add(parent);
      const short = plan.get(node.name);
      return short && parent.shorthand ? `${short}: ${node.name}` : short;
    });
  },
});
