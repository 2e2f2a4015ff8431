// The tags that map one to one onto WebGL2.
import './base.js';
import './core/indices/index.js';
import './core/data-files/index.js';
import './core/generated-vertices/index.js';
import './core/glsl-100/index.js';
import './core/includes/index.js';
import './core/page-styles/index.js';
import './core/pointer/index.js';
import './core/uniform-buffers/index.js';
import './core/replays/index.js';
import './core/large-scenes/index.js';
import './core/explanations/index.js';
import './core/compound-uniforms/index.js';
import './core/namesakes/index.js';
import './core/reduced-motion/index.js';
import './core/shadertoy/index.js';
import './core/text-files/index.js';
import './core/state/index.js';
import './core/textures/index.js';
import './core/pictures/index.js';
import './core/ktx2/index.js';
import './core/targets/index.js';

export * from './base.js';
