// Every scene tag, in the order of the reference.
import './core.js';
import './features/transforms/index.js';
import './features/sorting/index.js';
import './features/camera-2d/index.js';
import './features/camera-3d/index.js';
import './features/camera-controls/index.js';
import './features/camera-value/index.js';
import './features/animation/index.js';
import './features/meshes/index.js';
import './features/batches/index.js';
import './features/sprites/index.js';
import './features/large-sprites/index.js';
import './features/sprite-culling/index.js';
import './features/atlas/index.js';
import './features/tables/index.js';
import './features/paths/index.js';
import './features/path-cache/index.js';
import './features/sdf2d/index.js';
import './features/shapes/index.js';
import './features/text/index.js';
import './features/grid/index.js';
import './features/painting/index.js';
import './features/image-difference/index.js';
import './features/picking/index.js';
import './features/modules/index.js';

export * from './core.js';
export type { Hit } from './features/picking/index.js';
