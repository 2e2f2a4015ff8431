/* `shader-elements/extend`: what a tag of your own is made with. */
import './base.js';

export * from '../src/index.js';

// Drawing under a camera
export { drawInLayer, type LayerDrawing, LocalView, paint } from './features/layer-2d/index.js';
export { asPaint, drawsIds } from './features/pickable/index.js';
export { Space } from './features/space/index.js';
