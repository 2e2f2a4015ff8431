// What a scene needs to draw in our tags.
import { canvasSize } from './raw.js';

const glsl = (source) => `<script type="glsl">${source}</script>`;

export const canvasTag = (content, size = canvasSize) =>
  `<shader-canvas width="${size}" height="${size}" antialias="false" paused>${content}</shader-canvas>`;

export const clearTag = '<clear-buffers color="black"></clear-buffers>';

export const programTag = ({ vertex, fragment }, content) => `<shader-program>
  <vertex-shader>${glsl(vertex)}</vertex-shader>
  <fragment-shader>${glsl(fragment)}</fragment-shader>
  ${content}
</shader-program>`;

export const passTag = (fragment, content = '') =>
  `<shader-pass>${glsl(fragment)}${content}</shader-pass>`;

/** Puts markup in the page, and gives its canvases. */
export function mount(markup) {
  document.body.innerHTML = markup;
  return [...document.querySelectorAll('shader-canvas')];
}

/** Draws the first picture, and gives the harness what it needs to draw the rest. */
export async function startTags(elements, frame) {
  for (const element of elements) element.draw();
  // A canvas that still waits for a shader to compile has drawn nothing yet.
  for (const element of elements) if (element.stats.draws === 0) await element.updateComplete;
  const [mistake] = elements.flatMap((element) => element.diagnostics);
  if (mistake) throw new Error(`${mistake.code}: ${mistake.message}`);

  const total = (name) => elements.reduce((sum, element) => sum + element.stats[name], 0);
  return {
    frame,
    canvases: () => elements.map((element) => element.shadowRoot.querySelector('canvas')),
    tags: () => document.body.querySelectorAll(':not(script)').length,
    counts: () => ({ compiled: total('compiled'), uploaded: total('bytesUploaded') }),
  };
}
