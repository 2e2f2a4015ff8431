import {
  type ClientPoint,
  defineTag,
  Mistake,
  number,
  ownerOf,
  patchable,
  pictureMapping,
  positive,
  vector,
} from '../../../src/index.js';
import {
  cameraAttributes,
  cameraMembers,
  type CameraNode,
  cameraTag,
  lensOf,
  placeOf,
} from '../cameras/index.js';
import { Camera2d } from './camera.js';

export const camera2d = defineTag({
  name: 'camera-2d',
  summary: 'Pans, zooms and turns the view of what follows it. As in SVG, y runs down.',
  ...cameraTag,
  attributes: {
    ...patchable({
      center: { type: vector(2), default: [0, 0], doc: 'The world point in the middle.' },
      zoom: { type: positive, default: 1, doc: 'CSS pixels to a world unit.' },
      rotation: {
        type: number,
        default: 0,
        doc: 'How far the camera is turned clockwise, in degrees.',
      },
      fit: {
        type: vector(1, 2),
        doc: 'A width and height in world units. With it, a `zoom` of 1 just shows that much, at any size of canvas.',
      },
      minZoom: { type: positive, default: 1e-9, doc: 'How far the controls zoom out.' },
      maxZoom: { type: positive, default: 1e9, doc: 'How far they zoom in.' },
    }),
    ...cameraAttributes,
  },
  resource: (node) => new Camera2d(node),
  readable: ['center', 'zoom', 'rotation', 'position', 'view', 'projection'],
  members: {
    ...cameraMembers,
    position: {
      doc: 'Where it is in space: its `center`, and 0.',
      get: (node: CameraNode): number[] => [...lensOf(node).eye],
    },
    toWorld: {
      doc: '`toWorld(event)` gives the world point `[x, y]` under anything that has `clientX` and `clientY`.',
      call(node: CameraNode, pointer: ClientPoint): number[] {
        const { scene } = node;
        if (!scene) throw new Mistake('misplaced-tag', 'the camera is not in a <shader-canvas>.');
        const camera = ownerOf(node).resource as Camera2d;
        const place = placeOf(camera, scene, pictureMapping(scene.root.element)(pointer));
        return camera.pointAt(place.x, place.y, place);
      },
    },
  },
});
