// Widgets are Lit classes and have no declaration, so their facts come from their comments.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot } from '../lib/paths.js';

const read = (path) => readFileSync(fromRoot(`elements/${path}`), 'utf8');

const docOf = (node) => ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment)?.replace(/\s+/g, ' ');

/** The class of this name, and the interfaces by which other files add to it. */
export function classSyntax(name) {
  const found = [];
  function visit(node) {
    if (node.members && node.name?.text === name) found.push(node);
    else ts.forEachChild(node, visit);
  }
  const paths = readdirSync(fromRoot('elements'), { recursive: true }).sort();
  for (const path of paths.filter((each) => each.endsWith('.ts'))) {
    const text = read(path);
    if (new RegExp(`(class|interface) ${name}\\b`).test(text))
      visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  }
  return found;
}

/** The documented public members of a class, in the form of a tag's `members`. */
export const documentedMembers = (syntax) =>
  syntax
    .flatMap(({ members }) => members)
    .flatMap((member) => {
      const doc = docOf(member);
      if (!doc || !ts.isIdentifier(member.name)) return [];
      const name = member.name.text;
      if (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier)
        return [];
      return [
        { name, doc, isMethod: ts.isMethodDeclaration(member) || ts.isMethodSignature(member) },
      ];
    });

/** The elements that an optional script adds to `HTMLElementTagNameMap`. `classes` are its exports. */
export const widgetsOf = (script, classes) =>
  [...read(`${script.entry}.ts`).matchAll(/'([\w-]+)': (\w+);/g)].map(([, name, typeName]) => {
    const syntax = classSyntax(typeName);
    const base = syntax[0].heritageClauses[0].types[0].expression.text;
    const members = documentedMembers([...classSyntax(base), ...syntax]);
    // Reading this has Lit work out its properties.
    const observed = classes[typeName].observedAttributes;
    const attributeOf = (key) =>
      classes[typeName].elementProperties.get(key)?.attribute ?? key.toLowerCase();
    const isAttribute = (member) => observed.includes(attributeOf(member.name));
    return {
      name,
      typeName,
      script,
      summary: docOf(syntax[0]),
      attributes: members.filter(isAttribute).map(({ name: key, doc }) => {
        const { type } = classes[typeName].elementProperties.get(key);
        const label = { Number: 'a number', Boolean: 'true or false' }[type?.name] ?? 'text';
        return { name: attributeOf(key), key, doc, label, isBoolean: type === Boolean };
      }),
      members: members.filter((member) => !isAttribute(member)),
      events: [],
    };
  });
