import type { ShippedModule } from '../../../src/index.js';
import { width } from './line-attributes.js';

const axis = (name: string, index: number, color: string) => /* html */ `
  <wide-lines arrow="end" color="${color}" width="attr(width)">
    <index-buffer>0 ${index}</index-buffer>
  </wide-lines>
  <text-label if="attr(labels)" ${name}="calc(1.12 * attr(length))" text="${name}" fill="${color}" font="attr(font)"
    billboard="true" units="pixels" align="center" baseline="middle"></text-label>`;

export const worldAxes: ShippedModule = {
  summary:
    'Draws the x, y and z axes as red, green and blue arrows. Inside a transform, they are those of its local coordinates.',
  attributes: {
    length: { label: 'a number', default: '1', doc: 'Of each arrow, in local units.' },
    width: width('2'),
    labels: { label: 'true or false', default: 'true', doc: 'Whether each arrow has its letter.' },
    font: {
      label: 'a CSS font',
      default: 'italic 16px serif',
      doc: 'Of the letters, in CSS pixels.',
    },
    flat: { label: 'true or false', doc: 'Leaves z out, for a 2D picture.' },
  },
  template: /* html */ `
    <vertex-buffer name="position" size="3" data="calc(vec3(0)) calc(mat3(attr(length)))"></vertex-buffer>
    ${axis('x', 1, '#e5484d')}
    ${axis('y', 2, '#2f9e55')}
    <draw-group unless="attr(flat)">${axis('z', 3, '#3e7bfa')}</draw-group>`,
};
