// What the templates use, so that it all comes in one round trip.
import '../../core/indices/index.js';
import '../lines/index.js';
import '../modules/index.js';
import '../values/index.js';
import { register } from '../../../src/index.js';
import { cameraFrustum } from './camera-frustum.js';
import { meshNormals } from './mesh-normals.js';
import { worldAxes } from './world-axes.js';

register({
  modules: {
    'world-axes': worldAxes,
    'camera-frustum': cameraFrustum,
    'mesh-normals': meshNormals,
  },
});
