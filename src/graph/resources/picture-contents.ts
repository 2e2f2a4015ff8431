import { Mistake } from '../../diagnostics/mistake.js';
import { packAtlas } from '../../geometry/atlas.js';
import type { Region } from '../../gl/texture.js';
import {
  asPicture,
  cropPicture,
  isPictureReady,
  openPicture,
  type Picture,
  pictureReady,
  sizeOfPicture,
  splitSources,
} from '../../loaders/pictures.js';
import type { TextureKind } from '../../values/glsl-types.js';
import type { TextureFormat } from '../../values/texture-formats.js';
import type { Derived } from '../derived.js';
import type { TextureContents, TextureValues } from './texture-contents.js';

const MOST_CELLS = 4096;

/** Left, top, width and height, from 0 to 1. */
type Cell = [number, number, number, number];
const WHOLE: Cell = [0, 0, 1, 1];

/** Where in a texture a picture goes, or one cell of it. */
export interface PlacedPicture {
  picture: Picture;
  region: Region;
  cell?: Cell;
}

const isUrl = (source: unknown): source is string =>
  typeof source === 'string' && source[0] !== '#';

function loadPictures({ src, source }: TextureValues, files: Derived): Picture[] {
  const sources = source ? [source].flat() : splitSources(src!);
  const urls = sources.filter(isUrl);
  const loaded = urls.length
    ? files.load(`pictures ${urls.join(' ')}`, (signal) =>
        Promise.all(urls.map((url) => pictureReady(openPicture(url, signal)))),
      )
    : [];
  let next = 0;
  return sources.map((each) => {
    if (isUrl(each)) return loaded[next++];
    const picture = asPicture(typeof each === 'string' ? files.element(each.slice(1)) : each);
    if (!isPictureReady(picture))
      files.load('src' in picture ? picture.src || picture : picture, () => pictureReady(picture));
    return picture;
  });
}

/** The cells of a sheet, from its top left. */
function cellsOf({ columns = 1, rows = 1 }: TextureValues): Cell[] {
  if (columns * rows > MOST_CELLS)
    throw new Mistake('limit', `a sheet may have ${MOST_CELLS} cells, not ${columns * rows}.`);
  return Array.from({ length: columns * rows }, (_, i) => [
    (i % columns) / columns,
    Math.floor(i / columns) / rows,
    1 / columns,
    1 / rows,
  ]);
}

/** One picture, an atlas of several, or one for each layer, slice or face. */
export function pictureContents(
  values: TextureValues,
  kind: TextureKind,
  format: TextureFormat,
  files: Derived,
): TextureContents {
  if (format.compressed || format.depth || !['unsigned-byte', 'float'].includes(format.element)) {
    throw new Mistake(
      'unsupported',
      `a picture cannot fill the format ${format.name}. Use an 8-bit or a float format.`,
    );
  }
  const pictures = loadPictures(values, files);
  if (!pictures.length || pictures.some((picture) => sizeOfPicture(picture).includes(0))) {
    throw new Mistake(
      'bad-value',
      'expected a picture, found one with no pixels. An SVG needs a width and a height.',
    );
  }
  const smooth = format.base === 'float' && !format.name.endsWith('32f');
  const cells = cellsOf(values);

  if (kind === '2d' && pictures.length > 1) {
    const sizes = pictures.map(sizeOfPicture);
    const { width, height, places } = packAtlas(sizes);
    return {
      format,
      width,
      height,
      depth: 1,
      smooth,
      hasGaps: true,
      pictures: places.map(([x, y], i) => ({
        picture: pictures[i],
        region: { x, y, z: 0, width: sizes[i][0], height: sizes[i][1], depth: 1 },
      })),
      rectangles: places.flatMap(([x, y], i) => [
        x / width,
        y / height,
        sizes[i][0] / width,
        sizes[i][1] / height,
      ]),
    };
  }

  const cuts = kind !== '2d' && cells.length > 1;
  const [, , across, down] = cuts ? cells[0] : WHOLE;
  const [firstWidth, firstHeight] = sizeOfPicture(pictures[0]);
  const {
    width = Math.ceil(firstWidth * across - 1e-6),
    height = Math.ceil(firstHeight * down - 1e-6),
  } = values;
  let depth = 0;
  const placed = pictures.flatMap((picture) =>
    (cuts ? cells : [undefined]).map((cell) => ({
      picture,
      cell,
      region: { x: 0, y: 0, z: depth++, width, height, depth: 1 },
    })),
  );
  if (kind === 'cube' && (depth !== 6 || width !== height)) {
    throw new Mistake(
      'bad-value',
      `expected 6 square pictures (+x, -x, +y, -y, +z, -z), found ${depth} of ${width} × ${height}.`,
    );
  }
  return {
    format,
    width,
    height,
    depth,
    smooth,
    pictures: placed,
    rectangles: kind === '2d' ? cells.flatMap(([x, y, w, h]) => [x, 1 - y - h, w, h]) : undefined,
  };
}

/** A picture, or a cell of it, at the size of its region. It is cut for each upload, as it may be moving. */
export function fittedPicture(
  picture: Picture,
  { width, height }: Region,
  smooth: boolean,
  cell = WHOLE,
): Picture {
  const [w, h] = sizeOfPicture(picture);
  // An image's width and height attributes would otherwise decide the size of an SVG.
  const isResized =
    picture instanceof HTMLImageElement && (picture.width !== w || picture.height !== h);
  if (cell === WHOLE && !isResized && w === width && h === height) return picture;
  return cropPicture(
    picture,
    [cell[0] * w, cell[1] * h, cell[2] * w, cell[3] * h],
    width,
    height,
    smooth,
  );
}
