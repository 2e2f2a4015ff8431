// Which top-level statements of a bundle need which others.
import { parse } from 'acorn';
import { analyze } from 'eslint-scope';

/** The id of the module that each statement came from. */
function moduleIdsOf(statements, { code, moduleIds, modules }) {
  let end = 0;
  const ends = moduleIds.flatMap((id) => {
    const text = modules[id].code;
    if (!text) return [];
    end = code.indexOf(text, end) + text.length;
    return { id, end };
  });
  return statements.map(({ start }) => ends.find(({ end }) => start < end).id);
}

/**
 * A node for each statement and each module of a rollup chunk. `needs` are the nodes that must be
 * there when it is, and `uses` the names that it takes from other statements. A module needs its
 * statements that declare nothing, and the modules with side effects that it imports.
 */
export function statementGraph(chunk, moduleInfo) {
  const syntax = parse(chunk.code, {
    ecmaVersion: 'latest',
    sourceType: 'module',
    ranges: true,
    locations: true,
  });
  const newNode = (moduleId) => ({ moduleId, size: 0, needs: new Set(), uses: new Map() });
  const modules = new Map([...moduleInfo.keys()].map((id) => [id, newNode(id)]));
  for (const [id, module] of modules) {
    for (const imported of moduleInfo.get(id).importedIds)
      if (moduleInfo.get(imported).meta.hasSideEffects) module.needs.add(modules.get(imported));
  }

  const moduleIds = moduleIdsOf(syntax.body, chunk);
  const statements = syntax.body.map(({ type, start, end, loc }, index) => {
    const module = modules.get(moduleIds[index]);
    // With the comments before it, one of which may be a licence.
    const firstLine = Math.min(loc.start.line - 1, syntax.body[index - 1]?.loc.end.line ?? 0);
    const statement = { ...newNode(module.moduleId), size: end - start, start };
    statement.lines = { first: firstLine, last: loc.end.line - 1 };
    statement.isHoisted = type === 'FunctionDeclaration';
    statement.needs.add(module);
    if (!type.endsWith('Declaration')) module.needs.add(statement);
    return statement;
  });
  // Parts are cut out by whole lines.
  statements.slice(1).forEach((statement, index) => {
    const before = statements[index];
    if (before.lines.last < statement.lines.first) return;
    before.isHoisted = statement.isHoisted = false;
    before.needs.add(statement);
    statement.needs.add(before);
  });

  const statementOf = ({ start }) => statements.findLast((each) => each.start <= start);
  const { variables } = analyze(syntax, { ecmaVersion: 2022, sourceType: 'module' }).scopes[1];
  for (const { name, identifiers, references } of variables) {
    const declaration = statementOf(identifiers[0]);
    // An import is a copy, so a variable that changes stays with all its users.
    const changes = references.some((reference) => reference.isWrite() && !reference.init);
    for (const { identifier } of references) {
      const user = statementOf(identifier);
      user.needs.add(declaration);
      user.uses.set(name, declaration);
      if (changes) declaration.needs.add(user);
    }
  }
  return { statements, modules };
}

/** The nodes and all that they need, each after what it needs. */
export function withNeeds(nodes, seen = new Set(), ordered = []) {
  for (const node of nodes) {
    if (seen.has(node)) continue;
    withNeeds(node.needs, seen.add(node), ordered);
    ordered.push(node);
  }
  return ordered;
}
