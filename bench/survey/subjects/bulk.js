// One tag that holds much. `file` gives the same as a file, and `read` is the least that it takes.
import { dots, showPicture } from '../../shared/shaders.js';
import { programTag } from '../../shared/tags.js';
import { clipPair, holder, inProgram, pixel, pixelPair, scatter, tag, times } from './parts.js';
import { transformed } from './parts.js';

const asText = async (url) => (await fetch(url)).text();
const asNumbers = async (url) => Float32Array.from((await asText(url)).split(/[\s,/]+/), Number);
const asPicture = async (url) => createImageBitmap(await (await fetch(url)).blob());
const textFile = (text, type = 'text/plain') => new Blob([text], { type });

const bulk = (name, least, attribute, value, rest) => ({
  tag: name,
  isBulk: true,
  least,
  attribute,
  value,
  around: (items) => holder(items),
  item: (edited) => tag(name, edited),
  read: asNumbers,
  ...rest,
});

const pairs = (pair) => (count, turn) =>
  new Float32Array(times(count, (i) => pair(i, turn)).flat());
/** Typed arrays that print as briefly as people write numbers. */
const briefly = (make) => (count, turn) => {
  const numbers = make(count, turn);
  return Object.assign(numbers, {
    join: () => Array.from(numbers, (x) => +x.toFixed(3)).join(' '),
  });
};
const csv = (pair) => (count, turn) =>
  textFile(`${times(count, (i) => pair(i, turn)).join('\n')}\n`, 'text/csv');

const sideOf = (texels) => Math.round(Math.sqrt(texels));
const texels = (count, turn) =>
  Uint8Array.from({ length: sideOf(count) ** 2 * 4 }, (_, i) => scatter(i, turn) * 255);

const wave = (count, turn) =>
  times(count, (i) => [
    +((i * 256) / count).toFixed(3),
    +(128 + 100 * Math.sin(i / 30 + turn)).toFixed(2),
  ]);

/** A square of `count` triangles. */
function objOf(count, turn) {
  const side = sideOf(count / 2) + 1;
  const vertex = (i) => `v ${i % side} ${Math.floor(i / side)} ${scatter(i, turn)}`;
  const face = (i) => {
    const corner = i + Math.floor(i / (side - 1)) + 1;
    return `f ${corner} ${corner + 1} ${corner + side + 1} ${corner + side}`;
  };
  return textFile([...times(side ** 2, vertex), ...times((side - 1) ** 2, face)].join('\n'));
}

const longShader = (count, turn) =>
  textFile(`${times(count, (i) => `float f${i}(float x) { return x * ${i + turn}.0; }`).join('\n')}
    out vec4 color; void main() { color = vec4(f0(0.1), 0.5, 1, 1); }`);

export const bulks = {
  'CSV columns': bulk('vertex-buffer', 500, '', () => '', {
    ways: ['file'],
    around: (items) => programTag(dots, holder(items)),
    item: () =>
      tag('draw-arrays', 'mode="points"', tag('vertex-buffer', 'name="position" columns="x y"')),
    file: (count, turn) => textFile(['x,y', ...times(count, (i) => clipPair(i, turn))].join('\n')),
  }),
  'data-scale': bulk('data-scale', 500, 'range', (_, turn) => [turn, 250], {
    selector: '[data-item]',
    around: (items, count) =>
      tag(
        'point-sprites',
        'radius="1" color="white"',
        holder(
          items,
          'vertex-buffer',
          `name="position" columns="x" size="1" data="x\n${times(count, scatter).join('\n')}"`,
        ),
      ),
    item: (edited) => tag('data-scale', `data-item ${edited}`),
  }),
  'long vertex-buffer': bulk('vertex-buffer', 500, 'data', briefly(pairs(clipPair)), {
    around: (items) => programTag(dots, holder(items)),
    item: (edited) =>
      tag(
        'draw-arrays',
        'mode="points"',
        tag('vertex-buffer', `name="position" size="2" ${edited}`),
      ),
    file: csv(clipPair),
  }),
  'long index-buffer': bulk(
    'index-buffer',
    500,
    'data',
    (count, turn) => Uint16Array.from({ length: count }, (_, i) => (i + turn) % 3),
    {
      around: inProgram(),
      item: (edited) =>
        tag(
          'draw-elements',
          'mode="lines"',
          tag('uniform-value', 'name="offset" value="0 0"') + tag('index-buffer', edited),
        ),
    },
  ),
  'large texture-2d': bulk('texture-2d', 1024, 'data', texels, {
    item: (edited, count) =>
      tag(
        'shader-pass',
        '',
        showPicture +
          tag(
            'texture-2d',
            `name="picture" ${edited && `width="${sideOf(count)}" height="${sideOf(count)}"`} ${edited}`,
          ),
      ),
    file(count, turn) {
      const side = sideOf(count);
      const canvas = new OffscreenCanvas(side, side);
      const image = new ImageData(new Uint8ClampedArray(texels(count, turn)), side);
      canvas.getContext('2d').putImageData(image, 0, 0);
      return canvas.convertToBlob();
    },
    read: asPicture,
  }),
  'long uniform-value': bulk('uniform-value', 2, 'value', briefly(pairs(clipPair)), {
    around: inProgram({
      vertex: `in vec2 position; uniform vec2 offsets[200];
        void main() { gl_Position = vec4(position + offsets[gl_InstanceID], 0, 1); }`,
    }),
    item: (edited, count) =>
      tag(
        'instanced-draw',
        `instances="${count}"`,
        tag('uniform-value', `name="offsets" ${edited}`),
      ),
    file: csv(clipPair),
  }),
  'long shader': bulk('shader-pass', 10, '', () => '', {
    ways: ['file'],
    file: longShader,
    read: asText,
  }),
  'large mesh': bulk('mesh-geometry', 500, '', () => '', {
    ways: ['file'],
    around: inProgram(transformed),
    item: () => tag('draw-elements', '', tag('mesh-geometry')),
    file: objOf,
  }),
  'many point-sprites': bulk('vertex-buffer', 500, 'data', briefly(pairs(pixelPair)), {
    item: (edited) =>
      tag(
        'point-sprites',
        'radius="1" color="white"',
        tag('vertex-buffer', `name="position" ${edited}`),
      ),
    file: csv(pixelPair),
  }),
  'long vector-path': bulk(
    'vector-path',
    200,
    'd',
    (count, turn) => `M${wave(count, turn).join(' ')}`,
    {
      around: (items) => holder(items, 'path-layer', 'fill="none" stroke="white"'),
    },
  ),
  'long text-label': bulk(
    'text-label',
    50,
    'text',
    (count, turn) => times(count, (i) => 'abcdefg '[(i + turn) % 8]).join(''),
    { item: (edited) => tag('text-label', `fill="white" y="${pixel(1)}" ${edited}`) },
  ),
};
