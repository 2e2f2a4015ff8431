import { Mistake } from '../../diagnostics/mistake.js';
import { blit, copyImage } from '../../gl/blit.js';
import type { Device } from '../../gl/device.js';
import { NO_STATE } from '../../gl/fixed-state.js';
import { createFramebuffer, type Framebuffer } from '../../gl/framebuffer.js';
import { Renderbuffer } from '../../gl/renderbuffer.js';
import { drawDepthImage, saveImage } from '../../gl/saved-image.js';
import { requireRenderable } from '../../gl/target-checks.js';
import { type GpuTexture, sideAt } from '../../gl/texture.js';
import type { StoreImage } from '../../resources/store.js';
import type { TextureStore } from '../../resources/texture-store.js';
import { GL } from '../../values/gl-constants.js';
import { bufferBitsOf, type TextureFormat } from '../../values/texture-formats.js';
import type { Frame, Surface } from '../frame.js';
import type { Destination, Pass } from '../pass.js';

export type TargetImage = StoreImage<TextureStore>;

/** The texture of an image, which must have that level and layer. */
export function textureOf(frame: Frame, { store, level, layer }: TargetImage): GpuTexture {
  const texture = store.current(frame);
  const { levels, depth, kind } = texture.shape;
  const layers = kind === '3d' ? sideAt(depth, level) : depth;
  if (level >= levels)
    throw new Mistake(
      'out-of-range',
      `there is no level ${level}: the texture has ${levels}. Give it mipmaps or levels.`,
    );
  if (layer >= layers)
    throw new Mistake(
      'out-of-range',
      `there is no layer ${layer}: the texture has ${layers}, counted from 0.`,
    );
  return texture;
}

/** The targets of a `render-targets` pass: its colour images in order, then any depth image. */
export class TargetSet implements Surface, Destination {
  readonly isCanvas = false;
  readonly surface = this;
  readonly colors: TextureFormat[];
  readonly depth: boolean;
  readonly stencil: boolean;
  readonly depthFormat?: TextureFormat;
  readonly multisampled: boolean;
  width = 0;
  height = 0;
  framebuffer!: Framebuffer;
  /** Whether the multisampled storage holds what the textures do. */
  samplesAreCurrent = false;

