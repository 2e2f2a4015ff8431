import { Mistake } from '../diagnostics/mistake.js';
import { GL } from '../values/gl-constants.js';
import type { TextureFormat } from '../values/texture-formats.js';
import type { Device } from './device.js';

/** One level of one layer or face of a texture, or a renderbuffer. */
export interface Attachment {
  storage: {
    shape: { format: TextureFormat };
    attach(binding: number, point: number, level: number, layer: number): void;
  };
  level: number;
  layer: number;
}

/** In pixels, from the bottom left. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something to draw to or read from: a set of attachments or, without any, the canvas. */
export class Framebuffer {
  private drawMask = 1;
  private readIndex = 0;
  private readonly drawLists = new Map<number, number[]>();

  constructor(
    private readonly device: Device,
    private readonly handle: WebGLFramebuffer | null = null,
  ) {}

  /** @internal Binds for drawing to the colour targets whose bits are set; the others stay as they are. */
  drawTo(mask: number): void {
    const { device } = this;
    device.bindings.framebuffer(GL.DRAW_FRAMEBUFFER, this.handle);
    if (mask !== this.drawMask)
      device.gl.drawBuffers(this.drawLists.get((this.drawMask = mask)) ?? this.listFor(mask));
  }

  private listFor(mask: number): number[] {
    const list = Array.from({ length: Math.max(1, 32 - Math.clz32(mask)) }, (_, i) =>
      mask & (1 << i) ? (this.handle ? GL.COLOR_ATTACHMENT0 + i : GL.BACK) : GL.NONE,
    );
    this.drawLists.set(mask, list);
    return list;
  }

  readFrom(index: number): void {
    this.device.bindings.framebuffer(GL.READ_FRAMEBUFFER, this.handle);
    if (index !== this.readIndex)
      this.device.gl.readBuffer(GL.COLOR_ATTACHMENT0 + (this.readIndex = index));
  }

  delete(): void {
    if (this.handle) this.device.gl.deleteFramebuffer(this.handle);
  }
}

/** Makes a framebuffer, or throws if the device cannot draw to these together. */
export function createFramebuffer(device: Device, attachments: readonly Attachment[]): Framebuffer {
  const handle = device.gl.createFramebuffer();
  device.bindings.framebuffer(GL.DRAW_FRAMEBUFFER, handle);
  let colors = 0;
  for (const { storage, level, layer } of attachments) {
    const { depth, stencil } = storage.shape.format;
    const point = stencil
      ? GL.DEPTH_STENCIL_ATTACHMENT
      : depth
        ? GL.DEPTH_ATTACHMENT
        : GL.COLOR_ATTACHMENT0 + colors++;
    storage.attach(GL.DRAW_FRAMEBUFFER, point, level, layer);
  }
  if (device.gl.checkFramebufferStatus(GL.DRAW_FRAMEBUFFER) === GL.FRAMEBUFFER_COMPLETE)
    return new Framebuffer(device, handle);
  device.gl.deleteFramebuffer(handle);
  const formats = attachments.map(({ storage }) => storage.shape.format.name).join(', ');
  throw new Mistake(
    'incomplete-targets',
    `this device cannot draw to ${formats} together. Use fewer targets, or plainer formats such as rgba8.`,
  );
}
