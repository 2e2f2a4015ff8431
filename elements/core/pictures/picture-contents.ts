/** Lays pictures out in a texture: one alone, a sheet, an atlas, or one for each layer, slice or face. */
import { Mistake, warning } from '../../../src/diagnostics/mistake.js';
import type { TexelRequest } from '../../../src/extensions/texels.js';
import type { Device } from '../../../src/gl/device.js';
import {
  type Box,
  is,
  type LoadedPicture,
  sizeOfPicture,
  splitSources,
} from '../../../src/loaders/pictures/picture.js';
import type { TextureContents, TextureValues } from '../../../src/resources/texture-contents.js';
import type { TextureKind } from '../../../src/values/glsl-types.js';
import type { TextureFormat } from '../../../src/values/texture-formats.js';
import { type AtlasBox, packAtlas } from './atlas-packing.js';
import { loadPictures } from './picture-sources.js';
import { fillTexture, isReadable, isReadRaw } from './picture-upload.js';
import { awaitFrame } from './video.js';

const MOST_CELLS = 4096;

/** Where in a texture a part of a picture goes. */
export interface PlacedPicture {
  source: LoadedPicture;
  part: Box;
  layer: number;
  to: AtlasBox;
  /** `to`, and any margin around it that repeats its edges. */
  slot: AtlasBox;
}

/** Its `upload` reads `this`, so that a copy with another layout uploads that. */
export interface PictureContents extends TextureContents {
  pictures: PlacedPicture[];
}

const wholeOf = ({ picture }: LoadedPicture): Box => [0, 0, ...sizeOfPicture(picture)];

const placed = (source: LoadedPicture, part: Box, to: AtlasBox, layer = 0): PlacedPicture => ({
  source,
  part,
  layer,
  to,
  slot: to,
});

/** The cells of a sheet of this size, from its top left. They share no pixel, if there are enough. */
function cellsOf(
  [width, height]: number[],
  { columns = 1, rows = 1 }: TextureValues,
  rounds = true,
): Box[] {
  if (columns * rows > MOST_CELLS)
    throw new Mistake('limit', `a sheet may have ${MOST_CELLS} cells, not ${columns * rows}.`);
  const cut = (side: number, count: number, i: number) => {
    if (!rounds) return [(i * side) / count, side / count];
    const start = Math.floor((i * side) / count);
    return [start, Math.max(1, Math.floor(((i + 1) * side) / count) - start)];
  };
  return Array.from({ length: columns * rows }, (_, i) => {
    const [x, across] = cut(width, columns, i % columns);
    const [y, down] = cut(height, rows, Math.floor(i / columns));
    return [x, y, across, down];
  });
}

const partsOf = ({ picture, kind }: LoadedPicture, values: TextureValues): Box[] =>
  cellsOf(sizeOfPicture(picture), values, kind !== 'vector');

/** As for an `<img>`, a side that is left out keeps the proportions. */
function scaledSize([across, down]: number[], { width, height }: TextureValues): number[] {
  const scale = width ? width / across : height ? height / down : 1;
  return [width ?? across * scale, height ?? down * scale].map((side) =>
    Math.max(1, Math.round(side)),
  );
}

const rectanglesOf = (pictures: PlacedPicture[], width: number, height: number): number[] =>
  pictures.flatMap(({ to: [x, y, w, h] }) => [x / width, y / height, w / width, h / height]);

/** The same pictures at the same sizes, packed with margins. */
function packedLayout(parts: PlacedPicture[], mipmapped: boolean) {
  const sizes = parts.map(({ to }) => to.slice(2));
  const { width, height, places } = packAtlas(sizes, mipmapped);
  const pictures = places.map(({ picture, slot }, i) => ({ ...parts[i], to: picture, slot }));
  const rectangles = rectanglesOf(pictures, width, height);
  return { width, height, depth: 1, pictures, rectangles, hasGaps: true, hasMargins: true };
}

