import { GL } from '../values/gl-constants.js';
import { bufferBitsOf } from '../values/texture-formats.js';
import type { Device } from './device.js';
import { NO_STATE } from './fixed-state.js';
import type { Rectangle } from './framebuffer.js';
import type { GpuTexture, Region } from './texture.js';

/** Between the framebuffers that are bound for reading and drawing. */
export function blit(
  device: Device,
  from: Rectangle,
  to: Rectangle,
  bits: number,
  filter: number = GL.NEAREST,
): void {
  device.gl.blitFramebuffer(
    from.x,
    from.y,
    from.x + from.width,
    from.y + from.height,
    to.x,
    to.y,
    to.x + to.width,
    to.y + to.height,
    bits,
    filter,
  );
}

const sourceArea = { x: 0, y: 0, width: 0, height: 0 };
const targetArea = { x: 0, y: 0, width: 0, height: 0 };

/** Copies one whole image over another, stretching it if their sizes differ. */
export function copyImage(
  source: GpuTexture,
  sourceLevel: number,
  sourceLayer: number,
  target: GpuTexture,
  level: number,
  layer: number,
): void {
  const { device } = target;
  const { format } = target.shape;
  sourceArea.width = source.widthAt(sourceLevel);
  sourceArea.height = source.heightAt(sourceLevel);
  targetArea.width = target.widthAt(level);
  targetArea.height = target.heightAt(level);
  source.view(sourceLevel, sourceLayer).readFrom(0);
  target.view(level, layer).drawTo(format.depth ? 0 : 1);
  device.fixedState.apply(NO_STATE, 0, 0);
  blit(device, sourceArea, targetArea, bufferBitsOf(format));
}

/** Copies into a texture from the framebuffer that is bound for reading. */
export function copyPixels(
  texture: GpuTexture,
  level: number,
  sourceX: number,
  sourceY: number,
  { x, y, z, width, height }: Region,
): void {
  const { device } = texture;
  texture.edit();
  if (texture.layered)
    device.gl.copyTexSubImage3D(texture.target, level, x, y, z, sourceX, sourceY, width, height);
  else
    device.gl.copyTexSubImage2D(
      texture.faceTarget(z),
      level,
      x,
      y,
      sourceX,
      sourceY,
      width,
      height,
    );
}
