import { FIRST_VERTEX } from '../../../../src/gl/provoking-vertex.js';
import type { Recorder } from './recorder.js';

/**
 * A recording must play on any device, so it keeps to WebGL's own provoking vertex, the last. This
 * turns the indexed triangles that were drawn for the first, so that the same corner provokes.
 */
export function turnToLastVertex(recorder: Recorder): void {
  const { gl, recording, indexBuffers } = recorder;
  const turned = new Set<string>();
  let [convention, array] = [0, undefined as unknown];
  for (const { name, args } of recording.frame) {
    if (name === 'useProgram') convention = recorder.programOf(args[0])?.provokingVertex ?? 0;
    if (name === 'bindVertexArray') array = args[0];
    if (convention !== FIRST_VERTEX || name !== 'drawElements' || args[0] !== gl.TRIANGLES)
      continue;
    const [, count, , offset] = args as number[];
    const buffer = indexBuffers.get(array)!;
    const range = `${recording.names.get(buffer)} ${offset} ${count}`;
    if (turned.has(range)) continue;
    turned.add(range);
    const { data } = recording.buffers.get(buffer)!;
    const start = offset / data.BYTES_PER_ELEMENT;
    for (let i = start; i + 2 < start + count; i += 3)
      [data[i], data[i + 1], data[i + 2]] = [data[i + 1], data[i + 2], data[i]];
  }
}
