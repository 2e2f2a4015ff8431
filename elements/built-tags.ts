import { importModule, shaderModule } from './modules/module-tags.js';
import { dataScale } from './buffers/data-scale.js';
import { imageDifference } from './computing/image-difference.js';
import { paintSurface } from './painting/paint-surface.js';
import { pointerBuffer } from './painting/pointer-buffer.js';
import { drawBatch } from './scene/draw-batch.js';
import { gridCell, infiniteGrid } from './shapes/infinite-grid.js';
import { pathLayer, vectorPath } from './shapes/paths.js';
import { pointSprites } from './shapes/point-sprites.js';
import { animateValue } from './space/animate-value.js';
import { sdfPrimitives, sdfShape } from './shapes/sdf-shape.js';
import { textLabel } from './shapes/text-label.js';
import { camera2d, camera3d } from './space/cameras.js';
import { meshGeometry } from './space/mesh-geometry.js';
import { modelTransform } from './space/model-transform.js';

/** The tags that are built on the core, in the order of the reference. */
export const builtTags = [
  drawBatch,
  modelTransform,
  camera2d,
  camera3d,
  animateValue,
  meshGeometry,
  pointSprites,
  dataScale,
  pathLayer,
  vectorPath,
  sdfShape,
  ...sdfPrimitives,
  textLabel,
  infiniteGrid,
  gridCell,
  pointerBuffer,
  paintSurface,
  imageDifference,
  shaderModule,
  importModule,
] as const;
