import { Service } from '../extensions/registry.js';
import type { Scene } from '../scene/scene.js';

/** Lets a reader play a scene that started paused. */
export interface PlayControl {
  readonly isShown: boolean;
  /** Shows it in `root` for as long as the scene would move. Returns whether it came or went. */
  follow(scene: Scene, loops: boolean, root: ShadowRoot): boolean;
  remove(): void;
}

export const PLAY_BUTTON = new Service<(setPaused: (paused: boolean) => void) => PlayControl>(
  'reduced-motion',
  'the play button needs',
);
