import { NODE } from '../../../src/page/element-nodes.js';
import { defineTag, type DefinedTag } from '../../../src/scene/define-tag.js';
import type { ValueType } from '../../../src/values/value-types.js';
import type { Module } from './module.js';
import type { PageInvocation } from './page-invocation.js';
import { keyOf } from './parameters.js';

/** A list up to a matrix's length is copied as it is set, as a uniform's is. Longer ones are data. */
const LONGEST_COPIED = 16;

/** The tags in the template say what a parameter means, so it passes through as it is. */
const parameter: ValueType<unknown> = {
  label: 'anything',
  opaque: true,
  parse: (raw) => raw,
  capture(raw, previous) {
    if (!Array.isArray(raw) || raw.length > LONGEST_COPIED) return raw;
    if (!Array.isArray(previous) || previous.length !== raw.length) return raw.slice();
    for (let i = 0; i < raw.length; i++) previous[i] = raw[i];
    return previous;
  },
};

/** The element's side is a prototype with a property for each parameter. No custom element is defined. */
export type InvocationTag = DefinedTag & { prototype: object };

/** The tag that a module defines. Without a module, one that stands in while there is none to be had. */
export function invocationTag(module?: Module): InvocationTag {
  const names = [...(module?.parameters ?? [])];
  const tag = defineTag({
    name: module?.definition.name ?? 'shader-module',
    summary: '',
    kind: 'scope',
    text: 'plain',
    arrangesChildren: true,
    anyAttributes: !module,
    attributes: Object.fromEntries(
      names.map((name) => [keyOf(name), { type: parameter, cost: 'value', doc: '' } as const]),
    ),
    // Whether it draws is not known before it has loaded.
    ...(!module && { body: () => [] }),
  }) as DefinedTag;
  // The stand-in is made on import, which must also work where there is no DOM.
  const prototype = Object.create(module ? HTMLElement.prototype : null) as object;
  for (const attribute of module ? tag.attributes : []) {
    if (attribute.key in prototype) continue;
    Object.defineProperty(prototype, attribute.key, {
      get(this: { [NODE]: PageInvocation }) {
        return this[NODE].getProperty(attribute);
      },
      set(this: { [NODE]: PageInvocation }, value: unknown) {
        this[NODE].setProperty(attribute, value);
      },
    });
  }
  return { ...tag, prototype };
}
