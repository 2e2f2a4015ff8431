import type { StoreImage } from '../resources/store.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Changeable } from '../scene/ticks.js';
import type { SceneRenderer } from './scene-renderer.js';
import { historicPasses } from './targets/historic-passes.js';

/** Keeps track of the passes and copies of one renderer, which write buffers and textures. */
export class StoreWriters {
  /** Each thing that writes an image, by what identifies it. */
  private writers = new Map<object, { image: StoreImage; keepsHistory: boolean }>();

  /** Each command that writes a store calls this as it is compiled. */
  static enlist({ scene }: SceneNode): void {
    const renderer = scene?.renderer;
    if (renderer) renderer.writers ??= new StoreWriters(renderer);
  }

  private constructor(private readonly renderer: SceneRenderer) {}

  /** Follows a new command list. What a removed pass or copy wrote goes with it, unless it is history. */
  update(): void {
    const { list, passes } = this.renderer;
    const writers: typeof this.writers = new Map();
    for (const image of list.dependencies.outputs)
      writers.set(image, { image, keepsHistory: false });
    for (const { ownOutputs, keepsHistory, destination, list } of passes) {
      for (const image of ownOutputs) {
        // A copy changes only a part, so another copy to the same image does not replace it.
        const key = destination ? image : list.ops[0];
        writers.set(key, { image, keepsHistory: keepsHistory || !!writers.get(key)?.keepsHistory });
      }
    }
    const historic = new Set(
      [...writers.values()]
        .filter(({ keepsHistory }) => keepsHistory)
        .map(({ image }) => image.store),
    );
    for (const [key, { image, keepsHistory }] of this.writers) {
      if (!writers.has(key) && !keepsHistory && !historic.has(image.store)) image.store.reset();
    }
    this.writers = writers;
  }

  /** Whether a change to the clock, the pointer or the like makes some pass draw again. */
  runsOn(signal: Changeable, { passes } = this.renderer.list.dependencies): boolean {
    return passes.some(({ timing, destination, list: { dependencies } }) => {
      if (timing.loop && signal === this.renderer.frame.scene.clock) return true;
      const followsReads = destination?.redraw || !(timing.loop || timing.once);
      return followsReads && (dependencies.reads.has(signal) || this.runsOn(signal, dependencies));
    });
  }

  /** @internal */
  resetStores(): void {
    for (const { image } of this.writers.values()) image.store.reset();
  }

  /** Has the next frame run every pass that can run again without changing the picture. */
  forgetResults(): void {
    const { passes } = this.renderer;
    const historic = historicPasses(passes);
    for (const pass of passes) if (!historic.has(pass)) pass.history.repeatsLast = true;
  }
}