  private readonly formats: TextureFormat[];
  private readonly samples: number;
  private readonly resolvesDepth: boolean;
  /** What this run draws to, for each image, and a framebuffer for each combination seen. */
  private readonly textures: GpuTexture[] = [];
  private framebuffers: { textures: GpuTexture[]; framebuffer: Framebuffer }[] = [];
  private multisample?: { buffers: Renderbuffer[]; framebuffer: Framebuffer };
  private readonly whole = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly device: Device,
    readonly images: readonly TargetImage[],
    samples: number,
    preserve = false,
  ) {
    const formats = (this.formats = images.map(({ store }) => store.contents.format));
    this.colors = formats.filter(({ depth }) => !depth);
    this.depthFormat = formats.find(({ depth }) => depth);
    this.depth = !!this.depthFormat;
    this.stencil = formats.some(({ stencil }) => stencil);
    const most = device.limit(GL.MAX_DRAW_BUFFERS);
    if (this.colors.length > most)
      throw new Mistake(
        'limit',
        `this device draws to ${most} colour targets at once, not ${this.colors.length}. Split the pass.`,
      );
    if (new Set(images).size < images.length)
      throw new Mistake(
        'incomplete-targets',
        'two of its targets are the same image. Give each its own.',
      );
    for (const format of formats) requireRenderable(device, format, 'drawing to');

    this.multisampled = samples > 1;
    const offered = this.multisampled
      ? formats.map((format) =>
          format.base === 'float' ? Renderbuffer.mostSamples(device, format) : 0,
        )
      : [];
    if (offered.includes(0)) {
      throw new Mistake(
        'unsupported',
        `the format ${formats[offered.indexOf(0)].name} cannot be multisampled. Leave out samples, or use another format.`,
      );
    }
    // Depth that has no id cannot be read, so it need not be resolved.
    this.resolvesDepth = this.multisampled && this.depth && images.at(-1)!.store.mayBeRead;
    if (this.resolvesDepth && this.depthFormat!.name === 'depth16') {
      throw new Mistake(
        'unsupported',
        'some browsers cannot resolve multisampled depth16. Use depth24.',
      );
    }
    // Preserved depth is resolved too, since a resize discards the multisampled storage.
    this.resolvesDepth ||= this.multisampled && preserve && this.depthFormat?.name !== 'depth16';
    this.samples = Math.min(samples, ...offered);
  }

  prepare(frame: Frame): void {
    const { images, whole } = this;
    for (let i = 0; i < images.length; i++) {
      const texture = textureOf(frame, images[i]);
      const width = texture.widthAt(images[i].level);
      const height = texture.heightAt(images[i].level);
      if (i > 0 && (width !== this.width || height !== this.height)) {
        throw new Mistake(
          'incomplete-targets',
          `its targets must be of one size, found ${this.width} × ${this.height} and ${width} × ${height}.`,
        );
      }
      if (width !== this.width || height !== this.height) this.release();
      this.width = whole.width = width;
      this.height = whole.height = height;
    }
  }

  get hasOwnSize(): boolean {
    return this.images.some(({ store }) => !store.followsCanvas);
  }

  get isShrunk(): boolean {
    return this.images[0].store.resizer.shrinkage > 1;
  }

  /** Multisampled drawing goes to storage of its own anyway. */
  private usesSpare(pass: Pass, image: TargetImage): boolean {
    return !this.multisampled && pass.readsItself && pass.allInputs.has(image.store);
  }

  begin(frame: Frame, pass: Pass): void {
    const { images, textures, device } = this;
    const { preserve } = pass.timing;
    frame.discarding = false;
    const covered = pass.list.covers(frame);
    for (let i = 0; i < images.length; i++) {
      const image = images[i];
      const { store, level, layer } = image;
      textures[i] = store.current(frame);
      if (image.writtenAt > pass.history.ranAt || store.resetAt > pass.history.ranAt)
        this.samplesAreCurrent = false;
      const startsEmpty = !preserve || (covered & (1 << i)) > 0;
      store.resizer.beforeDrawing(startsEmpty && !pass.readsItself && !pass.inCycle);
      if (!this.usesSpare(pass, image)) continue;
      const spare = store.spare(image);
      if (!startsEmpty) copyImage(textures[i], level, layer, spare, 0, 0);
      textures[i] = spare;
    }
    const lacksSamples = this.multisampled && !this.multisample;
    this.framebuffer = this.multisampled
      ? this.multisampleFramebuffer()
      : this.textureFramebuffer(frame);
    if (!preserve) frame.clear(covered, true);
    else if (this.multisampled && !pass.history.count) frame.clear(0, true);
    else if (lacksSamples && this.depth && this.resolvesDepth) {
      const { level, layer } = images.at(-1)!;
      drawDepthImage(device, saveImage(textures.at(-1)!, level, layer), this.framebuffer);
    }
  }

  private textureFramebuffer(frame: Frame): Framebuffer {
    const { framebuffers, textures } = this;
    search: for (let i = 0; i < framebuffers.length; i++) {
      for (let j = 0; j < textures.length; j++)
        if (framebuffers[i].textures[j] !== textures[j]) continue search;
      return framebuffers[i].framebuffer;
    }
    return this.addFramebuffer(frame);
  }

  private addFramebuffer(frame: Frame): Framebuffer {
    const { textures, images } = this;
    this.framebuffers = this.framebuffers.filter(({ textures, framebuffer }) => {
      const isLive = !textures.some(({ deleted }) => deleted);
      if (!isLive) framebuffer.delete();
      return isLive;
    });
    const attachments = textures.map((storage, i) =>
      storage === images[i].store.current(frame)
        ? { ...images[i], storage }
        : { storage, level: 0, layer: 0 },
    );
    const framebuffer = createFramebuffer(this.device, attachments);
    this.framebuffers.push({ textures: [...textures], framebuffer });
    return framebuffer;
  }

  private multisampleFramebuffer(): Framebuffer {
    if (this.multisample) return this.multisample.framebuffer;
    const buffers: Renderbuffer[] = [];
    try {
      for (const format of this.formats)
        buffers.push(new Renderbuffer(this.device, format, this.width, this.height, this.samples));
      const framebuffer = createFramebuffer(
        this.device,
        buffers.map((storage) => ({ storage, level: 0, layer: 0 })),
      );
      this.multisample = { buffers, framebuffer };
      return framebuffer;
    } catch (thrown) {
      for (const buffer of buffers) buffer.delete();
      throw thrown;
    }
  }

  end(frame: Frame, pass: Pass): void {
    const { images } = this;
    frame.setup = undefined;
    for (let i = 0; i < images.length; i++) {
      const image = images[i];
      if (this.multisampled) this.resolve(i);
      else if (this.usesSpare(pass, image)) image.store.commit(image);
      if (image.level === 0) image.store.refreshMipmaps();
    }
    this.samplesAreCurrent = true;
  }

  publish(frame: Frame): void {
    frame.setup = undefined;
    this.images.forEach(({ store, level, layer }, i) => {
      const current = store.current(frame);
      if (this.multisampled) this.resolve(i);
      else if (this.textures[i] !== current)
        copyImage(this.textures[i], 0, 0, current, level, layer);
      if (level === 0) store.refreshMipmaps();
    });
  }

  private resolve(index: number): void {
    const { device, whole } = this;
    const { level, layer } = this.images[index];
    const format = this.formats[index];
    if (format.depth && !this.resolvesDepth) return;
    this.textures[index].view(level, layer).drawTo(format.depth ? 0 : 1);
    this.framebuffer.readFrom(format.depth ? 0 : index);
    device.fixedState.apply(NO_STATE, 0, 0);
    blit(device, whole, whole, bufferBitsOf(format));
  }

  release(): void {
    for (const { framebuffer } of this.framebuffers.splice(0)) framebuffer.delete();
    this.multisample?.framebuffer.delete();
    this.multisample?.buffers.forEach((buffer) => buffer.delete());
    this.multisample = undefined;
    this.samplesAreCurrent = false;
  }
}
