import { animateValue } from './features/animation/animate-value.js';
import { drawBatch } from './features/batches/draw-batch.js';
import { camera2d, camera3d } from './features/cameras/cameras.js';
import { gridCell, infiniteGrid } from './features/grid/infinite-grid.js';
import { imageDifference } from './features/image-difference/image-difference.js';
import { meshGeometry } from './features/meshes/mesh-geometry.js';
import { importModule, shaderModule } from './features/modules/module-tags.js';
import { paintSurface } from './features/painting/paint-surface.js';
import { pointerBuffer } from './features/painting/pointer-buffer.js';
import { pathLayer, vectorPath } from './features/paths/paths.js';
import { sdfPrimitives, sdfShape } from './features/shapes/sdf-shape.js';
import { pointSprites } from './features/sprites/point-sprites.js';
import { dataScale } from './features/tables/data-scale.js';
import { textLabel } from './features/text/text-label.js';
import { modelTransform } from './features/transforms/model-transform.js';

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
