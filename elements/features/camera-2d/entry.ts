// `shader-elements/camera-2d`: the tag, with its controls and the uniforms that follow it.
import './index.js';
import '../camera-controls/index.js';
import '../camera-value/index.js';
