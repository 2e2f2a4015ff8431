// What sprites need once they may be larger than the device's largest point.
import { register } from '../../../src/index.js';
import { pullSwitches, withPulledStreams } from '../pulled-buffers/index.js';
import { LARGE_SPRITES } from '../sprites/index.js';
import { pulledInputs } from './pulled-inputs.glsl.js';

register({
  services: [
    LARGE_SPRITES.providedBy({
      glslFor: (streams) => pullSwitches(streams) + pulledInputs,
      bindIn: withPulledStreams,
    }),
  ],
});
