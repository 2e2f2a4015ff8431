import { Camera2d } from '../../src/graph/space/camera-2d.js';
import { CAMERA } from '../../src/graph/space/viewpoint.js';
import { number, positive, vector } from '../../src/values/value-types.js';
import { defineTag } from '../define-tag.js';
import { patchable } from '../shared-attributes.js';

export const camera2d = defineTag({
  name: 'camera-2d',
  summary: 'Pans, zooms and turns the view of what follows it. As in SVG, y runs down.',
  kind: 'setting',
  attributes: patchable({
    center: { type: vector(2), default: [0, 0], doc: 'The world point in the middle.' },
    zoom: { type: positive, default: 1, doc: 'CSS pixels to a world unit.' },
    rotation: { type: number, default: 0, doc: 'How far the camera is turned, in degrees.' },
  }),
  resource: (node) => new Camera2d(node),
  bindings: (node) => [{ ...CAMERA, optional: true, value: () => node.resource }],
});
