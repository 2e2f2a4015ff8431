import { registry } from '../extensions/registry.js';
import { COMMON_NEEDS } from '../scene/define-tag.js';
import type { Attribute } from '../scene/tag.js';
import { prefetchCalls } from '../scene/value-functions.js';
import { isForeignAttribute } from './markup-mistakes.js';

type Needs = readonly Pick<Attribute, 'name' | 'needs'>[];

/** Asks for what these attributes need, which compiling would only do a round trip later. */
export function prefetchNeeds(element: Element, attributes: Needs): void {
  for (let i = 0; i < attributes.length; i++) {
    const { name, needs } = attributes[i];
    if ((element.getAttribute(name) ?? 'false') !== 'false')
      registry[needs!.kind].prefetch(needs!.name);
  }
}

/** Asks for the parts that an element's attributes will need, before it has a node. */
export function prefetchFor(element: Element, attributes: Needs = COMMON_NEEDS): void {
  prefetchNeeds(element, attributes);
  for (const { name, value } of element.attributes)
    if (!isForeignAttribute(name)) prefetchCalls(value);
}
