// Many of each core tag, with one attribute of each changing.
import { corners, shaders } from '../../shared/triangles.js';
import { clipPair, color, draw, either, fill, flatTarget, holder, inProgram } from './parts.js';
import { pixel, place, program, sampling, scatter, tag, times, uniform } from './parts.js';

/** A setting in each draw. */
const setting = (name, attribute, value, { also = '', content, others, before } = {}) => ({
  tag: name,
  attribute,
  value,
  around: inProgram(others, before),
  item: (edited, index) => draw(index, tag(name, `${also} ${edited}`, content)),
});

const command = (name, attribute, value, { also = '', before = '', least = 10 } = {}) => ({
  tag: name,
  attribute,
  value,
  least,
  around: (items) => before + holder(items),
  item: (edited) => tag(name, `${also} ${edited}`),
});

const drawCommand = (name, also = '', before = '') => ({
  tag: name,
  attribute: 'count',
  value: either(3, 0),
  around: inProgram({}, before),
  item: (edited, index) => tag(name, `${also} ${edited}`, place(index)),
});

const scope = (name, attribute, value, also = '') => ({
  tag: name,
  selector: '[data-item]',
  attribute,
  value,
  around: inProgram(),
  item: (edited, index) => tag(name, `data-item ${also} ${edited}`, draw(index)),
});

const texels = (count) => (index, turn) =>
  times(count, () => [255, Math.floor(scatter(index, turn) * 255), 255, 255]).flat();
const texture = (name, type, coordinates, count, also = '') =>
  setting(name, 'data', texels(count), {
    also: `name="image" width="1" height="1" ${also}`,
    others: sampling(type, coordinates),
  });
const whiteImage = tag(
  'texture-2d',
  'id="white" name="image" width="1" height="1"',
  '255 255 255 255',
);
const shown = (index) =>
  tag('draw-texture', `use="t${index}" x="${Math.floor(pixel(index))}" width="4" height="4"`);
const toggled = either(true, false);
const wholePixel = (index, turn) => Math.floor(pixel(index, turn));

const block = (name, attribute, value, item) => ({
  tag: name,
  least: 3,
  attribute,
  value,
  around: (items) => holder(items),
  item: (edited, index) => tag('draw-group', '', item(edited, index)),
});

const capture = (blockAttributes, partAttributes, index) =>
  tag('vertex-buffer', `id="b${index}" type="float" size="2" vertices="6" generate="zero"`) +
  tag(
    'transform-feedback',
    `discard ${blockAttributes}`,
    tag('feedback-buffer', `name="moved" ${partAttributes}`) +
      tag(
        'shader-program',
        '',
        tag('vertex-shader', '', 'out vec2 moved; void main() { moved = vec2(gl_VertexID); }') +
          tag('draw-arrays', 'count="3"'),
      ),
  );

