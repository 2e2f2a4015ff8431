import type { TypedArray, TypedArrayClass } from '../../../../src/values/number-lists.js';
import type { Recorder } from './recorder.js';
import { type Call, call, type Column, range } from './recording.js';

export function bufferCalls(
  recorder: Recorder,
  handle: WebGLBuffer,
  indices?: TypedArrayClass,
): Call[] {
  const { gl } = recorder;
  const owner = recorder.owners.get(handle);
  gl.bindBuffer(gl.COPY_READ_BUFFER, handle);
  const capacity = gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE) as number;
  const usage = gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_USAGE) as number;
  const size = Math.min(capacity, owner?.bytes ?? capacity);
  recorder.spend(size);
  const Type = owner?.Type ?? indices ?? Float32Array;
  const data: TypedArray =
    size % Type.BYTES_PER_ELEMENT ? new Uint8Array(size) : new Type(size / Type.BYTES_PER_ELEMENT);
  if (size) gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, data);
  recorder.recording.buffers.set(handle, { data, columns: [] });
  const target = indices ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
  return [
    ...(indices ? [call('bindVertexArray', null)] : []),
    call('bindBuffer', target, handle),
    call('bufferData', target, owner?.redrawn ? size : data, usage),
  ];
}

export function vertexArrayCalls(recorder: Recorder, handle: WebGLVertexArrayObject): Call[] {
  const { gl } = recorder;
  const calls = [call('bindVertexArray', handle)];
  const pointers: [number, WebGLBuffer, Omit<Column, 'name'>][] = [];
  recorder.pointers.set(handle, pointers);
  gl.bindVertexArray(handle);
  for (const location of range(recorder.device.limit(gl.MAX_VERTEX_ATTRIBS))) {
    const get = (parameter: number) => gl.getVertexAttrib(location, parameter);
    const buffer =
      get(gl.VERTEX_ATTRIB_ARRAY_ENABLED) && get(gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    if (!buffer || !gl.isBuffer(buffer)) continue;
    recorder.declare(buffer);
    const [size, type, stride, divisor] = (['SIZE', 'TYPE', 'STRIDE', 'DIVISOR'] as const).map(
      (key) => get(gl[`VERTEX_ATTRIB_ARRAY_${key}`]) as number,
    );
    const offset = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER);
    pointers.push([location, buffer, { size, type, stride, offset }]);
    calls.push(
      call('bindBuffer', gl.ARRAY_BUFFER, buffer),
      call('enableVertexAttribArray', location),
      get(gl.VERTEX_ATTRIB_ARRAY_INTEGER)
        ? call('vertexAttribIPointer', location, size, type, stride, offset)
        : call(
            'vertexAttribPointer',
            location,
            size,
            type,
            get(gl.VERTEX_ATTRIB_ARRAY_NORMALIZED),
            stride,
            offset,
          ),
    );
    if (divisor) calls.push(call('vertexAttribDivisor', location, divisor));
  }
  const indices =
    recorder.indexTypes.has(handle) && gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING);
  if (!indices) return calls;
  recorder.indexBuffers.set(handle, indices);
  recorder.declare(indices, recorder.indexTypes.get(handle));
  return [...calls, call('bindBuffer', gl.ELEMENT_ARRAY_BUFFER, indices)];
}
