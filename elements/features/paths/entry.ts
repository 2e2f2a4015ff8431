// `shader-elements/paths`: the tags, with what keeps a heavy layer fast.
import './index.js';
import '../path-cache/index.js';
