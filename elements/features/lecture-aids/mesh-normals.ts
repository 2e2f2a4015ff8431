import type { ShippedModule } from '../../../src/index.js';
import { color, width } from './line-attributes.js';

export const meshNormals: ShippedModule = {
  summary:
    'Draws the `normal` of each vertex in scope, as a line from its `position`. The mesh or the buffers may stand inside it.',
  attributes: {
    length: { label: 'a number', default: '0.2', doc: 'Of a unit normal, in local units.' },
    color: color('#3e7bfa'),
    width: width('1.5'),
    arrow: { label: 'true or false', doc: 'Gives each an arrowhead.' },
  },
  template: /* html */ `
    <wide-lines along="normal" length="attr(length)" color="attr(color)" width="attr(width)" arrow="attr(arrow)">
      <slot></slot>
    </wide-lines>`,
};
