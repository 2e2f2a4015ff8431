export interface AtlasLayout {
  width: number;
  height: number;
  /** The bottom left of each picture. */
  places: [number, number][];
}

/** Empty pixels between pictures, so that filtering one does not pick up its neighbour. */
const GUTTER = 2;

/** Packs rectangles in shelves, tallest first, into something close to a square. */
export function packAtlas(sizes: readonly (readonly [number, number])[]): AtlasLayout {
  const area = sizes.reduce(
    (sum, [width, height]) => sum + (width + GUTTER) * (height + GUTTER),
    0,
  );
  const limit = Math.ceil(Math.sqrt(area) * 1.1);
  const layout: AtlasLayout = { width: 0, height: 0, places: [] };
  let [x, y] = [0, 0];
  for (const index of [...sizes.keys()].sort((a, b) => sizes[b][1] - sizes[a][1])) {
    const [width, height] = sizes[index];
    if (x && x + width > limit) [x, y] = [0, layout.height + GUTTER];
    layout.places[index] = [x, y];
    layout.width = Math.max(layout.width, x + width);
    layout.height = Math.max(layout.height, y + height);
    x += width + GUTTER;
  }
  return layout;
}
