/** The tags and values that random scenes are made of. */
import { quad } from './scene.js';

/** One of each built-in shape, to keep their programs linked. */
export const SHAPES_SCENE = `<point-sprites><vertex-buffer name="position">1 1</vertex-buffer></point-sprites><infinite-grid></infinite-grid>
  <sdf-shape><sdf-circle radius="2"></sdf-circle></sdf-shape><path-layer><vector-path d="M0 0 H6 V6"></vector-path></path-layer><text-label>a</text-label>`;

export const VERTEX_SOURCES = [
  'in vec2 position; uniform vec2 shift; uniform float z; uniform mat4 u_modelViewProjection; out vec2 next; void main() { next = position.yx * 0.7 + shift; gl_Position = u_modelViewProjection * vec4(position + shift, z, 1); }',
  'in vec2 position; in vec2 offset; uniform float z; out vec2 next; void main() { next = -position; gl_Position = vec4(position * 0.5 + offset, z, 1); }',
];
export const FRAGMENT_SOURCES = [
  'uniform vec4 tint; out vec4 color; void main() { color = tint + 0.2; }',
  'uniform vec3 tint; uniform vec2 u_resolution; out vec4 color; void main() { color = vec4(tint * gl_FragCoord.x / u_resolution.x, 0.7); }',
  'uniform sampler2D image; uniform vec2 imageResolution; out vec4 color; void main() { color = texture(image, gl_FragCoord.xy / 8.0).gbra + imageResolution.x / 64.0; }',
  'uniform Paint { vec4 tint; }; out vec4 color; void main() { color = tint.bgra + 0.3; }',
];

export const SHAPES = [
  quad(),
  quad(-1, -1, 0, 0.5),
  [-1, -1, 1, -1, 0, 1],
  [...quad(0, 0), ...quad(-1, -1, -0.5, 0)],
  [],
  [0, 0, 1],
].map((numbers) => numbers.join(' '));
const TINTS = ['red', '#0f08', '0 0 1 0.5', 'input(tint)', 'teal', '0.5 0.25', '0.5', 'nonsense'];
const PIXELS = ['red lime blue white', '#0008 gold navy pink', '1 2 3'];
const [BUFFERS, TEXTURES, GROUPS] = [
  ['b1', 'b2'],
  ['t1', 't2', 't3'],
  ['g1', 'g2'],
];
const RANGE = {
  count: ['3', '6', '0', '99'],
  first: ['0', '3'],
  mode: ['triangles', 'triangle-fan', 'triangel'],
};
const RECTANGLE = { x: ['0', '2'], y: ['3'], width: ['3', '5'] };

interface Choices {
  /** The values that each attribute may take; `text` is the text, and `source` the GLSL. */
  values: Record<string, string[]>;
  /** What it starts with. */
  start?: string[];
  holds?: string[];
}

const SETTINGS = [
  'vertex-buffer',
  'uniform-value',
  'uniform-value',
  'index-buffer',
  'texture-2d',
  'uniform-buffer',
  'blend-func',
  'depth-func',
  'scissor-rect',
  'viewport-rect',
  'color-mask',
  'stencil-op',
  'stencil-func',
  'texture-sampler',
];
export const ANY = [
  ...SETTINGS,
  'draw-arrays',
  'draw-arrays',
  'draw-arrays',
  'draw-elements',
  'instanced-draw',
  'clear-buffers',
  'draw-texture',
  'blit-framebuffer',
  'shader-pass',
  'shader-program',
  'draw-group',
  'draw-group',
  'render-targets',
  'copy-buffer',
  'transform-feedback',
  'div',
];

export const BUILT = [
  'draw-batch',
  'draw-batch',
  'model-transform',
  'camera-2d',
  'mesh-geometry',
  'point-sprites',
  'infinite-grid',
  'sdf-shape',
  'sdf-shape',
  'path-layer',
  'path-layer',
  'text-label',
  'paint-surface',
  'x-tinted',
  'x-framed',
  'for-each',
  'for-each',
];
const PAINTS = ['red', '#00f8', 'input(tint)', 'none'];
const PLACE = { x: ['1', '4', 'calc(2 * n)'], y: ['2', '5'] };
const STYLE = { fill: PAINTS, stroke: PAINTS, 'stroke-width': ['1', '3'], opacity: ['0.5'] };
const OPS = ['subtract', 'smooth-union', 'intersect'];
const PATHS = [
  'M0 0 H6 V6 Z',
  'M1 7 Q4 -4 7 7',
  'M0 0 L8 8 L8 0 L0 8 Z M2 2 h3 v3 z',
  '',
  'M1 1 L7 2 L3 7 oops',
];

