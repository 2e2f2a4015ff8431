import {
  defineTag,
  markupAttributes,
  Mistake,
  NODE,
  type NodeHolder,
  SceneNode,
  type Tag,
} from '../../../src/index.js';
import { restoreNode } from './own-node.js';

/** The tag for a name whose module is still loading, or could not be read. */
export const unresolvedTag = (name: string): Tag =>
  defineTag({
    name,
    summary: 'Invokes a module that is not to be had.',
    kind: 'scope',
    anyAttributes: true,
    attributes: {},
    // Having a body spares it the warning that it draws nothing, which is not known yet.
    body: () => [],
  });

/** Keeps the place of such an invocation in the scene, and says what is wrong, if anything is. */
export class UnresolvedInvocation extends SceneNode {
  constructor(
    tag: Tag,
    element: Element,
    readonly failure?: Mistake,
  ) {
    super(tag, element);
    (element as NodeHolder)[NODE] = this;
    if (failure) this.setMistake('module', new Mistake(failure.code, failure.message));
    for (const name of element.getAttributeNames()) this.attributeChanged(name);
  }

  attributeChanged(name: string): void {
    const attribute = markupAttributes(this.tag).get(name);
    if (attribute) this.set(attribute, this.element.getAttribute(name));
  }

  /** There are no slots to put them in. */
  override setChildren(): void {}

  retire(): void {
    restoreNode(this.element);
  }
}
