// `shader-elements/grid`: the tags, with their `atlas` attribute.
import './index.js';
import '../atlas/index.js';
