import { expect } from 'chai';
import { registry } from '../src/extensions/registry.js';
import { canvasTag } from './canvas/canvas-tag.js';
import { ShaderCanvas } from './index.js';

/** What `HTMLElement` has in some browser or is about to, what Lit uses, and what frameworks keep. */
const RESERVED =
  'translate normalize animate style title slot part prefix children attributes when append render update ref key';

const isTaken = (name: string) =>
  name in HTMLElement.prototype || RESERVED.split(' ').includes(name);

describe('property names', () => {
  it("of tags shadow none of HTMLElement's, Lit's or a framework's", () => {
    const shadowing = [canvasTag, ...registry.tags.values()].flatMap((tag) =>
      [...tag.byKey.keys(), ...Object.keys(tag.members ?? {})]
        .filter(isTaken)
        .map((name) => `${tag.name}.${name}`),
    );
    expect(registry.tags.size).to.be.above(0);
    // A handle's grip is the focusable element, so the tag passes these two on, with their usual meaning.
    expect(shadowing).to.deep.equal(['drag-handle.ariaLabel', 'drag-handle.focus']);
  });

  it('of the canvas shadow none', () => {
    const shadowing = Object.getOwnPropertyNames(ShaderCanvas.prototype).filter(isTaken);
    expect(shadowing).to.have.members(['constructor']);
  });
});
