// The copies of a scene that each edit is made to.
import { canvasTag, clearTag } from '../../shared/tags.js';
import { size } from '../subjects/parts.js';

/** A copy in our own tags. */
export class Side {
  constructor() {
    this.root = document.body.appendChild(document.createElement('div'));
    this.root.innerHTML = `<input id="control" hidden>${this.rename(canvasTag('', size))}`;
    [this.control, this.canvas] = this.root.children;
  }

  /** Markup or a selector, as this copy spells it. */
  rename(text) {
    return text;
  }

  fill(markup) {
    this.canvas.innerHTML = this.rename(clearTag + markup);
    this.holder = this.canvas.querySelector('.holder');
  }

  find(selector) {
    return [...this.canvas.querySelectorAll(this.rename(selector))];
  }

  /** Draws, and returns a promise if files or programs are yet to come. */
  draw(waits) {
    return waits ? this.canvas.updateComplete : this.canvas.draw();
  }

  get picture() {
    return this.canvas.shadowRoot.querySelector('canvas');
  }
}

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function defineInert(name) {
  if (customElements.get(`inert-${name}`)) return;
  const { observedAttributes = [] } = customElements.get(name) ?? {};
  class Inert extends HTMLElement {
    static observedAttributes = observedAttributes;
    attributeChangedCallback() {}
  }
  // React sets the properties that an element has, and attributes otherwise.
  for (const attribute of observedAttributes) Inert.prototype[camelCase(attribute)] = undefined;
  customElements.define(`inert-${name}`, Inert);
}

/** The DOM part of the floor: a copy in elements that hear of their attributes, and do nothing. */
export class InertSide extends Side {
  constructor() {
    super();
    this.canvas.hidden = true;
  }

  rename(text) {
    return text.replace(/(?<=^|<\/?)[a-z]+-[a-z\d-]+/g, (name) => {
      defineInert(name);
      return `inert-${name}`;
    });
  }

  draw() {}
}
