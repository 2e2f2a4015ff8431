import type { Dependencies } from '../compile/dependencies.js';
import { asMistake } from '../diagnostics/mistake.js';
import { copyImage } from '../gl/blit.js';
import { requireRenderable } from '../gl/target-checks.js';
import { requireFilterable } from '../gl/texture-checks.js';
import { GpuTexture, type Region, type TextureShape } from '../gl/texture.js';
import type { Frame } from '../render/frame.js';
import { Resizer } from '../render/targets/resizer.js';
import { tick } from '../scene/ticks.js';
import type { TextureKind } from '../values/glsl-types.js';
import type { SamplingOptions } from './sampling-options.js';
import { type Owner, Store, type StoreImage } from './store.js';
import { checkPixelCount, type TextureContents, type TextureValues } from './texture-contents.js';
import type { Texture } from './texture.js';

/** Past this many writes in a frame, one upload of everything is cheaper. */
const MOST_REGIONS = 64;

/** In texels. */
export interface Size {
  width: number;
  height: number;
}

/** Where a `TextureStore` gets its contents and its size. */
export interface TextureSource {
  /** `2d` if left out. */
  kind?: TextureKind;
  /** A new object is uploaded anew. It may throw, as a `Derived` does. */
  contents: { get(): TextureContents };
  /** Read at each use. */
  options?: TextureValues;
  /** For a target: writes the size that it should have in this frame. */
  measure?: (frame: Frame, size: Size) => void;
}

/** A texture that commands can draw to as well as read, and the GL textures that hold it. */
export class TextureStore extends Store implements Texture {
  readonly kind: TextureKind;
  readonly options: TextureValues;
  readonly resizer = new Resizer(this);
  /** The contents that the GL texture was last filled with, unless it must be filled again. */
  uploaded: TextureContents | undefined = undefined;
  protected front: GpuTexture | undefined = undefined;
  /** Where a pass draws while it reads the front. */
  private readonly backs: (GpuTexture | undefined)[] = [];
  private readonly regions: Region[] = [];
  private followedIn = 0;
  private uploadedOnClockFrame = 0;
  private readonly size: Size = { width: 0, height: 0 };
  private readonly source: TextureSource['contents'];
  private readonly measure: TextureSource['measure'];

  constructor({ kind = '2d', contents, options = {}, measure }: TextureSource, owner?: Owner) {
    super(owner);
    this.kind = kind;
    this.options = options;
    this.source = contents;
    this.measure = measure;
  }

  /** Throws if they are bad or still loading. */
  get contents(): TextureContents {
    return this.source.get();
  }

  get sampling(): SamplingOptions {
    return this.options;
  }

  get isTarget(): boolean {
    return Boolean(this.measure);
  }

  get followsCanvas(): boolean {
    return false;
  }

  /** Whether anything but the pass that draws it could read it. */
  get mayBeRead(): boolean {
    return true;
  }

  get isPremultiplied(): boolean {
    return this.isTarget || !!this.options.premultiply;
  }

  get mipmapped(): boolean {
    const { mipmaps, levels = 1 } = this.options;
    return (this.contents.levels ?? (mipmaps ? 2 : levels)) > 1;
  }

  gatherRead(dependencies: Dependencies): void {
    dependencies.readStore(this);
  }

  override follow(frame: Frame): void {
    try {
      this.current(frame);
    } catch {
      // The command that reads it meets the same mistake, and reports it.
    }
  }

  /** The GL texture, up to date. */
  current(frame: Frame): GpuTexture {
    if (this.followedIn === frame.id) return this.front!;
    const { device } = frame;
    const { cause } = device;
    const culprit = this.owner.element && this.owner;
    device.cause = culprit ?? cause;
    try {
      this.update(frame);
    } catch (thrown) {
      this.uploaded = undefined;
      throw asMistake(thrown, culprit);
    } finally {
      device.cause = cause;
    }
    this.followedIn = frame.id;
    return this.front!;
  }

