import {
  type AttributeLayout,
  type BufferSetting,
  BufferStore,
  contentsChangedAt,
  type Env,
  type Kept,
  type Scene,
} from '../../../src/index.js';
import type { LocalView } from '../layer-2d/index.js';
import type { Space } from '../space/index.js';

const NONE = new Float32Array(0);
/** Rounding that moves a point by less than this, in device pixels, cannot be seen. */
const UNSEEN = 1 / 16;
/** The most that rounding to a float changes a number by, as a share of it. */
const ROUNDING = 2 ** -24;

/** Whether the floats in view are so far apart that the gaps would show. */
export function showsRounding({ space, toClip: m, anchor, half }: LocalView): boolean {
  // In perspective, sizes are judged at a depth well short of what the camera looks at.
  const depth = m[3] || m[7] || m[11] ? space.viewpoint.reach / 4 : 1;
  let error = 0;
  for (let k = 0; k < 3; k++) {
    const pixelsPerUnit = Math.abs(m[4 * k]) * half[0] + Math.abs(m[4 * k + 1]) * half[1];
    error += (Math.abs(anchor[k]) * ROUNDING * pixelsPerUnit) / depth;
  }
  return error > UNSEEN;
}

/**
 * A second buffer, laid out like that of the positions, with what rounding to floats took from them.
 * It stays empty until a view comes close enough to show the difference.
 */
export class PositionRemainders implements Kept {
  readonly store: BufferStore;
  private isWanted = false;
  private copiedAt = -1;

  constructor(private readonly positions: BufferStore) {
    this.store = new BufferStore(positions.owner);
    positions.isMagnifiable = true;
  }

  /** Brings the buffer up to date, and says whether it has changed. */
  update(isNeeded: boolean): boolean {
    const { positions, store } = this;
    this.isWanted ||= isNeeded;
    if (!this.isWanted || this.copiedAt === contentsChangedAt(positions)) return false;
    this.copiedAt = contentsChangedAt(positions);
    const remainders = positions.writtenByGpu ? undefined : positions.source?.findRemainders();
    if (!remainders?.data.length) {
      const hadAny = store.length > 0;
      store.mirror(NONE, 0, 0, 0);
      return hadAny;
    }
    const { length } = positions;
    const { data, start, end } = remainders;
    // GL has seen nothing of a new array, and nothing past the old end of this one.
    const seen = data === store.data ? store.length : 0;
    if (seen < length) store.mirror(data, length, Math.min(start, seen), length);
    else store.mirror(data, length, start, end);
    remainders.start = Infinity;
    remainders.end = 0;
    return true;
  }

  release(): void {
    this.store.release();
  }
}

const isNormalizedPosition = ({ name, normalized }: AttributeLayout) =>
  name === 'position' && normalized;

/** The remainders of the positions in scope, if a view could come to need them. All that draw those share them. */
export function remaindersIn(env: Env, space: Space, scene: Scene): PositionRemainders | undefined {
  const positions = env.find<BufferSetting>('buffer', 'position');
  // In plain CSS pixels, whatever is in view is near the origin.
  const canBeFar = space.transform ?? space.viewpoint.camera;
  if (!canBeFar || !positions || positions.attributes.some(isNormalizedPosition)) return undefined;
  const { store } = positions;
  return scene.renderer!.share(`remainders ${store.id}`, () => new PositionRemainders(store));
}
