import { GL } from '../values/gl-constants.js';
import type { TypedArray, TypedArrayClass } from '../values/number-lists.js';
import type { TextureFormat } from '../values/texture-formats.js';
import { GpuBuffer } from './buffer.js';
import type { Device } from './device.js';
import type { Rectangle } from './framebuffer.js';

/** Fences and queries only change between tasks, so they are polled from a timer. */
export async function poll(device: Device, isDone: () => boolean): Promise<void> {
  do {
    await new Promise((resolve) => setTimeout(resolve, 1));
    if (device.lost) throw new Error('The context was lost before the read finished.');
  } while (!isDone());
}

/** Has `fill` start a copy into a staging buffer, and fetches it once a fence says that it is done. */
export async function readStaged(
  device: Device,
  into: TypedArray,
  target: number,
  fill: (staging: GpuBuffer) => void,
  signal?: AbortSignal,
): Promise<TypedArray> {
  if (!into.length) return into;
  const staging = new GpuBuffer(device, target, GL.STREAM_READ);
  staging.reserve(into.byteLength);
  fill(staging);
  device.bindings.buffer(GL.PIXEL_PACK_BUFFER, null);
  const fence = device.gl.fenceSync(GL.SYNC_GPU_COMMANDS_COMPLETE, 0)!;
  device.gl.flush();
  const free = () => {
    device.gl.deleteSync(fence);
    staging.delete();
  };
  signal?.addEventListener('abort', free);
  await poll(device, () => {
    signal?.throwIfAborted();
    return device.gl.getSyncParameter(fence, GL.SYNC_STATUS) === GL.SIGNALED;
  });
  signal?.removeEventListener('abort', free);
  staging.bind(GL.COPY_READ_BUFFER);
  device.gl.getBufferSubData(GL.COPY_READ_BUFFER, 0, into);
  free();
  return into;
}

export function readBuffer(buffer: GpuBuffer, into: TypedArray): Promise<TypedArray> {
  return readStaged(buffer.device, into, buffer.target, (staging) =>
    staging.copyFrom(buffer, 0, 0, into.byteLength),
  );
}

/** The arguments of `readPixels` that every device takes for a format, and the array that it fills. */
export function readingOf({
  base,
  float,
}: TextureFormat): [layout: number, type: number, Type: TypedArrayClass] {
  if (base === 'int') return [GL.RGBA_INTEGER, GL.INT, Int32Array];
  if (base === 'uint') return [GL.RGBA_INTEGER, GL.UNSIGNED_INT, Uint32Array];
  return float ? [GL.RGBA, GL.FLOAT, Float32Array] : [GL.RGBA, GL.UNSIGNED_BYTE, Uint8Array];
}

/** Four numbers a pixel from the framebuffer that is bound for reading. */
export function readPixels(
  device: Device,
  { x, y, width, height }: Rectangle,
  format: TextureFormat,
): Promise<TypedArray> {
  const [layout, type, Type] = readingOf(format);
  return readStaged(device, new Type(width * height * 4), GL.PIXEL_PACK_BUFFER, () =>
    device.gl.readPixels(x, y, width, height, layout, type, 0),
  );
}
