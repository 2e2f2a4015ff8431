// An ESLint rule against APIs that a supported browser lacks. It needs type information.
//
// `typeof x`, `x.method?.()` and `x.member ?? fallback` guard themselves. Mark any other guarded
// use with `// eslint-disable-next-line local/browser-support -- what guards it`.
import ts from 'typescript';
import {
  browsersLacking,
  contextFeature,
  globalFeature,
  memberFeature,
  optionFeature,
} from './compat-data.js';

function guardsItself(node) {
  const { parent } = node;
  if (parent.type === 'ChainExpression') return guardsItself(parent);
  if (parent.operator === 'typeof') return true;
  // Reading a missing member gives undefined, but naming a missing global throws.
  if (node.type === 'Identifier') return false;
  if (parent.optional) return (parent.callee ?? parent.object) === node;
  return parent.operator === '??' && parent.left === node;
}

const nameOf = (key, computed) => (computed ? key.value : (key.name ?? key.value));

function create(context) {
  const { sourceCode } = context;
  const { program, getTypeAtLocation } = sourceCode.parserServices;
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol.name === 'globalThis' ||
    symbol.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  /** The built-in interfaces that a value of this type has, nearest first. */
  function* ownersOf(type) {
    if (type.isUnionOrIntersection()) {
      for (const part of type.types) yield* ownersOf(part);
      return;
    }
    const apparent = checker.getApparentType(type);
    if (apparent.isUnionOrIntersection()) return yield* ownersOf(apparent);
    const declared = apparent.target ?? apparent;
    const { symbol } = declared;
    if (checker.isTupleType(apparent)) yield { name: 'Array' };
    if (symbol && isBuiltIn(symbol)) {
      // The statics of `URL` are in a type with no name, and those of `Map` in `MapConstructor`.
      const name =
        symbol.name === '__type' ? symbol.declarations[0].parent.name?.text : symbol.name;
      const isStatic = symbol.name === '__type' || !!(symbol.flags & ts.SymbolFlags.Module);
      if (name) yield { name: name.replace(/Constructor$/, ''), isStatic };
    }
    if (declared.isClassOrInterface())
      for (const base of checker.getBaseTypes(declared)) yield* ownersOf(base);
  }

  function check(node, name, feature) {
    const lacking = browsersLacking(feature);
    if (lacking.length && !guardsItself(node))
      context.report({ node, messageId: 'missing', data: { name, lacking: lacking.join(', ') } });
    return !lacking.length;
  }

  function findMember(object, name) {
    if (typeof name !== 'string') return;
    for (const owner of ownersOf(getTypeAtLocation(object))) {
      const feature = memberFeature(owner.name, name, owner.isStatic);
      if (feature) return { label: `${owner.name}.${name}`, feature };
    }
  }

  /** Checks the options, the kind of context or the event that a call names. */
  function checkArguments(callee, label, feature) {
    const call = callee.parent;
    if (call.callee !== callee) return;
    const method = call.type === 'NewExpression' ? (feature?.[label] ?? feature) : feature;
    for (const { type, properties } of call.arguments) {
      if (type !== 'ObjectExpression') continue;
      for (const { key, computed } of properties.filter(({ key }) => key)) {
        const option = nameOf(key, computed);
        check(key, `The option ${option} of ${label}`, optionFeature(method, option));
      }
    }
    const [first] = call.arguments;
    if (typeof first?.value !== 'string') return;
    if (label.endsWith('.getContext'))
      check(first, `${label}('${first.value}')`, contextFeature(feature, first.value));
    if (label.endsWith('.addEventListener')) {
      const event = findMember(callee.object, `on${first.value}`);
      check(first, `The event ${first.value}`, event?.feature);
    }
  }

  function checkUse(node, label, feature) {
    if (check(node, label, feature)) checkArguments(node, label, feature);
  }

  return {
    Program(node) {
      const { through, variables } = sourceCode.getScope(node);
      const globals = variables.filter(({ defs }) => !defs.length);
      for (const { identifier, isValueReference } of [
        ...through,
        ...globals.flatMap(({ references }) => references),
      ]) {
        if (isValueReference && identifier.parent.type !== 'TSTypeQuery')
          checkUse(identifier, identifier.name, globalFeature(identifier.name));
      }
    },
    MemberExpression(node) {
      const member = findMember(node.object, nameOf(node.property, node.computed));
      if (member) checkUse(node, member.label, member.feature);
    },
    'ObjectPattern > Property'({ parent, key, computed, value }) {
      // In an assignment, the pattern's type is made up from its targets.
      const source = parent.parent.type === 'AssignmentExpression' ? parent.parent.right : parent;
      const member = findMember(source, nameOf(key, computed));
      if (member && value.type !== 'AssignmentPattern') check(key, member.label, member.feature);
    },
  };
}

export const browserSupport = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { missing: '{{name}} is missing from {{lacking}}. Do without it, or guard its use.' },
  },
  create,
};