/** What each module's template may be. The second uses the first. */
export const TEMPLATES = {
  'x-tinted': [
    '<uniform-value name="tint" value="attr(color, gold)"></uniform-value><slot></slot><draw-arrays count="attr(count)"></draw-arrays>',
    '<sdf-shape fill="attr(color)"><sdf-circle x="attr(count, 2)" y="4" radius="3"></sdf-circle></sdf-shape><slot></slot>',
    '<vertex-buffer name="position">1 1  6 3  3 6</vertex-buffer><point-sprites radius="2" color="attr(color)" count="attr(count)"></point-sprites>',
    '<for-each count="attr(count, 2)"><template><sdf-shape fill="attr(color)"><sdf-circle x="calc(3 * i)" y="calc(n)" radius="2"></sdf-circle></sdf-shape></template></for-each><slot></slot>',
  ],
  'x-framed': [
    '<scissor-rect x="attr(left)" width="5"></scissor-rect><x-tinted color="attr(color)"><slot></slot></x-tinted>',
    '<draw-group id="twice"><slot><x-tinted color="attr(color)"></x-tinted></slot></draw-group><viewport-rect x="attr(left, 3)"></viewport-rect><draw-group use="twice"></draw-group>',
  ],
};
/** What a `for-each` may repeat. Some of it fits only in a shape, a layer or a batch. */
const REPEATED = [
  '<scissor-rect x="calc(index(i) + n)" width="4"></scissor-rect>',
  '<uniform-value name="tint" value="calc(vec3(i / 3, n / 3, 1))"></uniform-value><draw-arrays></draw-arrays>',
  '<named-value id="x" value="calc(2 * i + n)"></named-value><sdf-shape fill="input(tint)"><sdf-circle x="input(x)" y="3" radius="1"></sdf-circle></sdf-shape>',
  '<for-each count="calc(i)" as="j"><template><x-framed left="calc(i + j)" color="lime"></x-framed></template></for-each>',
  '<sdf-circle x="calc(3 * i)" y="calc(n)" radius="2"></sdf-circle>',
  '<vector-path d="M calc(2 * i) 0 h 1 v calc(n + 2) z"></vector-path>',
];
export const MODULES = Object.entries(TEMPLATES)
  .map(
    ([name, [first]]) =>
      `<shader-module name="${name}"><template>${first}</template></shader-module>`,
  )
  .join('');

export const NAMED = '<named-value id="n" value="calc(on ? 2 : 1)"></named-value>';

