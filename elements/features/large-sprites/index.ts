// What sprites need once they may be larger than the device's largest point.
import { register } from '../../../src/index.js';
import { withPulledStreams } from '../pulled-buffers/index.js';
import { LARGE_SPRITES } from '../sprites/index.js';
import { pulledInputs } from './pulled-inputs.glsl.js';

register({
  services: [LARGE_SPRITES.providedBy({ glsl: pulledInputs, bindIn: withPulledStreams })],
});
