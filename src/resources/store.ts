import type { Frame } from '../render/frame.js';
import type { Resource } from '../scene/tag.js';
import { type Changeable, tick } from '../scene/ticks.js';

let stores = 0;

/** Whoever a store belongs to, such as a tag's node. Mistakes and traces name it. */
export interface Owner extends Changeable {
  /** The tag to name. Without one, the command that is running is named. */
  readonly element?: Element;
  /** Has whatever reads its stores drawn again. */
  markChanged(): void;
  /** Hears that the picture must be drawn again, though the owner itself has not changed. */
  readonly scene?: { markChanged(): void };
}

/** The owner of a store that was given none. It wakes no canvas. */
const unowned = (): Owner => ({
  changedAt: 0,
  markChanged() {
    this.changedAt = tick();
  },
});

/** A part of a store that commands write as a whole: one level of one layer, or all of a buffer. */
export class StoreImage<S extends Store = Store> {
  writtenAt = 0;
  /** When it was last written without regard to what it held. */
  clearedAt = 0;

  constructor(
    readonly store: S,
    readonly level: number,
    readonly layer: number,
  ) {}

  markWritten(cleared: boolean, isHistory: boolean): void {
    const { store } = this;
    this.writtenAt = store.writtenAt = tick();
    if (cleared) this.clearedAt = this.writtenAt;
    store.writtenByGpu = true;
    store.holdsHistory = isHistory;
  }
}

/** A buffer or a texture: contents that come from the author, and that commands may then overwrite. */
export abstract class Store implements Resource {
  readonly id = ++stores;
  /** When its contents last changed on the GPU, and when they last went back to the author's. */
  writtenAt = 0;
  resetAt = 0;
  writtenByGpu = false;
  holdsHistory = false;
  /** @internal The last frame in which a pass that writes it was waiting for a source. */
  waitingIn = 0;
  /** It fills up as the page is used, so holding too little to draw is no mistake. */
  grows = false;
  private images: Map<string, StoreImage<this>> | undefined = undefined;

  constructor(readonly owner: Owner = unowned()) {}

  image(level = 0, layer = 0): StoreImage<this> {
    const images = (this.images ??= new Map());
    const key = `${level} ${layer}`;
    if (!images.has(key)) images.set(key, new StoreImage(this, level, layer));
    return images.get(key)!;
  }

  /** Catches up with anything that it follows, such as the size of the canvas. */
  follow(_frame: Frame): void {}

  /** Goes back to the author's contents. */
  reset(): void {
    this.resetAt = this.writtenAt = tick();
    this.writtenByGpu = this.holdsHistory = false;
    this.owner.scene?.markChanged();
  }

  abstract release(): void;
}
