/** Left, bottom, width and height, in texels. */
export type AtlasBox = [number, number, number, number];

export interface AtlasLayout {
  width: number;
  height: number;
  /** Where each picture lies, and the slot around it that repeats its edges. */
  places: { picture: AtlasBox; slot: AtlasBox }[];
}

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** The side of a texel at the coarsest level that is kept apart: a picture is 4 to 8 of them across. */
const coarsestTexel = (size: readonly number[]): number =>
  2 ** Math.max(1, 29 - Math.clz32(Math.min(...size)));

/**
 * Packs pictures in shelves, into something close to a square. Each gets a margin of half its coarsest
 * texel, in a slot of whole such texels, so that neither filters nor mipmaps mix it with a neighbour.
 */
export function packAtlas(sizes: readonly (readonly number[])[], mipmapped: boolean): AtlasLayout {
  const slots = sizes.map((size, index) => {
    const texel = mipmapped ? coarsestTexel(size) : 2;
    const [width, height] = size.map((side) => roundUp(side + texel, texel));
    return { index, texel, width, height };
  });
  const limit = Math.sqrt(slots.reduce((sum, { width, height }) => sum + width * height, 0)) * 1.1;
  // Coarsest first: each slot then starts on a whole texel of its own, since all are powers of two.
  slots.sort((a, b) => b.texel - a.texel || b.height - a.height);
  const layout: AtlasLayout = { width: 0, height: 0, places: [] };
  let [x, y] = [0, 0];
  for (const { index, texel, width, height } of slots) {
    if (x && x + width > limit) [x, y] = [0, roundUp(layout.height, texel)];
    layout.places[index] = {
      picture: [x + texel / 2, y + texel / 2, sizes[index][0], sizes[index][1]],
      slot: [x, y, width, height],
    };
    x += width;
    layout.width = Math.max(layout.width, roundUp(x, slots[0].texel));
    layout.height = Math.max(layout.height, y + height);
  }
  layout.height = roundUp(layout.height, slots[0].texel);
  return layout;
}
