// `shader-elements/cameras`: both cameras, with their controls and the uniforms that follow them.
import '../camera-2d/index.js';
import '../camera-3d/index.js';
import '../camera-controls/index.js';
import '../camera-value/index.js';
