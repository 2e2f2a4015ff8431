// Many of each tag that is built on the core, with one attribute of each changing.
import { clipPair, color, draw, either, holder, inProgram, pixel, pixelPair } from './parts.js';
import { program, scatter, tag, transformed } from './parts.js';

const alone = (name, attribute, value, also, { content, least = 10, before = '' } = {}) => ({
  tag: name,
  attribute,
  value,
  least,
  around: (items) => before + holder(items),
  item: (edited, index) => tag(name, `${also(index)} ${edited}`, content),
});

const primitive = (name, attribute, also, value = pixel) => ({
  tag: name,
  attribute,
  value,
  around: (items) => holder(items),
  item: (edited, index) =>
    tag('sdf-shape', 'fill="teal"', tag(name, `${also(pixel(index * 0.37))} ${edited}`)),
});

const smallTriangle = (index, turn) => {
  const [x, y] = pixelPair(index, turn);
  return [x, y, x + 6, y, x + 3, y + 5].map(Math.round);
};
const dot = tag('sdf-circle', 'radius="3"');

const placed = (name, attribute, value, also = '', before = '') => ({
  tag: name,
  attribute,
  value,
  around: inProgram(transformed, before),
  item: (edited) => tag('draw-group', '', tag(name, `${also} ${edited}`) + tag('draw-arrays')),
});

const definition = `<template id="library"><shader-module name="placed-triangle"><template>${tag(
  'draw-arrays',
  '',
  tag('uniform-value', 'name="offset" value="attr(at)"'),
)}</template></shader-module></template>`;

export const built = {
  'model-transform': {
    tag: 'model-transform',
    attribute: 'position',
    value: pixelPair,
    around: inProgram(transformed),
    item: (edited) => tag('model-transform', `scale="100" ${edited}`, tag('draw-arrays')),
  },
  'draw-batch': {
    tag: 'draw-batch',
    selector: '[name=offset]',
    attribute: 'value',
    value: clipPair,
    around: (items) => program(draw(0) + holder(items, 'draw-batch')),
    item: (edited) => tag('draw-arrays', '', tag('uniform-value', `name="offset" ${edited}`)),
  },
  'camera-2d': placed('camera-2d', 'center', clipPair, 'zoom="100"'),
  'camera-3d': placed('camera-3d', 'target', (index, turn) => [...clipPair(index, turn), 0]),
  'mesh-geometry': {
    tag: 'mesh-geometry',
    least: 3,
    attribute: 'segments',
    value: either(4, 5, 6),
    around: inProgram(transformed),
    item: (edited) => tag('draw-elements', '', tag('mesh-geometry', `shape="sphere" ${edited}`)),
  },
  'animate-value': {
    tag: 'animate-value',
    attribute: 'delay',
    value: (index, turn) => -scatter(index, turn),
    around: inProgram(),
    item: (edited, index) =>
      draw(
        index,
        tag(
          'uniform-value',
          'name="tint" value="white"',
          tag(
            'animate-value',
            `attribute="value" values="red; blue" duration="2s" repeat ${edited}`,
          ),
        ),
      ),
  },
  modules: {
    tag: 'shader-module',
    tags: ['import-module'],
    selector: '[data-item]',
    attribute: 'at',
    value: clipPair,
    around: (items) => definition + tag('import-module', 'src="#library"') + inProgram()(items),
    item: (edited) => tag('placed-triangle', `data-item ${edited}`),
  },

  'point-sprites': alone('point-sprites', 'color', color, () => 'radius="2"', {
    content: tag('vertex-buffer', 'name="position"', '10 10 20 20 30 10'),
    least: 3,
  }),
  'path-layer': alone('path-layer', 'fill', color, () => '', {
    content: tag('vector-path', 'd="M10 10Q20 0 30 10L20 20Z"'),
    least: 3,
  }),
  'vector-path': {
    tag: 'vector-path',
    attribute: 'd',
    value: (index, turn) => `M${pixelPair(index, turn)}q4 -4 8 0l-4 6z`,
    around: (items) => holder(items, 'path-layer', 'fill="teal" stroke="white"'),
    item: (edited) => tag('vector-path', edited),
  },
  'sdf-shape': alone('sdf-shape', 'x', pixel, (index) => `fill="teal" y="${pixel(index * 0.37)}"`, {
    content: dot,
  }),
  'transformed shapes': {
    tag: 'model-transform',
    attribute: 'position',
    value: pixelPair,
    around: (items) => holder(items),
    item: (edited) => tag('model-transform', edited, tag('sdf-shape', 'fill="teal"', dot)),
  },
  'sdf-point': primitive('sdf-point', 'x', (y) => `y="${y}" size="4"`),
  'sdf-circle': primitive('sdf-circle', 'x', (y) => `y="${y}" radius="3"`),
  'sdf-box': primitive('sdf-box', 'x', (y) => `y="${y}" width="6" height="4" radius="1"`),
  'sdf-hexagon': primitive('sdf-hexagon', 'x', (y) => `y="${y}" radius="3"`),
  'sdf-arc': primitive('sdf-arc', 'x', (y) => `y="${y}" radius="3" start="0" end="200" width="1"`),
  'sdf-line': primitive('sdf-line', 'x1', (y) => `y1="${y}" x2="8" y2="${y}" width="1"`, scatter),
  'sdf-triangle': primitive('sdf-triangle', 'points', () => '', smallTriangle),
  'sdf-polygon': primitive('sdf-polygon', 'points', () => '', smallTriangle),
  'text-label': alone(
    'text-label',
    'text',
    (index, turn) => `${index * 7 + turn} km`,
    (index) => `fill="white" font-size="8" x="${pixel(index)}" y="${pixel(index * 0.37)}"`,
  ),
  'infinite-grid': alone('infinite-grid', 'cell-size', either(8, 9, 10), () => '', {
    before: tag('scissor-rect', 'width="16" height="16"'),
    least: 1,
  }),
  'grid-cell': {
    tag: 'grid-cell',
    attribute: 'color',
    value: color,
    around: (items) => holder(items, 'infinite-grid', 'cell-size="4"'),
    item: (edited, index) =>
      tag('grid-cell', `column="${index % 64}" row="${index >> 6}" ${edited}`),
  },
};
