// `shader-elements/cameras`: both cameras, with their controls.
import '../camera-2d/index.js';
import '../camera-3d/index.js';
import '../camera-controls/index.js';
