import { Mistake } from '../../../src/diagnostics/mistake.js';
import { copyImage } from '../../../src/gl/blit.js';
import { loadImage, type SavedImage, saveImage } from '../../../src/gl/saved-image.js';
import type { Frame } from '../../../src/render/frame.js';
import type { Pass } from '../../../src/render/pass.js';
import type { SceneRenderer } from '../../../src/render/scene-renderer.js';
import { historicPasses } from '../../../src/render/targets/historic-passes.js';
import { BufferStore } from '../../../src/resources/buffer-store.js';
import type { Store } from '../../../src/resources/store.js';
import { TextureStore } from '../../../src/resources/texture-store.js';
import type { Parked } from '../../../src/scene/parking.js';
import { SceneNode } from '../../../src/scene/scene-node.js';
import { tick } from '../../../src/scene/ticks.js';

/** Copies a texture's pixels. The result puts them back, unless it has had new contents since. */
function parkTexture(store: TextureStore, frame: Frame): (frame: Frame) => void {
  const texture = store.current(frame);
  const { contents, resizer, resetAt, writtenAt, writtenByGpu, holdsHistory } = store;
  const { levels, depth, format } = texture.shape;
  const images: { level: number; layer: number; saved: SavedImage }[] = [];
  for (let level = 0; level < levels; level++) {
    for (let layer = 0; layer < depth; layer++) {
      const image = store.image(level, layer);
      // Depth that no tag can read, and that the next run clears, is not worth the wait.
      const isScratch = format.depth && !store.mayBeRead && image.clearedAt === image.writtenAt;
      if (image.writtenAt > resetAt && !isScratch)
        images.push({ level, layer, saved: saveImage(texture, level, layer) });
    }
  }
  const original = resizer.original && saveImage(resizer.original);

  return (frame) => {
    if (store.resetAt !== resetAt || store.contents !== contents) return;
    const { device } = frame;
    const next = store.current(frame);
    Object.assign(store, { resetAt, writtenAt, writtenByGpu, holdsHistory });
    resizer.original = original && loadImage(device, original);
    for (const { level, layer, saved } of images) {
      const image = loadImage(device, saved);
      if (!level && next.shape.kind === '2d') resizer.carry(frame, image, next);
      else copyImage(image, 0, 0, next, level, layer);
      image.delete();
      if (!level) store.refreshMipmaps();
    }
  };
}

const nodesOf = ({ list }: Pass): SceneNode[] =>
  [...list.ops.map(({ node }) => node), ...list.dependencies.reads].filter(
    (read) => read instanceof SceneNode,
  );

/** By their elements, since built-in tags make nodes of their own for each device. */
function haveSameSources(a: Pass, b: Pass): boolean {
  const [first, second] = [a, b].map(nodesOf);
  return (
    first.length === second.length && first.every((node, i) => node.element === second[i].element)
  );
}

/** Whether a tag in a pass, around it or read by it has asked to be compiled again. */
function wasRestructured(pass: Pass, since: number): boolean {
  const nodes = nodesOf(pass);
  for (let outer = pass.node.parent; outer?.parent; outer = outer.parent) nodes.push(outer);
  return (
    pass.node.subtreeRestructuredAt > since ||
    nodes.some((node) => node.parent && node.restructuredAt > since)
  );
}

/**
 * What only the GPU held, in script memory while a scene is between two contexts. So a canvas that
 * leaves the page keeps no GL object, and one that comes back has lost nothing.
 */
export class ParkedHistory implements Parked {
  isComplete = true;
  private readonly stores = new Map<Store, (frame: Frame) => void>();
  /** A tag that is replayed has several passes. */
  private readonly passes = new Map<SceneNode, Pass[]>();
  private readonly edited = new Set<Pass>();

  constructor({ frame, passes, list }: SceneRenderer) {
    const stores = new Set([...frame.scene.outputs.values()].filter((each) => each.holdsHistory));
    // A copy of the canvas may be read in the next frame.
    for (const { store } of list.dependencies.outputs) stores.add(store);
    const historic = historicPasses(passes);
    for (const pass of passes) {
      if (!historic.has(pass)) continue;
      if (!this.passes.get(pass.node)?.push(pass)) this.passes.set(pass.node, [pass]);
      for (const { store } of pass.ownOutputs) stores.add(store);
    }
    for (const store of stores) {
      if (!store.writtenByGpu) continue;
      try {
        if (store instanceof TextureStore) this.stores.set(store, parkTexture(store, frame));
        else if (store instanceof BufferStore) {
          store.gpuWrites!.park();
          this.stores.set(store, ({ device }) => store.current(device));
        }
      } catch (thrown) {
        if (!(thrown instanceof Mistake)) throw thrown;
        this.isComplete = false;
      }
    }
  }

  noteEdits(since: number): void {
    for (const pass of [...this.passes.values()].flat())
      if (wasRestructured(pass, since)) this.edited.add(pass);
  }

  restore({ frame, passes }: SceneRenderer): void {
    frame.id = tick();
    for (const [store, restore] of this.stores) {
      try {
        if (store.owner.scene === frame.scene) restore(frame);
      } catch {
        // An edit has broken the tag or given it another file, and its commands say so.
      }
    }
    for (const pass of passes) {
      const parked = this.passes.get(pass.node)?.shift();
      if (!parked) continue;
      Object.assign(pass.history, parked.history);
      if (this.edited.has(parked) || !haveSameSources(pass, parked)) continue;
      for (const input of pass.list.dependencies.inputs) input.follow(frame);
      pass.history.rebuiltAt = tick();
    }
  }
}
