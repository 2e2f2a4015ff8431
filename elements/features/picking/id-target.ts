import {
  createFramebuffer,
  type Device,
  formatNamed,
  type Framebuffer,
  GL,
  readStaged,
  type Rectangle,
  Renderbuffer,
} from '../../../src/index.js';

export const ID_FORMAT = formatNamed('rg32ui');

/** Storage for two whole numbers a pixel, with depth and stencil if they are tested. */
export class IdTarget {
  readonly framebuffer: Framebuffer;
  private readonly buffers: Renderbuffer[];
  private readonly layout: number;
  /** Every device gives four numbers a pixel, and most also give just the two that there are. */
  private readonly channels: number;

  constructor(
    private readonly device: Device,
    readonly width: number,
    readonly height: number,
    depthAndStencil: boolean,
  ) {
    this.buffers = [ID_FORMAT, ...(depthAndStencil ? [formatNamed('depth24-stencil8')] : [])].map(
      (format) => new Renderbuffer(device, format, width, height, 0),
    );
    this.framebuffer = createFramebuffer(
      device,
      this.buffers.map((storage) => ({ storage, level: 0, layer: 0 })),
    );
    this.framebuffer.readFrom(0);
    const isNarrow =
      device.gl.getParameter(GL.IMPLEMENTATION_COLOR_READ_FORMAT) === GL.RG_INTEGER &&
      device.gl.getParameter(GL.IMPLEMENTATION_COLOR_READ_TYPE) === GL.UNSIGNED_INT;
    this.channels = isNarrow ? 2 : 4;
    this.layout = isNarrow ? GL.RG_INTEGER : GL.RGBA_INTEGER;
  }

  /** The two numbers of each pixel, bottom row first, through a pixel buffer and a fence. */
  async read({ x, y, width, height }: Rectangle, signal: AbortSignal): Promise<Int32Array> {
    const { device, channels, layout } = this;
    const ids = new Int32Array(width * height * channels);
    this.framebuffer.readFrom(0);
    await readStaged(
      device,
      ids,
      GL.PIXEL_PACK_BUFFER,
      () => device.gl.readPixels(x, y, width, height, layout, GL.UNSIGNED_INT, 0),
      signal,
    );
    if (channels === 2) return ids;
    const pairs = new Int32Array(ids.length / 2);
    for (let i = 0; i < pairs.length; i++) pairs[i] = ids[2 * i - (i & 1)];
    return pairs;
  }

  /** One pixel, which starts with its two numbers. It waits for the GPU. */
  readNow(x: number, y: number): Int32Array {
    const pixel = new Uint32Array(4);
    this.framebuffer.readFrom(0);
    this.device.gl.readPixels(x, y, 1, 1, this.layout, GL.UNSIGNED_INT, pixel);
    return new Int32Array(pixel.buffer);
  }

  delete(): void {
    this.framebuffer.delete();
    for (const buffer of this.buffers) buffer.delete();
  }
}
