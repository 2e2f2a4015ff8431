// What the 2D camera, the 3D camera and their controls share. It has no tags of its own.

export {
  booleanOr,
  CAMERA_CONTROLS,
  cameraAttributes,
  type CameraNode,
  cameraTag,
  type ControlledCamera,
  places,
} from './camera-tag.js';
export { cameraMembers, lensOf } from './camera-members.js';
export { Camera, limited } from './camera.js';
export { type Place, placeOf } from './viewport-place.js';
