import { register } from '../../../src/extensions/registry.js';
import { GENERATOR } from '../buffers/index.js';
import { generateVertices } from './generate.js';

register({ services: [GENERATOR.providedBy(generateVertices)] });
