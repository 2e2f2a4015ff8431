// For the types of the tags alone: this script must not carry the engine.
import type {} from '../../core.js';

/** An element with its properties and children. No markup is parsed, so Trusted Types have no objection. */
export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<Record<keyof HTMLElementTagNameMap[Name], unknown>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  Object.assign(element, properties).append(...children);
  return element;
}
