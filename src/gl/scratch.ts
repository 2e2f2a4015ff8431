import { GL } from '../values/gl-constants.js';
import type { GlslType } from '../values/glsl-types.js';
import { bufferBitsOf, formatNamed } from '../values/texture-formats.js';
import type { Device } from './device.js';
import { NO_STATE } from './fixed-state.js';
import { blit, Framebuffer } from './framebuffer.js';
import { GpuTexture } from './texture.js';

const BLANK_FORMATS = { float: 'rgba8', int: 'rgba8i', uint: 'rgba8ui', bool: '' };

/** Objects that a device makes for its own housekeeping, on demand. */
export class Scratch {
  private readonly views = new Map<GpuTexture, Framebuffer[]>();
  private readonly blanks = new Map<GlslType, GpuTexture>();
  private canvasFramebuffer?: Framebuffer;
  private feedback?: WebGLTransformFeedback;
  private readonly from = { x: 0, y: 0, width: 0, height: 0 };
  private readonly to = { x: 0, y: 0, width: 0, height: 0 };

  constructor(private readonly device: Device) {}

  get canvas(): Framebuffer {
    return (this.canvasFramebuffer ??= new Framebuffer(this.device));
  }

  /** A framebuffer over one image of a texture, to copy or read it through. */
  view(texture: GpuTexture, level = 0, layer = 0): Framebuffer {
    if (!this.views.has(texture)) this.views.set(texture, []);
    return (this.views.get(texture)![layer * texture.shape.levels + level] ??= new Framebuffer(
      this.device,
      [{ storage: texture, level, layer }],
    ));
  }

  /** Copies one whole image over another, stretching it if their sizes differ. */
  copyImage(
    source: GpuTexture,
    sourceLevel: number,
    sourceLayer: number,
    target: GpuTexture,
    level: number,
    layer: number,
  ): void {
    const { device, from, to } = this;
    const { format } = target.shape;
    from.width = source.widthAt(sourceLevel);
    from.height = source.heightAt(sourceLevel);
    to.width = target.widthAt(level);
    to.height = target.heightAt(level);
    this.view(source, sourceLevel, sourceLayer).readFrom(0);
    this.view(target, level, layer).drawTo(format.depth ? 0 : 1);
    device.fixedState.apply(NO_STATE, 0, 0);
    blit(device, from, to, bufferBitsOf(format));
  }

  /** What a sampler reads when no texture is in scope. */
  blank(type: GlslType): GpuTexture {
    if (!this.blanks.has(type)) {
      const { kind, shadow } = type.sampler!;
      const format = formatNamed(shadow ? 'depth16' : BLANK_FORMATS[type.base]);
      this.blanks.set(
        type,
        new GpuTexture(this.device, {
          kind,
          format,
          width: 1,
          height: 1,
          depth: kind === 'cube' ? 6 : 1,
          levels: 1,
        }),
      );
    }
    return this.blanks.get(type)!;
  }

  /** One object serves every capture, since each draw binds its own ranges. */
  bindTransformFeedback(): void {
    if (this.feedback) return;
    this.feedback = this.device.gl.createTransformFeedback();
    this.device.gl.bindTransformFeedback(GL.TRANSFORM_FEEDBACK, this.feedback);
  }

  forgetTexture(texture: GpuTexture): void {
    this.views.get(texture)?.forEach((framebuffer) => framebuffer.delete());
    this.views.delete(texture);
  }

  drain(): void {
    for (const texture of this.blanks.values()) texture.delete();
    this.blanks.clear();
    if (this.feedback) this.device.gl.deleteTransformFeedback(this.feedback);
    this.feedback = undefined;
  }
}