function sheetLayout(source: LoadedPicture, values: TextureValues) {
  const whole = wholeOf(source);
  const [width, height] = scaledSize(whole.slice(2), values);
  const parts = partsOf(source, values);
  const cells = cellsOf([width, height], values).map(([x, y, w, h], i) =>
    placed(source, parts[i], [x, values.flipY === false ? y : height - y - h, w, h]),
  );
  // Scaled as one, the cells would run into each other.
  const isScaled = source.kind !== 'vector' && (width !== whole[2] || height !== whole[3]);
  const pictures = isScaled ? cells : [placed(source, whole, [0, 0, width, height])];
  return {
    width,
    height,
    depth: 1,
    pictures,
    repacked: cells.length > 1 ? () => packedLayout(cells, true) : undefined,
    rectangles: rectanglesOf(cells, width, height),
  };
}

function layeredLayout(sources: LoadedPicture[], values: TextureValues, kind: TextureKind) {
  const parts = sources.flatMap((source) =>
    partsOf(source, values).map((part) => ({ source, part })),
  );
  const { columns = 1, rows = 1 } = values;
  const [, , across, down] = wholeOf(sources[0]);
  const [width, height] = scaledSize([Math.ceil(across / columns), Math.ceil(down / rows)], values);
  const depth = parts.length;
  if (kind === 'cube' && (depth !== 6 || width !== height)) {
    throw new Mistake(
      'bad-value',
      `expected 6 square pictures (+x, -x, +y, -y, +z, -z), found ${depth} of ${width} × ${height}.`,
    );
  }
  const pictures = parts.map(({ source, part }, layer) =>
    placed(source, part, [0, 0, width, height], layer),
  );
  return { width, height, depth, pictures };
}

/** Says so where a shader cannot get the numbers that a picture stores. */
function lossWarning(
  sources: LoadedPicture[],
  format: TextureFormat,
  values: TextureValues,
  device?: Device,
): Mistake | undefined {
  // An 8-bit format that was asked for loses bits on purpose.
  const dropsBits = !values.format || (format.float && !format.name.endsWith('32f'));
  if (dropsBits && sources.some(({ isDeep }) => isDeep))
    return warning(
      'type-mismatch',
      `its picture has 16 bits a channel, and ${format.name} keeps fewer. Use format="r32f", "rgba32f" or "r16ui" to keep them, or format="rgba8" if 8 will do.`,
    );
  if (
    device &&
    sources.some((source) => isReadRaw(source, format, values) && !isReadable(source, device))
  )
    return warning(
      'limit',
      'its picture is larger than a texture of this device, so it is scaled as colour and its stored numbers may change. Make the file smaller, or add raw="false" if it is colour.',
    );
  return undefined;
}

export function pictureContents({ values, kind, format, files }: TexelRequest): PictureContents {
  const unfit = () =>
    new Mistake(
      'unsupported',
      `a picture cannot fill the format ${format.name}. Use an 8-bit or a float format.`,
    );
  const takesShorts = format.element === 'unsigned-short';
  const wantsDepth = takesShorts || format.element === 'float';
  if (format.compressed || format.depth || !(wantsDepth || format.element === 'unsigned-byte'))
    throw unfit();
  const sources = loadPictures(
    values.source ? [values.source].flat() : splitSources(values.src!),
    wantsDepth,
    files,
  );
  if (!sources.length || sources.some(({ picture }) => sizeOfPicture(picture).includes(0)))
    throw new Mistake('bad-value', 'expected a picture, found one with no pixels.');
  if (takesShorts && !sources.every(({ isDeep }) => isDeep)) throw unfit();

  const layout =
    kind !== '2d'
      ? layeredLayout(sources, values, kind)
      : sources.length > 1
        ? packedLayout(
            sources.map((source) => placed(source, wholeOf(source), wholeOf(source))),
            !!values.mipmaps,
          )
        : sheetLayout(sources[0], values);
  return {
    format,
    smooth: format.base === 'float' && !format.name.endsWith('32f'),
    warning: lossWarning(sources, format, values, files.node.scene?.renderer?.device),
    ...layout,
    isPicture: true,
    videos: sources.map(({ picture }) => picture).filter((each) => is(each, 'HTMLVideoElement')),
    upload(texture, store) {
      fillTexture(texture, this, store);
      for (const video of this.videos!) awaitFrame(video, store, files);
    },
  };
}
