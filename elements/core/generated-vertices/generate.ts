import type { SceneNode } from '../../../src/scene/scene-node.js';
import { seededRandom } from '../../../src/values/random.js';
import type { BufferValues } from '../buffers/index.js';

const hash = (text: string): number =>
  [...text].reduce((sum, char) => Math.imul(sum, 31) + char.charCodeAt(0), 7);

/**
 * Starting values for vertices of `size` numbers. A grid gives the centres of equal cells, row by
 * row, over as many as three components.
 */
export function generateVertices(
  { id, values }: SceneNode<BufferValues>,
  size: number,
): Float32Array | Float64Array {
  const { name, vertices = 0, generate, seed = 0, min = [0], max = [1] } = values;
  // A narrow range far from 0 has few floats in it.
  const isNarrow = min.some(
    (low, axis) => Math.abs(max[axis % max.length] - low) * 16 < Math.abs(low),
  );
  const numbers = new (isNarrow ? Float64Array : Float32Array)(vertices * size);
  // Salted, so that two random buffers differ without being told to.
  const random = seededRandom(Math.imul(seed + 1, 0x632be5ab) ^ hash(`${id} ${name}`));
  const axes = Math.min(size, 3);
  const side = Math.ceil(vertices ** (1 / axes) - 1e-9);
  for (let vertex = 0, i = 0; vertex < vertices; vertex++) {
    for (let axis = 0, cell = vertex; axis < size; axis++, cell = Math.floor(cell / side)) {
      const share =
        generate === 'random' ? random() : axis < axes ? ((cell % side) + 0.5) / side : 0;
      const low = min[axis % min.length];
      numbers[i++] = low + share * (max[axis % max.length] - low);
    }
  }
  return numbers;
}
