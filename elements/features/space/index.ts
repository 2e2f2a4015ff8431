// The transform, the camera and the viewport in scope, as draws read them. It has no tags of its own.

export type { Size } from './size.js';
export { IDENTITY, newMatrix, PLACES, RADIANS } from './matrix.js';
export { Space } from './space.js';
export { type Transform, TRANSFORM } from './transform.js';
export { type Unpacking, UNPACKING } from './unpacking.js';
export { CAMERA, type CameraInScope, FLAT_DEPTH, Lens, Viewpoint } from './viewpoint.js';
