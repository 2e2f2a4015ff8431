import {
  Env,
  idReference,
  lookUp,
  Mistake,
  ownerNamed,
  SURFACE,
  type UniformCall,
} from '../../../src/index.js';
import { type CameraNode, places } from '../cameras/index.js';
import { viewProjectionValue } from '../matrices/index.js';
import { Viewpoint } from '../space/index.js';

const CAMERA_TAGS = ['camera-2d', 'camera-3d'];

/** `camera(id)` as a uniform's value. */
export const cameraCall: UniformCall = (user, argument, shape) => {
  if (shape.type.name !== 'mat4')
    throw new Mistake(
      'bad-value',
      `camera() gives a mat4, and the shader declares a ${shape.type.name}.`,
    );
  const scene = user.scene!;
  const id = idReference.parse(argument);
  const tag = lookUp(user, id, CAMERA_TAGS);
  const camera = (ownerNamed(user, id, CAMERA_TAGS) as CameraNode).resource;
  const onCanvas = Viewpoint.in(new Env().set(SURFACE, scene.renderer!.canvas), scene, camera);
  // The camera may stand after its reader, so its place is only known once all is compiled.
  return viewProjectionValue(() => (!tag.isDisabled && places.get(tag)) || onCanvas, shape, scene);
};
