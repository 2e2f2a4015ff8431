// Renders a list of like items with Lit or React, from the items' markup.
import { createElement, createRoot, flushSync, html, render, repeat } from '/frameworks.js';

/** Each item as a tree. The element that `selector` finds takes `property` in place of an attribute. */
function treesOf(markup, selector, attribute) {
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const treeOf = (node) =>
    node.nodeValue ?? {
      name: node.localName,
      isEdited: node.matches(selector),
      attributes: [...node.attributes]
        .filter(({ name }) => name !== attribute || !node.matches(selector))
        .map(({ name, value }) => [name, value]),
      children: [...node.childNodes].map(treeOf),
    };
  return [...template.content.children].map(treeOf);
}

export function lit(holder, markup, selector, { attribute, property }) {
  const hole = '\0';
  const edited = Symbol();
  function write(tree, values) {
    if (!tree.name) return values.push(tree) && hole;
    const attributes = tree.attributes.map(
      ([key, value]) => values.push(value) && ` ${key}=${hole}`,
    );
    if (tree.isEdited) attributes.push(values.push(edited) && ` .${property}=${hole}`);
    const children = tree.children.map((child) => write(child, values));
    return `<${tree.name}${attributes.join('')}>${children.join('')}</${tree.name}>`;
  }
  let strings;
  const items = treesOf(markup, selector, attribute).map((tree) => {
    const values = [];
    const pieces = write(tree, values).split(hole);
    strings ??= Object.assign(pieces, { raw: pieces });
    return { values, at: values.indexOf(edited) };
  });
  const update = (next) => {
    const item = ({ values, at }, index) => html(strings, ...values.with(at, next[index]));
    render(repeat(items, item), holder);
  };
  return { update, stop() {} };
}

export function react(holder, markup, selector, { attribute, property }) {
  const root = createRoot(holder);
  const withProps = (tree) =>
    tree.name
      ? {
          ...tree,
          props: Object.fromEntries(tree.attributes),
          children: tree.children.map(withProps),
        }
      : tree;
  const trees = treesOf(markup, selector, attribute).map(withProps);
  function element(tree, value, key) {
    if (!tree.name) return tree;
    const props = { ...tree.props, key };
    if (tree.isEdited) props[property] = value;
    return createElement(tree.name, props, ...tree.children.map((child) => element(child, value)));
  }
  const update = (next) =>
    flushSync(() => root.render(trees.map((tree, index) => element(tree, next[index], index))));
  return { update, stop: () => root.unmount() };
}