export const TAGS: Record<string, Choices> = {
  'named-value': { values: { value: ['0', '3', 'calc(on + 1)', 'calc(n)'] } },
  'for-each': {
    values: {
      template: REPEATED,
      count: ['0', '1', '3', 'calc(n)', '-1'],
      items: ['2 0', '1', 'calc(vec3(n, 0, 2))'],
      as: ['i', 'k'],
    },
    start: ['template', 'count'],
  },
  'x-tinted': { values: { color: PAINTS, count: ['3', '1'] }, start: ['color'], holds: ANY },
  'x-framed': { values: { color: PAINTS, left: ['1', '3'] }, holds: ANY },
  'paint-surface': {
    values: { filter: ['nearest'], width: ['8'], height: ['8'] },
    start: ['width', 'height'],
    holds: ['viewport-rect'],
  },
  'transform-feedback': { values: { discard: [''] }, holds: ANY },
  'feedback-buffer': {
    values: { name: ['next'], use: ['b3', 'b3', 'b3', 'b1'] },
    start: ['name', 'use'],
  },
  'draw-batch': {
    values: {},
    holds: [
      'draw-arrays',
      'draw-arrays',
      'draw-elements',
      'uniform-value',
      'model-transform',
      'for-each',
    ],
  },
  'model-transform': {
    values: { position: ['0.5 0', '2 1', '1 1 0.5'], rotation: ['30'], scale: ['0.5', '2'] },
    start: ['position'],
    holds: ANY,
  },
  'camera-2d': {
    values: { center: ['0 0', '4 4'], zoom: ['1', '3'], rotation: ['20'], off: [''] },
    start: ['zoom'],
  },
  'mesh-geometry': {
    values: { shape: ['circle', 'quad', 'cube'], quantize: [''] },
    start: ['shape'],
  },
  'point-sprites': {
    values: { radius: ['1', '3', '2000'], color: PAINTS, shape: ['ring', 'square'], count: ['2'] },
    start: ['radius'],
    holds: ['vertex-buffer'],
  },
  'infinite-grid': {
    values: {
      'cell-size': ['3', '5'],
      tiling: ['hexagon', 'triangle'],
      fill: PAINTS,
      stroke: PAINTS,
    },
    start: ['cell-size'],
    holds: ['grid-cell'],
  },
  'grid-cell': {
    values: { column: ['0', '1'], row: ['0', '1'], color: PAINTS },
    start: ['column', 'row', 'color'],
  },
  'sdf-shape': {
    values: { ...PLACE, ...STYLE, glow: ['2'] },
    start: ['fill'],
    holds: ['sdf-circle', 'sdf-box', 'for-each'],
  },
  'sdf-circle': { values: { ...PLACE, radius: ['2', '4'], op: OPS }, start: ['x', 'radius'] },
  'sdf-box': {
    values: { ...PLACE, width: ['3', '6'], height: ['4'], op: OPS },
    start: ['width', 'height'],
  },
  'path-layer': { values: STYLE, holds: ['vector-path', 'for-each'] },
  'vector-path': { values: { d: PATHS, ...STYLE, 'fill-rule': ['evenodd'] }, start: ['d', 'fill'] },
  'text-label': {
    values: { text: ['H', 'ab', ''], y: ['7'], fill: PAINTS, 'font-size': ['8', '12'] },
    start: ['text', 'y'],
  },
  'shader-program': { values: { id: ['p1'], use: ['p1'] }, holds: ANY },
  'vertex-shader': { values: { source: VERTEX_SOURCES }, start: ['source'] },
  'fragment-shader': { values: { source: FRAGMENT_SOURCES }, start: ['source'] },
  'shader-pass': { values: { source: FRAGMENT_SOURCES }, start: ['source'], holds: SETTINGS },
  'draw-group': { values: { id: GROUPS, use: GROUPS }, holds: ANY },
  div: { values: {}, holds: ANY },
  'render-targets': {
    values: { width: ['4', '8'], height: ['4'], samples: ['4', '0'], repeat: ['2'] },
    holds: ANY,
  },
  'color-target': {
    values: { id: TEXTURES, use: TEXTURES, filter: ['nearest'], format: ['rgba16f', 'rg8'] },
    start: ['id'],
  },
  'depth-target': { values: { format: ['depth16'] } },
  'vertex-buffer': {
    values: {
      name: ['position', 'position', 'offset', 'positon'],
      text: SHAPES,
      data: SHAPES,
      id: BUFFERS,
      use: [...BUFFERS, 'b3'],
      divisor: ['1'],
      size: ['2', '3'],
      type: ['float', 'half-float'],
      off: [''],
    },
    start: ['name', 'text'],
  },
  'index-buffer': {
    values: {
      text: ['0 1 2', '2 1 0 3 4 5', '0 1 -1 2', '0 1 50'],
      type: ['unsigned-byte', 'unsigned-int'],
    },
    start: ['text'],
  },
  'uniform-value': {
    values: { name: ['tint', 'tint', 'tint', 'shift', 'z', 'tnit'], value: TINTS, off: [''] },
    start: ['name', 'value'],
  },
  'uniform-buffer': { values: { name: ['Paint'] }, start: ['name'], holds: ['uniform-value'] },
  'texture-2d': {
    values: {
      name: ['image'],
      text: PIXELS,
      data: PIXELS,
      width: ['2', '1'],
      id: TEXTURES,
      use: TEXTURES,
      filter: ['linear'],
      mipmaps: [''],
    },
    start: ['name', 'text', 'width'],
  },
  'texture-sampler': {
    values: { name: ['image'], filter: ['linear', 'nearest'] },
    start: ['name', 'filter'],
  },
  'draw-arrays': { values: RANGE, holds: SETTINGS },
  'draw-elements': { values: RANGE, holds: SETTINGS },
  'instanced-draw': { values: { ...RANGE, instances: ['1', '2', '0'] }, holds: SETTINGS },
  'clear-buffers': {
    values: { color: TINTS, depth: ['0.2'] },
    start: ['color'],
    holds: ['scissor-rect'],
  },
  'draw-texture': { values: { use: TEXTURES, ...RECTANGLE }, start: ['use'] },
  'blit-framebuffer': { values: { from: TEXTURES, ...RECTANGLE }, start: ['from'] },
  'copy-buffer': {
    values: { from: ['b1'], to: ['b2'], count: ['2', '6'] },
    start: ['from', 'to', 'count'],
  },
  'blend-func': { values: { destination: ['one', 'zero'], premultiplied: [''], off: [''] } },
  'depth-func': { values: { func: ['lequal', 'greater'], off: [''] } },
  'stencil-op': { values: { pass: ['incr', 'invert'] }, start: ['pass'] },
  'stencil-func': { values: { func: ['equal', 'notequal'], reference: ['1'] }, start: ['func'] },
  'color-mask': { values: { red: ['false'], green: ['false'] }, start: ['red'] },
  'scissor-rect': { values: RECTANGLE, start: ['width'] },
  'viewport-rect': { values: RECTANGLE, start: ['x'] },
};
export const SWITCHES = { hidden: [''], if: ['input(on)'] };
