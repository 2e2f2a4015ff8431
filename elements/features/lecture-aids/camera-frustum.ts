import type { ShippedModule } from '../../../src/index.js';
import { color, width } from './line-attributes.js';

/** Corner `i` of clip space, in the world. Its three bits say which side it is on in x, y and z. */
const corner = '(toWorld * vec4(2 * mod(floor(i / vec3(1, 2, 4)), 2) - 1, 1))';

export const cameraFrustum: ShippedModule = {
  summary:
    'Draws the edges of what another camera sees, from its near plane to its far one, and dashed lines to its eye. Put it outside any transform.',
  attributes: {
    use: { label: 'an id', doc: 'The camera to show.' },
    color: color('#e08a00'),
    width: width('1.5'),
  },
  template: /* html */ `
    <named-value id="projection" value="calc(attr(use).projection)"></named-value>
    <named-value id="toWorld" value="calc(inverse(projection * use.view))"></named-value>
    <vertex-buffer name="position" vertices="9"
      formula="i == 8 ? inverse(use.view)[3].xyz : ${corner}.xyz / ${corner}.w"></vertex-buffer>
    <wide-lines mode="lines" color="attr(color)" width="attr(width)">
      <index-buffer>0 1 1 3 3 2 2 0  4 5 5 7 7 6 6 4  0 4 1 5 2 6 3 7</index-buffer>
    </wide-lines>
    <wide-lines if="calc(projection[2].w != 0)" mode="lines" dash="3 3" color="attr(color)" width="attr(width)">
      <index-buffer>8 0 8 1 8 2 8 3</index-buffer>
    </wide-lines>`,
};
