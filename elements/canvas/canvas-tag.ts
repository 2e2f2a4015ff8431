import { defineTag } from '../../src/scene/define-tag.js';
import { drawsNothing } from '../../src/scene/nesting.js';
import { patchable } from '../../src/scene/shared-attributes.js';
import { boolean, notNegative, number, oneOf, positive } from '../../src/values/value-types.js';

export const CONTEXT_ATTRIBUTES = {
  antialias: {
    type: boolean,
    default: true,
    doc: 'Multisamples the canvas. Changing a context attribute rebuilds every resource, and keeps what was drawn.',
  },
  alpha: { type: boolean, default: true, doc: 'Lets the page show through.' },
  depth: { type: boolean, default: true, doc: 'Gives the canvas a depth buffer.' },
  stencil: { type: boolean, default: true, doc: 'Gives the canvas a stencil buffer.' },
  powerPreference: {
    type: oneOf(['default', 'low-power', 'high-performance']),
    default: 'default' as const,
    doc: 'Which GPU to ask for.',
  },
};

/** Called with the key of each edit to the canvas's own attributes. */
export const ON_EDIT = Symbol('edit');

export const canvasTag = defineTag({
  name: 'shader-canvas',
  summary: 'Holds a scene and shows its picture.',
  kind: 'scope',
  isRoot: true,
  attributes: patchable({
    width: { type: notNegative, default: 300, doc: 'In CSS pixels. CSS overrides it.' },
    height: { type: notNegative, default: 150, doc: 'In CSS pixels. CSS overrides it.' },
    pixelRatio: {
      type: positive,
      doc: 'Pixels of the drawing buffer for each CSS pixel; `devicePixelRatio` if left out.',
    },
    followScale: {
      type: boolean,
      default: false,
      doc: 'Multiplies that by any enlargement from a CSS transform or `zoom`, as in a slide deck.',
    },
    paused: { type: boolean, default: false, doc: 'Stops the clock. Edits still redraw.' },
    speed: {
      type: number,
      default: 1,
      doc: 'How fast the clock runs from now on. 0 holds it, and below 0 it runs back.',
    },
    time: {
      type: number,
      default: 0,
      doc: 'Sets the clock, in seconds. The property reads its present time.',
    },
    loop: {
      type: boolean,
      default: false,
      doc: 'Draws on every frame, for scenes that a `frame` listener animates.',
    },
    errors: {
      type: oneOf(['show', 'quiet']),
      default: 'show' as const,
      doc: '`quiet` hides the overlay, and nothing else.',
    },
    ...CONTEXT_ATTRIBUTES,
  }),
  events: {
    frame: {
      doc: 'Before each frame, with `time` and `delta` in `detail`. Edits made in the listener show in that frame.',
    },
    diagnostic: { doc: 'Bubbles from the element at fault, with the entry as `detail`.' },
  },
  changed: (node, key) =>
    (node.element as unknown as { [ON_EDIT](key: string): void })[ON_EDIT](key),
  wrap(ops, node, _, compiler) {
    const idle = drawsNothing(node);
    // Something inside may have said the same, and more exactly.
    if (idle && !node.children.some(({ tag, id }) => tag.warnsIfIdle && !id)) compiler.report(idle);
    return ops;
  },
});
