import '../../elements/core.js';
import { registry } from '../../src/extensions/registry.js';

/** The tags that map onto WebGL2. Import this before anything that registers more. */
export const coreTags = [...registry.tags.values()];
