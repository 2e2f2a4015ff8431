import { register } from '../../../src/extensions/registry.js';
import { NAMESAKES, namesakes } from '../../../src/page/find-by-id.js';

register({ services: [NAMESAKES.providedBy(namesakes)] });
