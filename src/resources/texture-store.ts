import type { Dependencies } from '../compile/dependencies.js';
import { asMistake, Mistake } from '../diagnostics/mistake.js';
import { copyImage } from '../gl/blit.js';
import type { Device } from '../gl/device.js';
import { requireFilterable, requireRenderable } from '../gl/texture-checks.js';
import { GpuTexture, type Region, type TextureShape } from '../gl/texture.js';
import { is, taintedPicture } from '../loaders/pictures/picture.js';
import { onNextFrame } from '../loaders/pictures/video.js';
import type { Frame } from '../render/frame.js';
import { Resizer } from '../render/targets/resizer.js';
import { Derived } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import { stopFollowingStyles } from '../scene/style-reads.js';
import { tick } from '../scene/ticks.js';
import type { TextureKind } from '../values/glsl-types.js';
import type { Numbers } from '../values/number-lists.js';
import type { AtlasBox } from './atlas-packing.js';
import { uploadPictures } from './picture-upload.js';
import { checkPixelCount, writePixels } from './pixels.js';
import type { SamplingOptions } from './sampling-options.js';
import { Store, type StoreImage } from './store.js';
import {
  readTextureContents,
  type TextureContents,
  type TextureValues,
} from './texture-contents.js';

/** The attributes that the contents are made from. */
const SOURCES =
  /^(src|source|data|text|width|height|depth|format|flipY|premultiply|raw|columns|rows)$/;
/** These also decide how pictures are scaled and packed. */
const FITTING = /^(filter|mipmaps)$/;
/** Past this many writes in a frame, one upload of everything is cheaper. */
const MOST_REGIONS = 64;

export interface Size {
  width: number;
  height: number;
}

/** A texture or a target: what the author gave it, and the GL textures that hold it. */
export class TextureStore extends Store {
  readonly resizer = new Resizer(this);
  /** When its contents were last changed in place. */
  editedAt = 0;
  private readonly derived: Derived<TextureContents>;
  private front: GpuTexture | undefined = undefined;
  /** Where a pass draws while it reads the front. */
  private readonly backs: (GpuTexture | undefined)[] = [];
  private uploaded: TextureContents | undefined = undefined;
  private readonly regions: Region[] = [];
  private followedIn = 0;
  private uploadedOnClockFrame = 0;
  private awaitedVideos: WeakSet<HTMLVideoElement> | undefined = undefined;
  private pictures: TextureContents['pictures'] = undefined;
  private readonly size: Size = { width: 0, height: 0 };

  constructor(
    readonly node: SceneNode<TextureValues>,
    readonly kind: TextureKind,
    /** For a target: writes the size that its pass gives it. */
    private readonly measure?: (frame: Frame, size: Size) => void,
  ) {
    super(node);
    this.derived = new Derived(
      node,
      (files) => {
        const contents = readTextureContents(node, kind, Boolean(measure), files);
        this.pictures = contents.pictures;
        return contents;
      },
      {
        isAlike: (a, b) =>
          a.format === b.format &&
          a.smooth === b.smooth &&
          a.depth === b.depth &&
          a.warning?.message === b.warning?.message &&
          a.blocks?.length === b.blocks?.length,
      },
    );
  }

  /** Throws if they are bad or still loading. */
  get contents(): TextureContents {
    return this.derived.get();
  }

  get isTarget(): boolean {
    return Boolean(this.measure);
  }

  /** The videos that it shows. */
  get videos(): HTMLVideoElement[] {
    const pictures = this.pictures?.map(({ source }) => source.picture) ?? [];
    return pictures.filter((picture) => is(picture, 'HTMLVideoElement'));
  }

  get sampling(): SamplingOptions {
    return this.node.values;
  }

  get followsCanvas(): boolean {
    const { node } = this;
    const sized = node.tag.kind === 'part' ? node.parent : node;
    const { width, height } = (sized?.values ?? {}) as Partial<Size>;
    return this.isTarget && !(width ?? height ?? this.contents.width);
  }

  get isPremultiplied(): boolean {
    return this.isTarget || !!this.node.values.premultiply;
  }

  get mipmapped(): boolean {
    const { mipmaps, levels = 1 } = this.node.values;
    return (this.contents.blocks?.length ?? (mipmaps ? 2 : levels)) > 1;
  }

  changed(key: string): boolean {
    if (key === 'page') this.derived.pageChanged();
    else if (SOURCES.test(key)) this.derived.invalidate();
    else {
      if (FITTING.test(key)) this.refit();
      return true;
    }
    return false;
  }

  private refit(): void {
    this.editedAt = tick();
    // What the GPU has drawn over a picture must not be lost.
    if (this.pictures && !this.writtenByGpu) this.invalidate();
  }

  /** Has the contents read again from their source. */
  invalidate(): void {
    this.derived.invalidate();
  }

  gatherRead(dependencies: Dependencies): void {
    dependencies.readStore(this);
    if (this.node.values.live) dependencies.reads.add(this.node.scene!.clock);
  }

