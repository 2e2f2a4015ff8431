import type { TargetImage } from '../../../src/render/targets/target-set.js';
import type { TextureStore } from '../../../src/resources/texture-store.js';
import type { ValuesOf } from '../../../src/scene/define-tag.js';
import { oneOf, whole } from '../../../src/values/value-types.js';

const FACES = ['positive-x', 'negative-x', 'positive-y', 'negative-y', 'positive-z', 'negative-z'];
const FACE_ALIASES = FACES.flatMap((face, i) =>
  [`${i}`, `${'+-'[i % 2]}${face.at(-1)}`, `texture-cube-map-${face}`].map((alias) => [
    alias,
    face,
  ]),
);

/** Which image of a texture is meant. */
export const imageAttributes = {
  layer: { type: whole(), default: 0, doc: 'The layer of an array, or the slice of a volume.' },
  face: {
    type: oneOf(FACES, Object.fromEntries(FACE_ALIASES)),
    doc: 'The face of a cube; `+x` and `0` to `5` also do.',
  },
  level: { type: whole(0, 15), default: 0, doc: 'The mipmap level.' },
};

export const imageOf = (
  store: TextureStore,
  { layer, face, level }: ValuesOf<typeof imageAttributes>,
): TargetImage => store.image(level, face ? FACES.indexOf(face) : layer);
