/** Copies of GPU images in script memory, exact in every format that can be drawn to. */
import { ELEMENT_ARRAYS } from '../values/element-types.js';
import { GL } from '../values/gl-constants.js';
import type { TypedArray } from '../values/number-lists.js';
import { formatNamed } from '../values/texture-formats.js';
import { copyImage } from './blit.js';
import type { Device } from './device.js';
import { createFramebuffer, type Framebuffer } from './framebuffer.js';
import { readingOf } from './readback.js';
import { READ_DEPTH, READ_STENCIL, WRITE_DEPTH, WRITE_STENCIL } from './saved-image.glsl.js';
import { GpuTexture, type TextureShape } from './texture.js';
import { runUtilityPass } from './utility-pass.js';

export interface SavedImage {
  shape: TextureShape;
  /** A colour image has texels, and a depth image has these two in their place. */
  texels?: TypedArray;
  depth?: SavedImage;
  stencil?: SavedImage;
}

const STENCIL_BITS = [1, 2, 4, 8, 16, 32, 64, 128];

/** It waits for the GPU. */
export function saveImage(texture: GpuTexture, level = 0, layer = 0): SavedImage {
  const { device } = texture;
  const shape: TextureShape = {
    ...texture.shape,
    kind: '2d',
    width: texture.widthAt(level),
    height: texture.heightAt(level),
    depth: 1,
    levels: 1,
  };
  const view = texture.view(level, layer);
  if (!shape.format.depth) {
    view.readFrom(0);
    return { shape, texels: readTexels(device, shape) };
  }
  const flat = new GpuTexture(device, shape);
  copyImage(texture, level, layer, flat, 0, 0);
  const saved = {
    shape,
    depth: saveDepth(flat),
    stencil: shape.format.stencil ? saveStencil(flat) : undefined,
  };
  flat.delete();
  return saved;
}

/** A new 2D texture that holds the image. */
export function loadImage(device: Device, saved: SavedImage): GpuTexture {
  const { shape, texels } = saved;
  const texture = new GpuTexture(device, shape);
  if (texels) texture.uploadData(texels, { ...shape, x: 0, y: 0, z: 0 });
  else drawDepthImage(device, saved, texture.view());
  return texture;
}

/** Writes saved depth and stencil to a new framebuffer of their size, which may be multisampled. */
export function drawDepthImage(
  device: Device,
  { depth, stencil }: SavedImage,
  framebuffer: Framebuffer,
): void {
  framebuffer.drawTo(0);
  if (depth) drawDepth(loadImage(device, depth));
  if (stencil) drawStencil(loadImage(device, stencil));
}

/** Reading gives four numbers a pixel, and an upload takes only those of the format. */
function readTexels(device: Device, { width, height, format }: TextureShape): TypedArray {
  const { channels, element, base } = format;
  const isPacked = format.type === GL.UNSIGNED_INT_2_10_10_10_REV;
  const texels = new ELEMENT_ARRAYS[element](width * height * channels);
  const [layout, type, Type] =
    isPacked && base === 'float' ? [GL.RGBA, format.type, Uint32Array] : readingOf(format);
  const pixels =
    type === format.type && (channels === 4 || isPacked) ? texels : new Type(width * height * 4);
  device.gl.readPixels(0, 0, width, height, layout, type, pixels);
  if (pixels === texels) return texels;
  for (let i = 0; i < width * height; i++) {
    if (isPacked) for (let c = 0; c < 4; c++) texels[i] |= pixels[i * 4 + c] << (c * 10);
    else for (let c = 0; c < channels; c++) texels[i * channels + c] = pixels[i * 4 + c];
  }
  return texels;
}

function saveDepth(source: GpuTexture): SavedImage {
  const { device, shape } = source;
  const bits = new GpuTexture(device, { ...shape, format: formatNamed('r32ui') });
  bits.view().drawTo(1);
  runUtilityPass(device, READ_DEPTH, [source], shape);
  const saved = saveImage(bits);
  bits.delete();
  return saved;
}

function drawDepth(bits: GpuTexture): void {
  const { device, shape } = bits;
  runUtilityPass(device, WRITE_DEPTH, [bits], shape, (draw) => {
    device.gl.enable(GL.DEPTH_TEST);
    device.gl.depthFunc(GL.ALWAYS);
    draw(0);
    device.gl.depthFunc(GL.LESS);
    device.gl.disable(GL.DEPTH_TEST);
  });
  bits.delete();
}

/** Draws once for each bit, with that bit alone tested or written. */
function eachStencilBit(device: Device, writes: boolean, draw: (bit: number) => void): void {
  device.gl.enable(GL.STENCIL_TEST);
  device.gl.stencilOp(GL.KEEP, GL.KEEP, writes ? GL.REPLACE : GL.KEEP);
  for (const bit of STENCIL_BITS) {
    device.gl.stencilFunc(writes ? GL.ALWAYS : GL.EQUAL, bit, bit);
    device.gl.stencilMask(bit);
    draw(bit);
  }
  device.gl.stencilMask(255);
  device.gl.stencilFunc(GL.ALWAYS, 0, 255);
  device.gl.stencilOp(GL.KEEP, GL.KEEP, GL.KEEP);
  device.gl.disable(GL.STENCIL_TEST);
}

function saveStencil(source: GpuTexture): SavedImage {
  const { device, shape } = source;
  const sums = new GpuTexture(device, { ...shape, format: formatNamed('r8') });
  const framebuffer = createFramebuffer(
    device,
    [sums, source].map((storage) => ({ storage, level: 0, layer: 0 })),
  );
  runUtilityPass(device, READ_STENCIL, [], shape, (draw) => {
    device.gl.enable(GL.BLEND);
    device.gl.blendEquation(GL.FUNC_ADD);
    device.gl.blendFunc(GL.ONE, GL.ONE);
    eachStencilBit(device, false, draw);
    device.gl.blendFunc(GL.ONE, GL.ZERO);
    device.gl.disable(GL.BLEND);
  });
  framebuffer.delete();
  const saved = saveImage(sums);
  sums.delete();
  return saved;
}

function drawStencil(values: GpuTexture): void {
  const { device, shape } = values;
  runUtilityPass(device, WRITE_STENCIL, [values], shape, (draw) =>
    eachStencilBit(device, true, draw),
  );
  values.delete();
}
