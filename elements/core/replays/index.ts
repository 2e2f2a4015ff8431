import { register } from '../../../src/extensions/registry.js';
import { REPLAY } from '../draws/index.js';
import { replay } from './replay.js';

register({ services: [REPLAY.providedBy(replay)] });
