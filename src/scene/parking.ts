import { Service } from '../extensions/registry.js';
import type { SceneRenderer } from '../render/scene-renderer.js';

/** What only the GPU held, in script memory while a scene is between two contexts. */
export interface Parked {
  /** False if some of it could not be read. */
  readonly isComplete: boolean;
  /** Call it before the scene is compiled again, which would look like an edit to everything. */
  noteEdits(since: number): void;
  /** Call it once the scene is compiled, before its first frame. */
  restore(renderer: SceneRenderer): void;
}

/** Copies a scene's history off its device. Every feature that keeps history brings it along. */
export const parking = new Service<(renderer: SceneRenderer) => Parked>(
  'parking',
  'keeping history needs',
);
