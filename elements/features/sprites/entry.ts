// `shader-elements/sprites`: the tags, with all that they may come to need.
import './index.js';
import '../atlas/index.js';
import '../large-sprites/index.js';
import '../sprite-culling/index.js';
import '../layer-shaders/index.js';
