import { ELEMENT_ARRAYS } from '../values/element-types.js';
import { GL } from '../values/gl-constants.js';
import type { TextureKind } from '../values/glsl-types.js';
import type { TypedArray } from '../values/number-lists.js';
import type { TextureFormat } from '../values/texture-formats.js';
import { GpuBuffer } from './buffer.js';
import type { Device } from './device.js';
import { createFramebuffer, type Framebuffer } from './framebuffer.js';
import { changeSampling, type Sampling } from './sampling.js';
import { checkShape } from './texture-checks.js';

/** `depth` counts slices, layers or the six faces. */
export interface TextureShape {
  kind: TextureKind;
  format: TextureFormat;
  width: number;
  height: number;
  depth: number;
  levels: number;
}

export interface Region {
  x: number;
  y: number;
  z: number;
  width: number;
  height: number;
  depth: number;
}

/** How pixels are converted on their way in. */
export interface Unpacking {
  flip?: boolean;
  premultiply?: boolean;
  /** A picture's colour profile is not applied. */
  raw?: boolean;
}

const AS_GIVEN: Unpacking = { raw: true };
const PREMULTIPLYING: Unpacking = { raw: true, premultiply: true };

const TARGETS = {
  '2d': GL.TEXTURE_2D,
  '3d': GL.TEXTURE_3D,
  array: GL.TEXTURE_2D_ARRAY,
  cube: GL.TEXTURE_CUBE_MAP,
};

export const sideAt = (side: number, level: number): number => Math.max(1, side >> level);

/** A GL texture with fixed storage. */
export class GpuTexture {
  readonly handle: WebGLTexture;
  readonly target: number;
  deleted = false;
  readonly layered: boolean;
  private readonly views: Framebuffer[] = [];
  private sampling?: Sampling;

  constructor(
    readonly device: Device,
    readonly shape: TextureShape,
  ) {
    checkShape(device, shape);
    const { kind, levels, format, width, height, depth } = shape;
    this.target = TARGETS[kind];
    this.layered = kind === '3d' || kind === 'array';
    this.handle = device.gl.createTexture();
    device.textureShapes.set(this.handle, shape);
    this.edit();
    device.allocations++;
    if (this.layered)
      device.gl.texStorage3D(this.target, levels, format.internal, width, height, depth);
    else device.gl.texStorage2D(this.target, levels, format.internal, width, height);
  }

  widthAt(level: number): number {
    return sideAt(this.shape.width, level);
  }

  heightAt(level: number): number {
    return sideAt(this.shape.height, level);
  }

  /** Binds it for the calls that change it. */
  edit(): void {
    this.device.bindings.editTexture(this.target, this.handle);
  }

  faceTarget(face: number): number {
    return this.shape.kind === 'cube' ? GL.TEXTURE_CUBE_MAP_POSITIVE_X + face : this.target;
  }

  /** Binds it, and says how the next upload is to be read. */
  unpack({ flip, premultiply, raw }: Unpacking, rowLength = 0, imageHeight = 0): void {
    const { bindings } = this.device;
    this.edit();
    bindings.pixelStore(GL.UNPACK_ALIGNMENT, 1);
    bindings.pixelStore(
      GL.UNPACK_COLORSPACE_CONVERSION_WEBGL,
      raw ? GL.NONE : GL.BROWSER_DEFAULT_WEBGL,
    );
    bindings.pixelStore(GL.UNPACK_FLIP_Y_WEBGL, flip ? 1 : 0);
    bindings.pixelStore(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiply ? 1 : 0);
    bindings.pixelStore(GL.UNPACK_ROW_LENGTH, rowLength);
    bindings.pixelStore(GL.UNPACK_IMAGE_HEIGHT, imageHeight);
  }

  /** Uploads a region of `data`, which holds the whole texture. */
  uploadData(
    data: TypedArray,
    { x, y, z, width, height, depth }: Region,
    premultiply = false,
  ): void {
    const { device, shape } = this;
    const { layout, channels, element } = shape.format;
    // Float formats also take halves, as numbers or as bits.
    const type =
      element === 'float' && data.BYTES_PER_ELEMENT === 2 ? GL.HALF_FLOAT : shape.format.type;
    if (type === GL.HALF_FLOAT) data = new Uint16Array(data.buffer, data.byteOffset, data.length);
    const slice = shape.width * shape.height * channels;
    const start = z * slice + (y * shape.width + x) * channels;
    this.unpack(
      premultiply ? PREMULTIPLYING : AS_GIVEN,
      width < shape.width ? shape.width : 0,
      this.layered && height < shape.height ? shape.height : 0,
    );
    device.bytesUploaded += width * height * depth * channels * data.BYTES_PER_ELEMENT;
    if (this.layered)
      return device.gl.texSubImage3D(
        this.target,
        0,
        x,
        y,
        z,
        width,
        height,
        depth,
        layout,
        type,
        data,
        start,
      );
    for (let i = 0; i < depth; i++) {
      device.gl.texSubImage2D(
        this.faceTarget(z + i),
        0,
        x,
        y,
        width,
        height,
        layout,
        type,
        data,
        start + i * slice,
      );
    }
  }

  /** Fills the first `length` texels, row after row. */
  uploadRun(source: TypedArray | GpuBuffer, length: number): void {
    const { device, target } = this;
    const { width, format } = this.shape;
    const bytes = ELEMENT_ARRAYS[format.element].BYTES_PER_ELEMENT * format.channels;
    const onGpu = source instanceof GpuBuffer;
    const put = (y: number, across: number, rows: number) => {
      const place = [target, 0, 0, y, across, rows, format.layout, format.type] as const;
      if (onGpu) device.gl.texSubImage2D(...place, y * width * bytes);
      else device.gl.texSubImage2D(...place, source, y * width * format.channels);
    };
    this.unpack(AS_GIVEN);
    if (onGpu) source.bind(GL.PIXEL_UNPACK_BUFFER);
    else device.bytesUploaded += length * bytes;
    const rows = Math.floor(length / width);
    if (rows) put(0, width, rows);
    if (length % width) put(rows, length % width, 1);
    device.bindings.buffer(GL.PIXEL_UNPACK_BUFFER, null);
  }

  generateMipmaps(): void {
    this.edit();
    this.device.gl.generateMipmap(this.target);
  }

  sample(sampling: Sampling): void {
    if (sampling !== this.sampling) this.resample(sampling);
  }

  private resample(sampling: Sampling): void {
    changeSampling(this.device, this.sampling, sampling, (parameter, value, form) => {
      this.edit();
      this.device.gl[`texParameter${form}`](this.target, parameter, value);
    });
    this.sampling = sampling;
  }

  attach(binding: number, point: number, level: number, layer: number): void {
    if (this.layered)
      this.device.gl.framebufferTextureLayer(binding, point, this.handle, level, layer);
    else
      this.device.gl.framebufferTexture2D(
        binding,
        point,
        this.faceTarget(layer),
        this.handle,
        level,
      );
  }

  /** A framebuffer over one of its images, to draw to, copy or read it through. */
  view(level = 0, layer = 0): Framebuffer {
    return (this.views[layer * this.shape.levels + level] ??= createFramebuffer(this.device, [
      { storage: this, level, layer },
    ]));
  }

  delete(): void {
    this.deleted = true;
    this.views.forEach((framebuffer) => framebuffer.delete());
    this.device.gl.deleteTexture(this.handle);
  }
}
