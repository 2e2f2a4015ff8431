// `camera(id)` as the value of a uniform.
import { register } from '../../../src/extensions/registry.js';
import { uniformCall } from '../../../src/resources/uniform-value.js';
import { cameraCall } from './camera-call.js';

register({ services: [uniformCall('camera').providedBy(cameraCall)] });
