// What the 2D camera, the 3D camera and their controls share. It has no tags of its own.
import { register } from '../../../src/extensions/registry.js';
import { uniformCall } from '../../../src/resources/uniform-value.js';
import { cameraCall } from './camera-tag.js';

export {
  booleanOr,
  CAMERA_CONTROLS,
  cameraAttributes,
  type CameraNode,
  cameraTag,
  type ControlledCamera,
  resetMember,
} from './camera-tag.js';
export { Camera, limited } from './camera.js';
export { type Place, placeOf } from './viewport-place.js';

register({ services: [uniformCall('camera').providedBy(cameraCall)] });
