import { SceneNode } from '../../../src/index.js';
import type { Plan } from './module.js';

/** A node that may be written in a template. If so, it shares the element of its invocation. */
export class TemplateNode<Values = unknown> extends SceneNode<Values> {
  /** Where it is written, unless that is in the page. */
  plan: Plan | undefined = undefined;

  override get label(): string {
    return this.plan ? `<${this.element.localName}>: ${this.plan.label}` : super.label;
  }

  override get inlineStyle(): CSSStyleDeclaration | undefined {
    return this.plan?.style;
  }

  override get mayStandLast(): boolean {
    return super.mayStandLast || !!this.plan?.precedesSlot;
  }
}
