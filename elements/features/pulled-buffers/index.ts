// Buffers as textures, for shaders that fetch their vertices by index. It has no tags of its own.
export { pullGlsl } from './pull.glsl.js';
export { pullSwitches, withPulledStreams } from './pulled-streams.js';
