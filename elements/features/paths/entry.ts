// `shader-elements/paths`: the tags, with all that they may come to need.
import './index.js';
import '../path-cache/index.js';
import '../layer-shaders/index.js';
