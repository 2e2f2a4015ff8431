/** Mounts scenes and reads their pixels. After each test, no GL error may be pending and no GL object left. */
import { expect } from 'chai';
import '../../elements/index.js';
import { liveGlObjects, takeGlErrors } from './gl-spy.js';

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const WHITE = [255, 255, 255, 255];
export const BLACK = [0, 0, 0, 255];
export const CLEAR = [0, 0, 0, 0];

const mounted: Element[] = [];

/** What went to the console during this test, which is kept off the runner's output. */
export const logged: { level: string; text: string }[] = [];
for (const level of ['error', 'warn']) {
  const real = console[level];
  console[level] = (...args) =>
    args[0] === '%s' ? logged.push({ level, text: args[1] }) : real(...args);
}

export const sleep = (milliseconds = 0) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

const realRequestFrame = requestAnimationFrame.bind(window);
export async function frames(count = 1) {
  while (count--) await new Promise(realRequestFrame);
  await sleep();
}

/** Waits, frame by frame, for something to come true. The test's own time limit ends it. */
export async function until(isDone: () => unknown) {
  while (!(await isDone())) await frames();
}

/** Puts markup in the page until the test ends, and returns the element around it. */
export function page(html: string): HTMLElement {
  const holder = document.createElement('div');
  holder.innerHTML = html;
  mounted.push(holder);
  return document.body.appendChild(holder);
}

/** A canvas of 8 × 8 pixels without antialiasing, unless `attributes` say otherwise. */
export const canvasMarkup = (scene: string, attributes = '') =>
  `<shader-canvas ${attributes} width="8" height="8" pixel-ratio="1" antialias="false">${scene}</shader-canvas>`;

/** A canvas that has drawn `scene`. `beside` is markup that stands after it. */
export async function mount(scene: string, attributes = '', beside = ''): Promise<any> {
  const canvas = page(canvasMarkup(scene, attributes) + beside).querySelector('shader-canvas')!;
  await canvas.updateComplete;
  return canvas;
}

/** Counted from the top left. */
export const pixelIn = ({ data, width }: ImageData, x: number, y: number) => [
  ...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];

export function expectColor(
  actual: ArrayLike<number>,
  expected: number[],
  what = 'pixel',
  tolerance = 2,
) {
  const close = expected.every((value, i) => Math.abs(value - actual[i]) <= tolerance);
  expect(close, `${what}: expected ${expected}, found ${Array.from(actual)}`).to.equal(true);
}

export const messages = (canvas) => canvas.diagnostics.map(({ message }) => message).join('\n');
export const codes = (canvas) => canvas.diagnostics.map(({ code }) => code);

/** Asserts one pixel, by default the one in the middle. */
export async function expectPixel(canvas, expected: number[], x?: number, y?: number) {
  const image = await canvas.toImageData();
  [x, y] = [x ?? image.width >> 1, y ?? image.height >> 1];
  expectColor(pixelIn(image, x, y), expected, `${messages(canvas)}\npixel ${x}, ${y}`);
}

/** Asserts one pixel, and that there are no diagnostics. */
export async function expectClean(canvas, expected: number[], x?: number, y?: number) {
  await expectPixel(canvas, expected, x, y);
  expect(messages(canvas)).to.equal('');
}

/** Asserts that the canvas has exactly one diagnostic, and returns it. */
export async function expectDiagnostic(canvas, code: string, ...words: string[]) {
  await canvas.updateComplete;
  expect(codes(canvas), messages(canvas)).to.deep.equal([code]);
  for (const word of words) expect(messages(canvas)).to.contain(word);
  return canvas.diagnostics[0];
}

export const glsl = (source: string) => `<script type="glsl">${source}</script>`;

export const program = (vertex: string, fragment: string, inside: string, attributes = '') =>
  `<shader-program ${attributes}><vertex-shader>${glsl(vertex)}</vertex-shader><fragment-shader>${glsl(fragment)}</fragment-shader>${inside}</shader-program>`;

/** A pass whose colour is a GLSL expression. */
export const pass = (color: string, declarations = '', inside = '', attributes = '') =>
  `<shader-pass ${attributes}>${glsl(`${declarations}\nout vec4 color;\nvoid main() { color = ${color}; }`)}${inside}</shader-pass>`;

export const FLAT_VERTEX =
  'in vec2 position; uniform float z; void main() { gl_Position = vec4(position, z, 1); }';
export const FLAT_FRAGMENT = 'uniform vec4 tint; out vec4 color; void main() { color = tint; }';
/** A program that draws `position` at depth `z` in the colour `tint`. */
export const flat = (inside: string, attributes = '') =>
  program(FLAT_VERTEX, FLAT_FRAGMENT, inside, attributes);

/** Two triangles over a rectangle of clip space. */
export const quad = (left = -1, bottom = -1, right = 1, top = 1) => [
  left,
  bottom,
  right,
  bottom,
  right,
  top,
  left,
  bottom,
  right,
  top,
  left,
  top,
];
export const positions = (numbers = quad(), attributes = '') =>
  `<vertex-buffer name="position" ${attributes}>${numbers.join(' ')}</vertex-buffer>`;
export const uniform = (name: string, value: unknown, attributes = '') =>
  `<uniform-value name="${name}" value='${value}' ${attributes}></uniform-value>`;
export const draw = (inside = '', attributes = '') =>
  `<draw-arrays ${attributes}>${inside}</draw-arrays>`;
export const tinted = (color: string, inside = '', attributes = '') =>
  draw(uniform('tint', color) + inside, attributes);

/** Removes all that was mounted, and waits for it to be freed. */
export async function unmountAll() {
  for (const holder of mounted.splice(0)) holder.remove();
  await sleep();
}

afterEach(async function () {
  await unmountAll();
  logged.length = 0;
  const problems = [...takeGlErrors(), ...liveGlObjects().map((kind) => `leaked ${kind}`)];
  // Failing the test, and not the hook, lets the rest of the file run.
  if (problems.length && this.currentTest!.state === 'passed')
    (this.test as any).error(new Error(`${this.currentTest!.title}: ${problems.join(', ')}`));
});
