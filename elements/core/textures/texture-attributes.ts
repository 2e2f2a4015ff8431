import { patchable } from '../../../src/scene/shared-attributes.js';
import { comparison } from '../../../src/values/comparison.js';
import {
  boolean,
  bulkData,
  listOf,
  number,
  oneOf,
  positive,
  text,
  type ValueType,
  whole,
} from '../../../src/values/value-types.js';
import { textureFormat } from './format-attribute.js';

const PLAIN_FILTERS = ['nearest', 'linear'] as const;
export const plainFilter = oneOf(PLAIN_FILTERS);
const filter = oneOf([
  ...PLAIN_FILTERS,
  ...PLAIN_FILTERS.flatMap((within) =>
    PLAIN_FILTERS.map((between) => `${within}-mipmap-${between}`),
  ),
]);
const wrap = oneOf(['clamp-to-edge', 'repeat', 'mirrored-repeat'], {
  clamp: 'clamp-to-edge',
  mirror: 'mirrored-repeat',
});

export const samplingAttributes = {
  filter: {
    type: filter,
    doc: 'If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too.',
  },
  minFilter: { type: filter, doc: 'The filter where the texture is shrunk.' },
  magFilter: { type: plainFilter, doc: 'The filter where it is enlarged.' },
  wrap: {
    type: listOf(wrap, 3),
    doc: 'What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out.',
  },
  compare: { type: comparison, doc: 'How a shadow sampler compares; `lequal` if left out.' },
  anisotropy: {
    type: positive,
    doc: 'Keeps surfaces sharp at a slant, up to what the device offers.',
  },
  minLod: { type: number, doc: 'The finest level to read.' },
  maxLod: { type: number, doc: 'The coarsest level to read.' },
};

type Source = TexImageSource | SVGSVGElement;

const pictures: ValueType<Source | readonly (Source | string)[]> = {
  label: 'an image, a canvas or a video, or a list of them',
  opaque: true,
  parse: (raw) => raw as TexImageSource,
};

export const contentAttributes = {
  ...patchable({
    src: {
      type: text,
      doc: 'A picture or a video, a `.ktx2` file, or pixels in a `.bin`, `.txt` or `.json` file, by URL or `#id`. Several pictures go between spaces.',
    },
    source: {
      type: pictures,
      propertyOnly: true,
      doc: 'Pictures from script. Set it again after drawing to a canvas.',
    },
    data: {
      type: bulkData,
      doc: "Pixels in GL's order: bottom row first, tightly packed. It goes before `source`, `src` and the text.",
    },
    format: {
      type: textureFormat,
      doc: 'If left out: `rgba8`, with numbers from 0 to 255, or `rgba32f` for a `Float32Array`.',
    },
    raw: {
      type: boolean,
      doc: 'The picture is data: its colour profile is ignored, and scaling keeps its channels apart. `raw="false"` makes it colour. If left out, that depends on the file, the format and the reader.',
    },
    flipY: {
      type: boolean,
      doc: 'On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`.',
    },
  }),
  mipmaps: { type: boolean, doc: 'Keeps a full set of smaller levels up to date.' },
  levels: {
    type: whole(1, 16),
    doc: 'How many levels to hold. Without `mipmaps`, they are yours to draw.',
  },
};
