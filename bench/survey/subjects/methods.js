// Each method: called `size` times, or once on something as large. `answers` ones give a result.
import { dots, showPicture, white } from '../../shared/shaders.js';
import { passTag, programTag } from '../../shared/tags.js';
import { clipPair, draw, flatTarget, pixel, pixelPair, program, tag, times } from './parts.js';

const draws = (count) => program(times(count, (index) => draw(index)).join(''));
const points = (buffer) => programTag(dots, buffer + tag('draw-arrays', 'mode="points"'));
const randomPoints = (count) =>
  points(tag('vertex-buffer', `name="position" size="2" vertices="${count}" generate="random"`));
const repeated = (call) => (element, count, turn) => {
  for (let index = 0; index < count; index++) call(element, index, turn);
};
const sideOf = (count) => Math.round(Math.sqrt(count));

/** `names` are the methods that it times. */
const method = (name, names, least, scene, call, rest) => [
  names ? `${name}: ${names}` : name,
  { tag: name, methods: names.split(' '), least, scene, call, ...rest },
];
const answering = (name, names, least, scene, call, rest) =>
  method(name, names, least, scene, call, { answers: true, ...rest });
const once = (name, methodName, least, scene, rest) =>
  answering(name, methodName, least, scene, (element) => element[methodName](), rest);

const textureWrite = (name, type, coordinates, also = '') =>
  method(
    name,
    'write',
    10,
    () =>
      tag(name, `name="image" width="32" height="32" ${also}`) +
      passTag(
        `uniform ${type} image; out vec4 color; void main() { color = texture(image, ${coordinates}); }`,
      ),
    repeated((texture, i, turn) =>
      texture.write([turn, 0, 255, 255], {
        x: i % 32,
        y: (i >> 5) % 32,
        width: 1,
        height: 1,
        depth: 1,
      }),
    ),
  );

const inTarget = (content) => tag('color-target', 'id="t"') + content;
const showTarget = tag('draw-texture', 'use="t"');

const grid = () => tag('infinite-grid', 'cell-size="2"');
const cells = (count, turn) =>
  times(count, (i) => [i % 300, Math.floor(i / 300), turn % 2 ? 'red' : 'teal']);
const withCells = { prepare: (element, count, turn) => element.loadCells(cells(count, turn)) };

const surface = () => tag('paint-surface', 'radius="2" color="teal"');
const zigzag = (count, turn) =>
  times(count, (i) => [(i * 256) / count, pixel(i >> 4, turn)]).flat();
const withStroke = { prepare: (element, count, turn) => element.stroke(zigzag(count, turn)) };

const camera = (name) => (count) => tag(name) + draws(count);

const table = (count) =>
  tag(
    'point-sprites',
    'radius="1"',
    tag(
      'vertex-buffer',
      'name="position" columns="x y"',
      `name,x,y\n${times(count, (i) => `place ${i},${pixelPair(i)}`).join('\n')}` +
        tag('data-scale', 'range="5 250"').repeat(2),
    ),
  );

/** A tag from another script, which stands beside the canvas. */
const beside = (name, names, script, least, scene, markup, call) =>
  answering(name, names, least, scene, (_, count, __, element) => call(element, count), {
    script,
    async prepare(canvas, count) {
      canvas.id ||= `canvas-${[...document.body.children].indexOf(canvas.parentNode)}`;
      while (canvas.nextSibling) canvas.nextSibling.remove();
      canvas.insertAdjacentHTML('afterend', markup(canvas.id, count));
      await canvas.nextSibling.updateComplete;
      return canvas.nextSibling;
    },
  });
const teaching = 'shader-elements.teaching';
const watching = (name) => (id) => tag(name, `for="${id}"`);

