// What sprites and path layers need to be coloured by a `fragment-shader` child.
import { register } from '../../../src/index.js';
import { AUTHORS_PROGRAM } from '../layer-2d/index.js';
import { withAuthorsProgram } from './authors-program.js';

register({ services: [AUTHORS_PROGRAM.providedBy(withAuthorsProgram)] });
