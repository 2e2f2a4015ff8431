import type { ShippedModule } from '../../../src/index.js';

const TOKEN =
  /<!--.*?-->|<\/([\w-]+)\s*>|<([a-z][\w-]*)((?:\s+[\w-]+(?:="[^"]*"|='[^']*')?)*)\s*>|.[^<]*/gs;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)"|='([^']*)')?/g;

/** The browser's own parsers need a Trusted Types policy or a request, which a page may forbid. */
function parseInto(root: DocumentFragment, markup: string): void {
  const open: ParentNode[] = [root];
  for (const [token, closed, opened, attributes] of markup.matchAll(TOKEN)) {
    if (closed) open.pop()!.normalize();
    else if (opened) {
      const element = root.ownerDocument.createElement(opened);
      for (const [, name, double, single] of attributes.matchAll(ATTRIBUTE)) {
        if (name === 'style') element.style.cssText = double ?? single;
        else element.setAttribute(name, double ?? single ?? '');
      }
      open.at(-1)!.append(element);
      open.push((element as HTMLTemplateElement).content ?? element);
    } else if (!token.startsWith('<!--')) open.at(-1)!.append(token);
  }
}

const elements = new WeakMap<ShippedModule, Element>();

/** The definition that an author would have written, in an inert document. */
export function elementOf(module: ShippedModule): Element {
  if (!elements.has(module)) {
    const template = document.createElement('template');
    const element = template.content.ownerDocument.createElement('shader-module');
    parseInto(template.content, module.template);
    element.append(template);
    for (const [name, { default: fallback }] of Object.entries(module.attributes))
      if (fallback !== undefined) element.setAttribute(name, fallback);
    elements.set(module, element);
  }
  return elements.get(module)!;
}
