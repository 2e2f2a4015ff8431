// What a camera's `controls` attribute needs.
import { register } from '../../../src/index.js';
import { CAMERA_CONTROLS } from '../cameras/index.js';
import { CameraControls } from './camera-controls.js';

register({ services: [CAMERA_CONTROLS.providedBy(CameraControls.note)] });
