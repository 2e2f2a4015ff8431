import { type LocalName, SceneNode } from '../../../src/index.js';
import type { Copy } from './copy.js';
import type { Plan } from './plan.js';

/** A node that may be written in a template. If so, it shares the element of the tag that made it. */
export class TemplateNode<Values = unknown> extends SceneNode<Values> {
  /** Where it is written, and in which copy of that template, unless it is in the page. */
  plan: Plan | undefined = undefined;
  copy: Copy | undefined = undefined;

  override get label(): string {
    return this.plan ? `<${this.element.localName}>: ${this.plan.label}` : super.label;
  }

  override get inlineStyle(): CSSStyleDeclaration | undefined {
    return this.plan?.style;
  }

  override get mayStandLast(): boolean {
    return super.mayStandLast || !!this.plan?.precedesSlot;
  }

  override findLocal(name: string, form: 'bare' | 'input' | 'attr'): LocalName | undefined {
    return this.copy?.find(name, form, this);
  }

  override localNames(): string[] {
    return this.copy?.names() ?? [];
  }

  override itemIndex(): number | undefined {
    return this.copy?.index;
  }
}

const byId = (root: ParentNode | undefined, id: string) =>
  root?.querySelector(`#${CSS.escape(id)}`) ?? undefined;

/** An element in the template that a node comes from, in those around that, or in their file. */
export function snippetFor(node: SceneNode, id: string): Element | undefined {
  let copy = node instanceof TemplateNode ? node.copy : undefined;
  const origin = copy?.template.origin;
  for (; copy && copy.template.origin === origin; copy = copy.outer) {
    const found = byId(copy.template.fragment, id);
    if (found) return found;
  }
  return byId(origin?.file, id);
}
