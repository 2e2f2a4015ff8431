/** Draws the same paths with our tags and with Canvas 2D, which is the reference. */
import { messages, mount } from './scene.js';

/** The attributes of a `vector-path`. */
export type PathAttributes = Record<string, string | number>;

export const pathMarkup = (path: PathAttributes) =>
  `<vector-path ${Object.entries(path)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}></vector-path>`;

export function drawReference(paths: PathAttributes[], width: number, height: number, scale = 1) {
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.scale(scale, scale);
  for (const path of paths as any[]) {
    const outline = new Path2D(path.d);
    context.fillStyle = path.fill ?? 'black';
    if (path.fill !== 'none') context.fill(outline, path['fill-rule'] ?? 'nonzero');
    if (!path.stroke) continue;
    context.strokeStyle = path.stroke;
    context.lineWidth = path['stroke-width'] ?? 1;
    context.lineJoin = path['stroke-linejoin'] ?? 'miter';
    context.lineCap = path['stroke-linecap'] ?? 'butt';
    // WebKit strokes with 4 until the limit is set to something other than its default of 10.
    context.miterLimit = 1;
    context.miterLimit = path['stroke-miterlimit'] ?? 4;
    context.setLineDash(path['stroke-dasharray']?.split(' ').map(Number) ?? []);
    context.lineDashOffset = path['stroke-dashoffset'] ?? 0;
    context.stroke(outline);
  }
  return context.getImageData(0, 0, width, height);
}

/** Over the pixels that either picture touches: the mean difference, of 255, and the share over 96. */
export function difference({ data: a }: ImageData, { data: b }: ImageData) {
  let [drawn, sum, far, most] = [0, 0, 0, 0];
  for (let at = 0; at < a.length; at += 4) {
    if (!a[at + 3] && !b[at + 3]) continue;
    let apart = Math.abs(a[at + 3] - b[at + 3]);
    for (let i = at; i < at + 3; i++)
      apart = Math.max(apart, Math.abs(a[i] * a[at + 3] - b[i] * b[at + 3]) / 255);
    drawn++;
    sum += apart;
    most = Math.max(most, apart);
    if (apart > 96) far++;
  }
  return { drawn, mean: sum / drawn, far: far / drawn, most };
}

/** A function that draws paths both ways, and gives the difference. */
export async function comparer({ width, height, scale = 1, attributes = '' }) {
  const canvas = await mount(
    `<model-transform scale="${scale}"><path-layer></path-layer></model-transform>`,
    `width="${width}" height="${height}" ${attributes}`,
  );
  return async (paths: PathAttributes[]) => {
    canvas.querySelector('path-layer').innerHTML = paths.map(pathMarkup).join('');
    const picture = await canvas.toImageData();
    if (messages(canvas)) throw new Error(messages(canvas));
    return difference(picture, drawReference(paths, width, height, scale));
  };
}
