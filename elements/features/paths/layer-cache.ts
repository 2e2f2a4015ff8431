import {
  type Compiler,
  type Draw,
  type Env,
  type Frame,
  type Kept,
  type SceneNode,
  Service,
} from '../../../src/index.js';

/** The pixels of a heavy layer. */
export interface LayerCache extends Kept {
  /** The pixels round the canvas that the next `draw` covers. */
  readonly wantedMargin: number;
  /** Whether the pixels can be shown for this matrix; if not, `draw` must follow. */
  serves(frame: Frame, toClip: Float64Array, changedAt: number): boolean;
  draw(frame: Frame, toClip: Float64Array, draw: Draw): void;
  /** During `draw`, changes a matrix to the canvas into one to the cache. */
  fit(toClip: Float64Array, frame: Frame): void;
  /** A draw that lays the pixels over the canvas. */
  showIn(env: Env, compiler: Compiler): Draw;
}

export const LAYER_CACHE = new Service<(layer: SceneNode) => LayerCache>(
  'path-cache',
  'keeping the pixels of a layer needs',
);