  private update(frame: Frame): void {
    const { contents, size, kind, front: previous, regions } = this;
    const { format, depth } = contents;
    const { mipmaps, levels: wanted, live } = this.options;
    size.width = contents.width;
    size.height = contents.height;
    this.measure?.(frame, size);
    const { width, height } = size;
    const most = 32 - Math.clz32(Math.max(width, height, kind === '3d' ? depth : 1));
    const levels = Math.min(contents.levels ?? wanted ?? (mipmaps ? most : 1), most);

    const shape = previous?.shape;
    const isNew = contents !== this.uploaded;
    const reshaped =
      !shape ||
      shape.width !== width ||
      shape.height !== height ||
      shape.depth !== depth ||
      shape.format !== format ||
      shape.levels !== levels;
    if (reshaped || (isNew && contents.hasGaps)) {
      const carries = !isNew && this.holdsHistory;
      this.allocate(frame, { kind, format, width, height, depth, levels }, carries);
      if (!carries) this.upload(frame);
    } else if (isNew || (live && this.uploadedOnClockFrame !== frame.scene.clock.frame))
      this.upload(frame);
    else if (regions.length) {
      for (const region of regions.splice(0)) previous.uploadData(contents.data!, region);
      this.refreshMipmaps();
    }
  }

  private allocate(frame: Frame, shape: TextureShape, carries: boolean): void {
    const previous = this.front;
    const next = new GpuTexture(frame.device, shape);
    // A painting or a simulation is stretched to a new size, not lost.
    if (carries) this.resizer.carry(frame, previous!, next);
    this.deleteTextures();
    this.front = next;
    this.writtenAt = tick();
    if (carries) this.refreshMipmaps();
  }

  private upload(frame: Frame): void {
    const { contents } = this;
    const texture = this.front!;
    const { width, height, depth, format } = texture.shape;
    if (contents.data) {
      checkPixelCount(contents.data.length, format, width, height, depth);
      texture.uploadData(
        contents.data,
        { x: 0, y: 0, z: 0, width, height, depth },
        contents.premultiplies,
      );
    }
    contents.upload?.(texture, this);
    this.refreshMipmaps();
    this.resizer.release();
    this.regions.length = 0;
    this.uploaded = contents;
    this.uploadedOnClockFrame = frame.scene.clock.frame;
    this.resetAt = this.writtenAt = tick();
    this.writtenByGpu = this.holdsHistory = false;
  }

  refreshMipmaps(): void {
    const { device, shape } = this.front!;
    if (!this.options.mipmaps || shape.levels === 1 || shape.format.compressed) return;
    requireFilterable(device, shape.format, 'mipmaps for');
    requireRenderable(device, shape.format, 'mipmaps for');
    this.front!.generateMipmaps();
  }

  /** Notes that a region of its contents' `data` has changed. */
  touch(region: Region): void {
    if (this.uploaded && this.regions.push(region) > MOST_REGIONS && !this.writtenByGpu)
      this.uploaded = undefined;
  }

  /** A texture of an image's size, for a pass to draw to while it reads this store. */
  spare({ level }: StoreImage): GpuTexture {
    const front = this.front!;
    return (this.backs[level] ??= new GpuTexture(
      front.device,
      this.swaps(level)
        ? front.shape
        : {
            ...front.shape,
            kind: '2d',
            width: front.widthAt(level),
            height: front.heightAt(level),
            depth: 1,
            levels: 1,
          },
    ));
  }

  /** Whether that level is all there is to keep, so that the two textures can change places. */
  private swaps(level: number): boolean {
    return (
      this.kind === '2d' &&
      level === 0 &&
      (this.front!.shape.levels === 1 || this.options.mipmaps === true)
    );
  }

  /** Makes what was drawn to the spare the contents of its image. */
  commit({ level, layer }: StoreImage): void {
    const front = this.front!;
    const back = this.backs[level]!;
    if (!this.swaps(level)) return copyImage(back, 0, 0, front, level, layer);
    this.backs[level] = front;
    this.front = back;
  }

  override reset(): void {
    super.reset();
    this.uploaded = undefined;
    this.followedIn = 0;
  }

  private deleteTextures(): void {
    for (const texture of [this.front, ...this.backs.splice(0)]) texture?.delete();
    this.front = undefined;
  }

  release(): void {
    this.resizer.release();
    this.deleteTextures();
    this.uploaded = undefined;
    this.followedIn = 0;
  }
}
