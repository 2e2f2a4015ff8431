// `shader-elements/cameras`: both cameras, with their controls and the uniforms that follow them.
import '../camera-2d/entry.js';
import '../camera-3d/entry.js';
