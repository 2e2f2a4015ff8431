// `shader-elements/sprites`: the tags, with their `atlas` attribute.
import './index.js';
import '../atlas/index.js';
