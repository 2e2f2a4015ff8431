import { register } from '../../../src/extensions/registry.js';
import { loadText, TEXT_FILES } from '../../../src/resources/files.js';

register({ services: [TEXT_FILES.providedBy(loadText)] });