export const core = {
  'uniform-value': {
    tag: 'uniform-value',
    attribute: 'value',
    value: clipPair,
    around: inProgram(),
    item: (edited) => tag('draw-arrays', '', tag('uniform-value', `name="offset" ${edited}`)),
  },
  'uniform-buffer': {
    tag: 'uniform-buffer',
    selector: '[name=glow]',
    attribute: 'value',
    value: color,
    around: inProgram({
      fragment: `uniform Look { vec4 glow; }; uniform vec4 tint; out vec4 color;
        void main() { color = glow * tint; }`,
    }),
    item: (edited, index) =>
      draw(
        index,
        tag('uniform-buffer', 'name="Look"', tag('uniform-value', `name="glow" ${edited}`)),
      ),
  },
  'vertex-buffer': setting(
    'vertex-buffer',
    'data',
    (index, turn) => corners.map((x) => Math.round(x * (1 + scatter(index, turn)) * 1e4) / 1e4),
    { also: 'name="position"' },
  ),
  'vertex-attribute': {
    tag: 'vertex-attribute',
    attribute: 'offset',
    value: either(0, 1),
    around: inProgram(),
    item: (edited, index) =>
      draw(
        index,
        tag(
          'vertex-buffer',
          'stride="3" data="0 0 0.01  0.02 0 0  0 0.02 0.02"',
          tag('vertex-attribute', `name="position" ${edited}`),
        ),
      ),
  },
  'index-buffer': {
    tag: 'index-buffer',
    attribute: 'data',
    value: either([0, 1, 2], [1, 2, 0]),
    around: inProgram(),
    item: (edited, index) => tag('draw-elements', '', place(index) + tag('index-buffer', edited)),
  },
  'texture-2d': texture('texture-2d', 'sampler2D', 'vec2(0.5)', 1),
  'texture-3d': texture('texture-3d', 'sampler3D', 'vec3(0.5)', 2, 'depth="2"'),
  'texture-array': texture('texture-array', 'sampler2DArray', 'vec3(0)', 2),
  'texture-cube': texture('texture-cube', 'samplerCube', 'vec3(1, 0, 0)', 6),
  'texture-sampler': setting('texture-sampler', 'filter', either('linear', 'nearest'), {
    also: 'name="image"',
    others: sampling('sampler2D', 'vec2(0.5)'),
    before: whiteImage,
  }),

  'draw-arrays': drawCommand('draw-arrays'),
  'draw-elements': drawCommand('draw-elements', '', tag('index-buffer', '', '0 1 2')),
  'instanced-draw': drawCommand('instanced-draw', 'instances="2"'),
  'draw-texture': command('draw-texture', 'x', wholePixel, {
    also: 'use="white" width="4" height="4"',
    before: whiteImage,
  }),
  'clear-buffers': command('clear-buffers', 'color', color, {
    before: tag('scissor-rect', 'width="8" height="8"'),
  }),
  'draw-group': scope('draw-group', 'if', toggled),
  'run-once': {
    ...scope('run-once', 'if', toggled),
    least: 3,
    around: (items) =>
      tag(
        'render-targets',
        'width="16" height="16" preserve',
        tag('color-target', 'id="t0"') + inProgram()(items),
      ) + shown(0),
  },
  'gpu-query': {
    ...scope(
      'gpu-query',
      'target',
      either('any-samples-passed', 'any-samples-passed-conservative'),
    ),
    least: 3,
  },

  'blend-func': setting('blend-func', 'destination', either('one', 'zero')),
  'blend-equation': setting('blend-equation', 'mode', either('min', 'max')),
  'blend-color': setting('blend-color', 'color', color),
  'color-mask': setting('color-mask', 'red', toggled),
  'depth-func': setting('depth-func', 'func', either('less', 'lequal')),
  'depth-mask': setting('depth-mask', 'write', toggled),
  'depth-range': setting('depth-range', 'near', scatter),
  'polygon-offset': setting('polygon-offset', 'units', scatter),
  'stencil-func': setting('stencil-func', 'reference', either(1, 2, 3)),
  'stencil-op': setting('stencil-op', 'pass', either('keep', 'replace')),
  'stencil-mask': setting('stencil-mask', 'mask', either(1, 2, 3)),
  'cull-face': setting('cull-face', 'mode', either('back', 'front')),
  'front-face': setting('front-face', 'mode', either('cw', 'ccw')),
  'line-width': setting('line-width', 'width', either(1, 2)),
  'sample-coverage': setting('sample-coverage', 'value', scatter),
  'alpha-to-coverage': setting('alpha-to-coverage', 'off', toggled),
  'viewport-rect': setting('viewport-rect', 'x', wholePixel),
  'scissor-rect': setting('scissor-rect', 'x', wholePixel),

  'shader-program': {
    tag: 'shader-program',
    least: 2,
    attribute: 'if',
    value: toggled,
    around: inProgram(),
    item: (edited, index) =>
      tag(
        'shader-program',
        edited,
        tag('vertex-shader', '', shaders.vertex) +
          tag(
            'fragment-shader',
            '',
            shaders.fragment.replace('= tint', `= tint * ${index + 1}.0`),
          ) +
          draw(index),
      ),
    tags: ['vertex-shader', 'fragment-shader'],
  },
  'shader-pass': {
    tag: 'shader-pass',
    attribute: 'if',
    value: toggled,
    around: (items) => tag('scissor-rect', 'width="4" height="4"') + holder(items),
    item: (edited) => tag('shader-pass', edited, fill(1)),
  },

  'render-targets': block(
    'render-targets',
    'width',
    either(8, 16),
    (edited, index) => flatTarget(`t${index}`, 8).replace('width="8"', edited) + shown(index),
  ),
  'color-target': block(
    'color-target',
    'filter',
    either('linear', 'nearest'),
    (edited, index) => flatTarget(`t${index}`, 8).replace('id=', `${edited} id=`) + shown(index),
  ),
  'depth-target': block(
    'depth-target',
    'format',
    either('depth16', 'depth24'),
    (edited, index) =>
      flatTarget(`t${index}`, 8).replace('<clear', `${tag('depth-target', edited)}<clear`) +
      shown(index),
  ),
  'transform-feedback': {
    ...block('transform-feedback', 'repeat', either(1, 2), (edited, index) =>
      capture(edited, `use="b${index}"`, index),
    ),
    tags: ['feedback-buffer'],
  },
  'blit-framebuffer': command('blit-framebuffer', 'x', wholePixel, {
    also: 'from="t" width="4" height="4"',
    before: flatTarget('t', 4),
    least: 3,
  }),
  'copy-buffer': command('copy-buffer', 'to-offset', either(0, 1, 2), {
    also: 'from="a" to="b" count="2"',
    before: ['a', 'b']
      .map((id) => tag('vertex-buffer', `id="${id}" type="float"`, '1 2 3 4'))
      .join(''),
    least: 3,
  }),
  'copy-texture': command('copy-texture', 'to-x', either(0, 1, 2), {
    also: 'from="t" to="copy" width="4" height="4"',
    before: flatTarget('t', 4) + tag('texture-2d', 'id="copy" width="8" height="8"'),
    least: 3,
  }),
  'read-pixels': command('read-pixels', 'x', wholePixel, {
    also: 'width="1" height="1"',
    least: 3,
  }),

  'deep nesting': {
    tag: 'draw-group',
    selector: '[name=tint]',
    least: 1,
    isBulk: true,
    attribute: 'value',
    value: color,
    around: inProgram(),
    item: (edited, depth) =>
      tag(
        'draw-group',
        '',
        tag('uniform-value', `name="tint" ${edited}`) +
          times(
            depth,
            (level) => `<draw-group>${times(20, (i) => draw(level * 20 + i)).join('')}`,
          ).join('') +
          '</draw-group>'.repeat(depth),
      ),
  },
  'replayed groups': {
    tag: 'draw-group',
    selector: '[name=tint]',
    attribute: 'value',
    value: color,
    around: (items) =>
      program(tag('draw-group', 'id="shape" hidden', tag('draw-arrays')) + holder(items)),
    item: (edited, index) =>
      tag(
        'draw-group',
        '',
        place(index) +
          tag('uniform-value', `name="tint" ${edited}`) +
          tag('draw-group', 'use="shape"'),
      ),
  },
  'many controls': {
    tag: 'uniform-value',
    selector: '[name=tint]',
    attribute: 'value',
    value: color,
    ways: ['markup', 'removal', 'unchanged', 'one replaced'],
    around: (items, count) =>
      times(count, (i) => `<input hidden id="at${i}" value="${clipPair(i)}">`).join('') +
      inProgram()(items),
    item: (edited, index) =>
      tag(
        'draw-arrays',
        '',
        uniform('offset', `input(at${index})`) + tag('uniform-value', `name="tint" ${edited}`),
      ),
  },
  'settings between draws': {
    tag: 'uniform-value',
    attribute: 'value',
    value: clipPair,
    ways: ['markup', 'property', 'removal', 'unchanged', 'one replaced'],
    around: (items) => program(uniform('offset', '0 0') + holder(items)),
    item: (edited) => tag('uniform-value', `name="offset" ${edited}`) + tag('draw-arrays'),
  },
};
