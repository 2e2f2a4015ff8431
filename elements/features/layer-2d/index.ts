// What the 2D features share. It has no tags of its own.

export { type Atlas, ATLAS, atlasColor, atlasIn, atlasPlace, withAtlasGlsl } from './atlas.js';
export { AUTHORS_PROGRAM, type ShaderFrame, withAuthorsProgram } from './authors-shader.js';
export { CountedDraw } from './counted-draw.js';
export { drawInLayer, type LayerDrawing } from './layer-command.js';
export { blendGlsl, viewGlsl } from './layer.glsl.js';
export { LocalView, unproject } from './local-view.js';
export { isNone, paint } from './paint.js';
export {
  blendSwitch,
  defines,
  withoutDepthWrites,
  withProgram,
  withShapeState,
  withUniforms,
} from './shape-program.js';
