import { register } from '../../../src/extensions/registry.js';
import { COMPOUND_UNIFORMS } from '../../../src/resources/compound-uniforms.js';
import { measureArrays, overlay } from './arrays.js';
import { memberNames, memberNumbers } from './structs.js';

register({
  services: [COMPOUND_UNIFORMS.providedBy({ measureArrays, overlay, memberNumbers, memberNames })],
});
