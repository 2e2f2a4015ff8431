import {
  type Dependent,
  registry,
  type SceneNode,
  type ShippedModule,
  type Tag,
} from '../../../src/index.js';
import { type Callee, type Origin, Template } from '../templates/index.js';
import { invocationTag } from './invocation-tag.js';
import { Invocation } from './invocation.js';
import { propertiesOf } from './parameter-properties.js';

/** A `<shader-module>`, and where it was found. */
export interface Definition {
  element: Element;
  name: string;
  /** The element in the page that brought it: itself, an `<import-module>`, or the canvas. */
  anchor: Element;
  /** The file that it is in: its address, and its name in messages. */
  url?: string;
  file?: string;
  /** Its declaration, if it comes with a script. */
  shipped?: ShippedModule;
}

/** What a module needs from its canvas. */
export interface Library extends Dependent {
  /** Keeps a node in the scene without drawing it. */
  hold(node: SceneNode): void;
  /** Reports attribute edits that an observer has yet to. */
  catchUp(): void;
}

/** A definition, read once for all invocations. Making one throws `WAITING` while a tag in it is on its way. */
export class Module implements Origin, Callee {
  readonly place: string;
  readonly anchor: Element;
  readonly file?: Document;
  readonly template: Template;
  readonly tag: Tag;
  readonly properties: [string, PropertyDescriptor][];
  /** How many invocations are in the scene. */
  invocations = 0;

  constructor(
    readonly definition: Definition,
    private readonly findInPage: (name: string) => Module | undefined,
    readonly dependent: Library,
  ) {
    const { element, name, anchor, url, file } = definition;
    this.place = `the module ${name}${file ? ` in ${file}` : ''}`;
    this.anchor = anchor;
    if (url) this.file = element.ownerDocument;
    this.template = new Template(element, this);
    this.tag = invocationTag(name, this.template.parameters, definition.shipped);
    this.properties = propertiesOf(this.tag);
  }

  /** The default that the `<shader-module>` gives a parameter. */
  defaultOf(name: string): string | undefined {
    return /^(name|id|hidden)$/.test(name)
      ? undefined
      : (this.definition.element.getAttribute(name) ?? undefined);
  }

  find(name: string): Module | undefined {
    // The library's own modules mean the library's tags.
    return this.definition.shipped && registry.tags.has(name) ? undefined : this.findInPage(name);
  }

  hold(node: SceneNode): void {
    this.dependent.hold(node);
  }

  invoke(element: Element): Invocation {
    return new Invocation(this, element);
  }
}
