import { GL } from '../values/gl-constants.js';
import type { BaseType } from '../values/glsl-types.js';
import type { Device } from './device.js';

/** By the size of an index in bytes. */
const INDEX_TYPES = [0, GL.UNSIGNED_BYTE, GL.UNSIGNED_SHORT, 0, GL.UNSIGNED_INT];

/** `instances` below 0 makes the plain call. */
export function drawArrays(
  device: Device,
  mode: number,
  first: number,
  count: number,
  instances: number,
): void {
  device.draws++;
  if (instances < 0) device.gl.drawArrays(mode, first, count);
  else device.gl.drawArraysInstanced(mode, first, count, instances);
}

/** Makes an indexed draw call. Plain draws have -1 instances. */
export function drawElements(
  device: Device,
  mode: number,
  indexBytes: number,
  first: number,
  count: number,
  instances: number,
): void {
  const type = INDEX_TYPES[indexBytes];
  const offset = first * indexBytes;
  device.draws++;
  if (instances < 0) device.gl.drawElements(mode, count, type, offset);
  else device.gl.drawElementsInstanced(mode, count, type, offset, instances);
}

const CLEAR_CALLS = {
  float: 'clearBufferfv',
  int: 'clearBufferiv',
  uint: 'clearBufferuiv',
} as const;

export function clearColor(device: Device, index: number, base: BaseType, color: number[]): void {
  device.gl[CLEAR_CALLS[base]](GL.COLOR, index, color);
}

const one = [0];

export function clearDepthStencil(device: Device, depth?: number, stencil?: number): void {
  if (depth !== undefined && stencil !== undefined)
    return device.gl.clearBufferfi(GL.DEPTH_STENCIL, 0, depth, stencil);
  one[0] = depth ?? stencil ?? 0;
  if (depth !== undefined) device.gl.clearBufferfv(GL.DEPTH, 0, one);
  else if (stencil !== undefined) device.gl.clearBufferiv(GL.STENCIL, 0, one);
}