export const methods = Object.fromEntries([
  method('shader-canvas', 'draw', 10, draws, () => {}),
  once('shader-canvas', 'step', 10, draws),
  method('shader-canvas', 'reset', 10, draws, (canvas) => canvas.reset()),
  once('shader-canvas', 'trace', 10, draws),
  once('shader-canvas', 'toImageData', 10, draws),
  once('shader-canvas', 'toBlob', 10, draws),
  answering(
    'shader-canvas',
    'pick',
    10,
    (count) => tag('draw-group', 'pickable', draws(count)),
    (canvas) => canvas.pick(100, 100),
    {
      prepare: (canvas, _, turn) =>
        (canvas.querySelector('[name=offset]').value = clipPair(0, turn)),
    },
  ),

  method(
    'vertex-buffer',
    'write',
    100,
    randomPoints,
    repeated((buffer, i, turn) => buffer.write(i * 2, clipPair(i, turn))),
  ),
  method(
    'vertex-buffer',
    'push',
    100,
    () => randomPoints(1),
    repeated((buffer, i, turn) => buffer.push(clipPair(i, turn))),
    { prepare: (buffer) => (buffer.data = new Float32Array(2)) },
  ),
  once('vertex-buffer', 'read', 500, randomPoints),
  answering(
    'index-buffer',
    'write push read',
    100,
    () =>
      program(
        tag('index-buffer', '', '0 1 2') + draw(0).replaceAll('draw-arrays', 'draw-elements'),
      ),
    (buffer, count) => {
      repeated((_, i) => (buffer.push([0, 1, 2]), buffer.write(i * 3, [1, 2, 0])))(buffer, count);
      return buffer.read();
    },
    { prepare: (buffer) => (buffer.data = [0, 1, 2]) },
  ),
  answering(
    'pointer-buffer',
    'clear push read',
    100,
    () => points(tag('pointer-buffer', 'name="position" size="2" space="clip"')),
    (buffer, count, turn) => {
      buffer.clear();
      repeated((_, i) => buffer.push(clipPair(i, turn)))(buffer, count);
      return buffer.read();
    },
  ),
  textureWrite('texture-2d', 'sampler2D', 'vec2(0.5)'),
  textureWrite('texture-3d', 'sampler3D', 'vec3(0.5)', 'depth="2"'),
  textureWrite('texture-array', 'sampler2DArray', 'vec3(0)', 'depth="2"'),
  textureWrite('texture-cube', 'samplerCube', 'vec3(1, 0, 0)'),

  method(
    'render-targets',
    'reset',
    10,
    (count) => tag('render-targets', 'loop', inTarget(draws(count))) + showTarget,
    (block) => block.reset(),
  ),
  method(
    'run-once',
    'reset',
    10,
    (count) =>
      tag('render-targets', 'preserve', inTarget(tag('run-once', '', draws(count)))) + showTarget,
    (block) => block.reset(),
  ),
  method(
    'transform-feedback',
    'reset',
    500,
    (count) =>
      tag(
        'vertex-buffer',
        `id="b" name="position" size="2" vertices="${count}" generate="random"`,
      ) +
      tag(
        'transform-feedback',
        'loop',
        tag('feedback-buffer', 'name="moved" use="b"') +
          programTag(
            {
              vertex: `in vec2 position; out vec2 moved;
                void main() { moved = position.yx; gl_Position = vec4(moved, 0, 1); gl_PointSize = 1.0; }`,
              fragment: white,
            },
            tag('draw-arrays', 'mode="points"'),
          ),
      ),
    (block) => block.reset(),
  ),
  once(
    'read-pixels',
    'read',
    10_000,
    (count) => flatTarget('t', sideOf(count)) + tag('read-pixels', 'use="t"'),
  ),
  once(
    'gpu-query',
    'read',
    10,
    (count) => tag('gpu-query', 'target="any-samples-passed"', draws(count)),
    {
      prepare: (query, _, turn) => (query.querySelector('[name=offset]').value = clipPair(0, turn)),
    },
  ),
  once(
    'image-difference',
    'read',
    10_000,
    (count) =>
      flatTarget('a', sideOf(count)) +
      flatTarget('b', sideOf(count)) +
      tag('image-difference', 'a="a" b="b"') +
      passTag(showPicture, tag('texture-2d', 'name="picture" use="a"')),
    {
      prepare: (tag, _, turn) =>
        (tag.parentNode.querySelector('#a + *').color = [turn / 9, 0, 0, 1]),
    },
  ),

  method('camera-2d', 'reset', 10, camera('camera-2d'), (element) => element.reset()),
  method('camera-3d', 'reset', 10, camera('camera-3d'), (element) => element.reset()),
  method(
    'camera-2d',
    'toWorld',
    10,
    () => camera('camera-2d')(1),
    repeated((element, i) => element.toWorld({ clientX: i, clientY: 0 })),
  ),

  method(
    'vector-path',
    'clear moveTo lineTo quadraticTo cubicTo circle close',
    5,
    () => tag('path-layer', 'fill="none" stroke="white"', tag('vector-path')),
    (path, count, turn) => {
      path.clear();
      for (let i = 0; i < count; i++) {
        const [x, y] = pixelPair(i, turn);
        path.moveTo(x, y);
        path.lineTo(x + 4, y);
        path.quadraticTo(x + 8, y, x + 8, y + 4);
        path.cubicTo(x + 8, y + 8, x, y + 8, x, y + 4);
        path.close();
        path.circle(x, y, 2);
      }
    },
  ),
  once('path-layer', 'toSVG', 10, (count) =>
    tag(
      'path-layer',
      '',
      times(count, (i) => tag('vector-path', `d="M${pixelPair(i)}h4v4z"`)).join(''),
    ),
  ),

  method(
    'infinite-grid',
    'setCell',
    500,
    grid,
    repeated((element, i, turn) =>
      element.setCell(i % 300, Math.floor(i / 300), turn % 2 ? 'red' : 'teal'),
    ),
  ),
  method(
    'infinite-grid',
    'getCell cellAt',
    500,
    grid,
    repeated((element, i) => element.getCell(element.cellAt(i % 600, 0).column, 0)),
    withCells,
  ),
  once('infinite-grid', 'listCells', 500, grid, withCells),
  method(
    'infinite-grid',
    'loadCells',
    500,
    grid,
    (element, _, __, list) => element.loadCells(list),
    {
      prepare: (_, count, turn) => cells(count, turn),
    },
  ),
  method('infinite-grid', 'clearCells', 500, grid, (element) => element.clearCells(), withCells),

  method(
    'paint-surface',
    'stroke',
    10,
    surface,
    (element, _, __, points) => element.stroke(points),
    {
      prepare: (_, count, turn) => zigzag(count, turn),
    },
  ),
  method(
    'paint-surface',
    'undo redo',
    10,
    surface,
    (element) => element.undo() && element.redo(),
    withStroke,
  ),
  method('paint-surface', 'clear', 10, surface, (element) => element.clear(), withStroke),
  method(
    'vertex-buffer',
    'row',
    500,
    table,
    repeated((buffer, i) => buffer.row(i)),
  ),
  method(
    'data-scale',
    'at ticks',
    100,
    table,
    repeated((scale, i) => (i ? scale.at(i) : scale.ticks())),
  ),

  beside(
    'shader-inspector',
    'refresh',
    teaching,
    3,
    draws,
    watching('shader-inspector'),
    (inspector) => inspector.refresh(),
  ),
  beside('frame-stats', '', teaching, 10, draws, watching('frame-stats'), (stats) =>
    stats.previousSibling.draw(),
  ),
  beside(
    'live-example',
    'reset run toHtml',
    teaching,
    3,
    () => '',
    (_, count) =>
      tag('live-example', '', tag('template', '', tag('shader-canvas', '', draws(count)))),
    async (example) => {
      example.reset();
      await example.run();
      await example.toHtml();
    },
  ),
  once('paint-surface', 'read', 10, surface, withStroke),
]);
