// Shortens the names of private members, which a minifier cannot tell from any other property.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { walk } from 'estree-walker';
import { parseAst } from 'rollup/parseAst';
import { fromRoot } from '../lib/paths.js';
import { planInternalNames } from './internal-names.js';
import { rewrite } from './rewrite.js';

const PRIVATE = /\bprivate (?:(?:static|override|readonly|async|get|set) )*\*?(\w+)/g;
/** In a declaration file, a member that is not private. */
const VISIBLE = /^ +(?:(?:protected|static|abstract|readonly|get|set) )*(\w+)[?(<:]/gm;
const LETTERS = 'tesinraohcldufpmgwvbyxkqjz';

const namesIn = (path, pattern) =>
  [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, name]) => name);
const lettersFor = (index) =>
  (index < LETTERS.length ? '' : lettersFor(Math.floor(index / LETTERS.length) - 1)) +
  LETTERS[index % LETTERS.length];

/**
 * The nodes that name a member of `this`: a definition, an access, or a part of a pattern. Beside
 * them, the names that the module uses in any other way: of other objects, and in strings.
 */
function propertiesIn(syntax) {
  const own = new Set();
  const [foreign, quoted] = [new Set(), new Set()];
  let isSubclass = false;
  walk(syntax, {
    enter(node) {
      isSubclass ||= Boolean(node.superClass);
      if (node.init?.type === 'ThisExpression')
        for (const part of node.id.properties ?? []) if (part.key && !part.computed) own.add(part);
      if (typeof node.value === 'string') quoted.add(node.value);
      if (!nameOf(node) || own.has(node)) return;
      if (node.object?.type === 'ThisExpression' || node.type.endsWith('Definition')) own.add(node);
      else foreign.add(nameOf(node));
    },
  });
  return { own, foreign, quoted, isSubclass };
}

const identifierOf = (node) => (node.computed ? undefined : (node.property ?? node.key));
const nameOf = (node) => identifierOf(node)?.name;

/**
 * For each compiled module, new names for its private members. A name is left alone if it stands in
 * a string anywhere, or if the tools, which look inside the engine from another script, use it.
 */
function planPrivateNames(modulesFolder) {
  const modules = readdirSync(modulesFolder, { recursive: true })
    .filter((file) => /^(src|elements)\b.*\.js$/.test(file))
    .sort()
    .map((file) => ({
      file,
      ...propertiesIn(parseAst(readFileSync(join(modulesFolder, file), 'utf8'))),
    }));
  const isTool = ({ file }) => /\btools\b/.test(file);
  const kept = new Set(
    modules.flatMap((module) => [...module.quoted, ...(isTool(module) ? module.foreign : [])]),
  );
  let inherited = 0;
  return Object.fromEntries(
    modules.map(({ file, foreign, isSubclass }) => {
      const visible = namesIn(join(modulesFolder, file.replace(/js$/, 'd.ts')), VISIBLE);
      const names = [...new Set(namesIn(fromRoot(file.replace(/js$/, 'ts')), PRIVATE))].filter(
        (name) => !kept.has(name) && !foreign.has(name) && !visible.includes(name),
      );
      // Classes share names, which compresses well. But a subclass must not share its parent's.
      const shortName = (index) =>
        isSubclass
          ? `_${lettersFor(inherited++)}`
          : index < LETTERS.length
            ? LETTERS[index].toUpperCase()
            : `$${lettersFor(index)}`;
      return [file, new Map(names.map((name, index) => [name, shortName(index)]))];
    }),
  );
}

/** Plans both kinds of new name. */
export const planShortNames = (modulesFolder) => ({
  privateNames: planPrivateNames(modulesFolder),
  internalNames: planInternalNames(modulesFolder),
});

/** A rollup plugin that gives private members their new names. */
export const shortNames = (modulesFolder, plan = {}) => ({
  name: 'short-names',
  transform(code, id) {
    const names = plan[id.slice(modulesFolder.length + 1)];
    if (!id.startsWith(modulesFolder) || !names?.size) return null;
    const syntax = this.parse(code);
    const { own } = propertiesIn(syntax);
    const changed = new Set();
    return rewrite(code, syntax, (node, parent) => {
      if (!own.has(parent) || identifierOf(parent) !== node || changed.has(parent)) return;
      changed.add(parent);
      const short = names.get(node.name);
      return short && parent.shorthand ? `${short}: ${node.name}` : short;
    });
  },
});
