import { Mistake } from '../../../src/diagnostics/mistake.js';
import { heap } from '../../../src/gl/uniform-heap.js';
import { authorName } from '../../../src/glsl/names.js';
import { Computed } from '../../../src/render/draws/computed.js';
import type { Overlay } from '../../../src/resources/compound-uniforms.js';
import type { Linked } from '../../../src/resources/program-resource.js';
import { declaredLengths } from './array-lengths.js';

export function measureArrays({ reflection, source }: Linked): void {
  const arrays = reflection.uniforms.filter(({ isArray }) => isArray);
  if (!arrays.length) return;
  const stages = [source.vertex, source.fragment];
  const lengthOf = declaredLengths(
    stages.map((stage) => ({ ...stage, text: authorName(stage.text) })),
  );
  for (const array of arrays) array.declaredCount = Math.max(array.count, lengthOf(array.name));
}

export const overlay: Overlay = (uniform, whole, elements, slotOf) => {
  const { type, count, name, declaredCount = count } = uniform;
  const pieces = elements.flatMap((link) => {
    const index = Number(link.name.slice(name.length + 1, -1));
    if (!(index < declaredCount)) {
      throw new Mistake(
        'out-of-range',
        `expected an index below ${declaredCount}, the length of ${name}, found ${link.name}.`,
        { culprit: link.node },
      );
    }
    const slot = slotOf(link, { type, count: 1, isArray: false });
    return index < count ? [{ start: index * type.size, length: type.size, slot }] : [];
  });
  if (whole !== undefined) pieces.unshift({ start: 0, length: type.size * count, slot: whole });
  return new Computed(uniform, (out) => {
    const view = heap.viewOf(type);
    for (let i = 0; i < pieces.length; i++) {
      const { start, length, slot } = pieces[i];
      for (let j = 0; j < length; j++) out[start + j] = view[slot + j];
    }
  });
};
