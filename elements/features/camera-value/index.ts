// `camera(id)` as the value of a uniform.
import { register, uniformCall } from '../../../src/index.js';
import { cameraCall } from './camera-call.js';

register({ services: [uniformCall('camera').providedBy(cameraCall)] });