  override follow(frame: Frame): void {
    // Its tag tells when a picture changes, and the reader may want only the copy that is shown.
    if (this.pictures && !this.front && !this.measure) return;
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
    device.cause = this.node;
    try {
      this.update(frame);
    } catch (thrown) {
      this.uploaded = undefined;
      throw asMistake(thrown instanceof DOMException ? taintedPicture() : thrown, this.node);
    } finally {
      device.cause = cause;
    }
    this.followedIn = frame.id;
    return this.front!;
  }

  private update(frame: Frame): void {
    const { contents, size, kind, front: previous, regions } = this;
    const { format, depth } = contents;
    const { mipmaps, levels: wanted, live } = this.node.values;
    size.width = contents.width;
    size.height = contents.height;
    this.measure?.(frame, size);
    const { width, height } = size;
    const most = 32 - Math.clz32(Math.max(width, height, kind === '3d' ? depth : 1));
    const levels = Math.min(contents.blocks?.length ?? wanted ?? (mipmaps ? most : 1), most);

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
      this.allocate(frame.device, { kind, format, width, height, depth, levels }, carries);
      if (!carries) this.upload(frame);
    } else if (isNew || (live && this.uploadedOnClockFrame !== frame.scene.clock.frame))
      this.upload(frame);
    else if (regions.length) {
      for (const region of regions.splice(0)) previous.uploadData(contents.data!, region);
      this.refreshMipmaps();
    }
  }

  private allocate(device: Device, shape: TextureShape, carries: boolean): void {
    const previous = this.front;
    const next = new GpuTexture(device, shape);
    // A painting or a simulation is stretched to a new size, not lost.
    if (carries) this.resizer.carry(previous!, next);
    this.deleteTextures();
    this.front = next;
    this.writtenAt = tick();
    if (carries) this.refreshMipmaps();
  }

  private upload(frame: Frame): void {
    const { contents, kind } = this;
    const texture = this.front!;
    const { width, height, depth, format } = texture.shape;
    const { flipY = kind !== 'cube', premultiply = false, filter, raw } = this.node.values;
    if (contents.data) {
      checkPixelCount(contents.data.length, format, width, height, depth);
      texture.uploadData(
        contents.data,
        { x: 0, y: 0, z: 0, width, height, depth },
        contents.premultiplies,
      );
    }
    const { blocks, pictures } = contents;
    if (blocks)
      for (let level = 0; level < texture.shape.levels; level++)
        texture.uploadCompressed(level, blocks[level]);
    if (pictures) {
      // A target stretches its first contents over itself.
      const whole: AtlasBox = [0, 0, width, height];
      const placed = this.measure
        ? pictures.map((each) => ({ ...each, to: whole, slot: whole }))
        : pictures;
      uploadPictures(texture, placed, {
        flip: flipY,
        premultiply: premultiply || !!contents.premultiplies,
        smooth: filter !== 'nearest' && format.base === 'float',
        raw,
        isShown: contents.isShown,
      });
      for (const { source } of pictures)
        if (is(source.picture, 'HTMLVideoElement')) this.awaitVideo(source.picture);
    }
    this.refreshMipmaps();
    this.resizer.release();
    this.regions.length = 0;
    this.uploaded = contents;
    this.uploadedOnClockFrame = frame.scene.clock.frame;
    this.resetAt = this.writtenAt = tick();
    this.writtenByGpu = this.holdsHistory = false;
  }

  /** Asked for only after an upload, so a video that nobody sees costs nothing. */
  private awaitVideo(video: HTMLVideoElement): void {
    const awaited = (this.awaitedVideos ??= new WeakSet());
    if (awaited.has(video)) return;
    awaited.add(video);
    onNextFrame(video, () => {
      awaited.delete(video);
      if (this.uploaded?.pictures?.some(({ source }) => source.picture === video))
        this.invalidate();
    });
  }

  refreshMipmaps(): void {
    const { device, shape } = this.front!;
    if (!this.node.values.mipmaps || shape.levels === 1 || shape.format.compressed) return;
    requireFilterable(device, shape.format, 'mipmaps for');
    requireRenderable(device, shape.format, 'mipmaps for');
    this.front!.generateMipmaps();
  }

  /** Replaces the pixels of a region, by default all of them, and keeps the storage. */
  write(values: Numbers, part: Partial<Region> = {}): void {
    const { contents } = this;
    if (contents.pictures || contents.blocks || this.measure)
      throw new Mistake(
        'type-mismatch',
        'write() is for textures of plain data, not pictures or targets.',
      );
    const region = writePixels(contents, values, part);
    // Reading the markup's colours again for a new theme would lose what is written here.
    stopFollowingStyles(this.node, this.derived);
    if (this.uploaded && this.regions.push(region) > MOST_REGIONS && !this.writtenByGpu)
      this.uploaded = undefined;
    this.editedAt = tick();
    this.node.markChanged();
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
      (this.front!.shape.levels === 1 || this.node.values.mipmaps === true)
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
