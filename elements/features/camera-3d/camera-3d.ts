import { defineTag, number, patchable, positive, vector } from '../../../src/index.js';
import { booleanOr, cameraAttributes, cameraMembers, cameraTag } from '../cameras/index.js';
import { Camera3d } from './camera.js';

export const camera3d = defineTag({
  name: 'camera-3d',
  summary: 'Looks at what follows it from a point in space. The axes are right-handed, with y up.',
  ...cameraTag,
  attributes: {
    ...patchable({
      position: { type: vector(3), default: [0, 0, 5], doc: 'Where it is.' },
      target: {
        type: vector(3),
        default: [0, 0, 0],
        doc: 'What it looks at, and the controls orbit.',
      },
      up: { type: vector(3), default: [0, 1, 0], doc: 'The direction that is up in the picture.' },
      fov: {
        type: positive,
        default: 45,
        doc: 'The angle that it sees from top to bottom, in degrees.',
      },
      orthographic: {
        type: booleanOr('a height above 0, true or false', (raw) =>
          typeof raw !== 'boolean' && Number(raw) ? positive.parse(raw) : undefined,
        ),
        default: false,
        doc: 'No perspective. A number is the height of the view in world units; with none, it shows what `fov` would at the target.',
      },
      near: {
        type: number,
        doc: "The nearest distance that is drawn; a hundredth of the target's if left out.",
      },
      far: { type: number, doc: "The farthest; a thousand times the target's if left out." },
      minDistance: {
        type: positive,
        default: 1e-6,
        doc: 'How near to the target the controls go, or the least `orthographic` height.',
      },
      maxDistance: {
        type: positive,
        default: 1e12,
        doc: 'How far from it, or the greatest height.',
      },
    }),
    ...cameraAttributes,
  },
  resource: (node) => new Camera3d(node),
  members: cameraMembers,
  readable: ['position', 'target', 'up', 'fov', 'view', 'projection'],
});
