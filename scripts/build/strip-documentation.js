import { rewrite } from './rewrite.js';

const isDocumentationName = (name) => name === 'summary' || name === 'doc';

const isText = (node) =>
  typeof node.value === 'string' ||
  node.type === 'TemplateLiteral' ||
  (node.type === 'BinaryExpression' && node.operator === '+' && isText(node.left));

const hasKey = ({ properties }, name) => properties.some(({ key }) => key?.name === name);

/** Other objects have `calls` and `doc` too, so only those of a declaration, and only text, count. */
const isDocumentation = ({ type, computed, key, value }, object) =>
  type === 'Property' &&
  object.type === 'ObjectExpression' &&
  !computed &&
  (key.name === 'calls'
    ? hasKey(object, 'summary') || hasKey(object, 'kind')
    : isDocumentationName(key.name) && isText(value));

/** The parameters of each function at the top of a module, by its name. */
const parametersOf = ({ body }) =>
  new Map(
    body
      .map((statement) => statement.declaration ?? statement)
      .flatMap((statement) => statement.declarations ?? statement)
      .map(({ id, init, params }) => [id?.name, params ?? init?.params]),
  );

/**
 * Leaves the tags' `summary`, `doc` and `calls`, which only generators read, out of a bundle. That
 * takes in text that is passed to a parameter of such a name, within one module.
 */
export const stripDocumentation = (modulesFolder) => ({
  name: 'strip-documentation',
  transform(code, id) {
    if (!id.startsWith(modulesFolder)) return null;
    const syntax = this.parse(code);
    const parameters = parametersOf(syntax);
    return rewrite(code, syntax, (node, parent) => {
      // The minifier drops an empty spread, with its comma.
      if (isDocumentation(node, parent)) return '...{}';
      if (parent?.type !== 'CallExpression' || !isText(node) || !parent.callee.name) return;
      const parameter = parameters.get(parent.callee.name)?.[parent.arguments.indexOf(node)];
      if (isDocumentationName(parameter?.name)) return "''";
    });
  },
});
