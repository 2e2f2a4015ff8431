import { Mistake } from '../../diagnostics/mistake.js';
import { packAtlas } from '../../geometry/atlas.js';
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

function loadPictures({ src, source }: TextureValues, files: Derived): Picture[] {
  const sources = source ? [source].flat() : splitSources(src!);
  const urls = sources.filter(
    (each): each is string => typeof each === 'string' && each[0] !== '#',
  );
  const loaded = urls.length
    ? files.load(`pictures ${urls.join(' ')}`, (signal) =>
        Promise.all(urls.map((url) => pictureReady(openPicture(url, signal)))),
      )
    : [];
  return sources.map((each) => {
    if (urls.includes(each as string)) return loaded[urls.indexOf(each as string)];
    const picture = asPicture(typeof each === 'string' ? files.element(each.slice(1)) : each);
    if (!isPictureReady(picture))
      files.load('src' in picture ? picture.src || picture : picture, () => pictureReady(picture));
    return picture;
  });
}

/** The cells of a sheet, from its top left, each as left, top, width and height from 0 to 1. */
function cellsOf({ columns = 1, rows = 1 }: TextureValues): [number, number, number, number][] {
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
  let pictures = loadPictures(values, files);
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
    const regions = places.map(([x, y], i) => ({
      x,
      y,
      z: 0,
      width: sizes[i][0],
      height: sizes[i][1],
      depth: 1,
    }));
    return {
      format,
      width,
      height,
      depth: 1,
      smooth,
      hasGaps: true,
      pictures: regions.map((region, i) => ({ picture: pictures[i], region })),
      rectangles: regions.flatMap((region) => [
        region.x / width,
        region.y / height,
        region.width / width,
        region.height / height,
      ]),
    };
  }

  const parts = kind === '2d' ? [[0, 0, 1, 1]] : cells;
  const [firstWidth, firstHeight] = sizeOfPicture(pictures[0]);
  const {
    width = Math.ceil(firstWidth * parts[0][2] - 1e-6),
    height = Math.ceil(firstHeight * parts[0][3] - 1e-6),
  } = values;
  if (Math.max(width, height) > 2 ** 14)
    throw new Mistake(
      'limit',
      `a picture may be ${2 ** 14} pixels a side, not ${width} × ${height}.`,
    );
  pictures = pictures.flatMap((picture) => {
    const [w, h] = sizeOfPicture(picture);
    if (parts.length === 1 && w === width && h === height) return [picture];
    return parts.map(([x, y, across, down]) =>
      cropPicture(picture, [x * w, y * h, across * w, down * h], width, height, parts.length === 1),
    );
  });
  if (kind === 'cube' && (pictures.length !== 6 || width !== height)) {
    throw new Mistake(
      'bad-value',
      `expected 6 square pictures (+x, -x, +y, -y, +z, -z), found ${pictures.length} of ${width} × ${height}.`,
    );
  }
  return {
    format,
    width,
    height,
    depth: pictures.length,
    smooth,
    pictures: pictures.map((picture, z) => ({
      picture,
      region: { x: 0, y: 0, z, width, height, depth: 1 },
    })),
    rectangles:
      kind === '2d'
        ? cells.flatMap(([x, y, across, down]) => [x, 1 - y - down, across, down])
        : undefined,
  };
}
