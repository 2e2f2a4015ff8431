// The list of what the extension API exports, from the source's own comments.
import { relative } from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../lib/paths.js';
import { code, page, table } from './markdown.js';

/** In each, a `//` comment above an export starts a section. */
const ENTRIES = ['src/index.ts', 'elements/extend.ts'];

const KINDS = { Class: 'class', Interface: 'type', TypeAlias: 'type', Function: 'function' };

function rowOf(checker, specifier) {
  const symbol = checker.getAliasedSymbol(checker.getSymbolAtLocation(specifier.name));
  const [declaration] = symbol.declarations;
  const doc = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');
  const source = relative(fromRoot('docs'), declaration.getSourceFile().fileName);
  const kind =
    Object.entries(KINDS).find(([flag]) => symbol.flags & ts.SymbolFlags[flag])?.[1] ??
    (checker.getTypeOfSymbol(symbol).getCallSignatures().length ? 'function' : 'value');
  return { name: specifier.name.text, kind, doc, source };
}

function sectionsOf(program, entry) {
  const file = program.getSourceFile(fromRoot(entry));
  const sections = [];
  for (const statement of file.statements.filter(({ exportClause }) => exportClause)) {
    const title = /\/\/ (.*)\s*$/.exec(
      file.text.slice(statement.pos, statement.getStart(file)),
    )?.[1];
    if (title) sections.push({ title, rows: [] });
    for (const specifier of statement.exportClause.elements)
      sections.at(-1).rows.push(rowOf(program.getTypeChecker(), specifier));
  }
  return sections;
}

export function api() {
  const program = ts.createProgram(
    ENTRIES.map((entry) => fromRoot(entry)),
    {
      target: ts.ScriptTarget.ES2022,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      types: [],
    },
  );
  const sections = ENTRIES.flatMap((entry) => sectionsOf(program, entry));
  const undocumented = sections.flatMap(({ rows }) => rows.filter(({ doc }) => !doc));
  if (undocumented.length) {
    const list = undocumented.map(({ name, source }) => `${name} in ${source.slice(3)}`);
    throw new Error(`These exports need a doc comment:\n${list.join('\n')}`);
  }
  return page(
    ENTRIES.join(' and '),
    '# The extension API',
    'All that `shader-elements/extend` exports. [Extending](extending.md) shows how the main ones fit together, and the package has the types.',
    sections.map(({ title, rows }) => [
      `## ${title}`,
      table(
        ['Name', 'Kind', 'Meaning'],
        rows.map(({ name, kind, doc }) => [code(name), kind, doc]),
      ),
    ]),
  );
}
