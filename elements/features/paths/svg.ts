import type { Color } from '../../../src/index.js';
import { DEFAULT_STYLE, strokeReach } from './geometry/style.js';
import type { Layer } from './path-layers.js';

const short = (number: number): number => +number.toPrecision(15);
const paint = ([red, green, blue, alpha]: Color): string =>
  alpha ? `rgb(${[red, green, blue].map((part) => Math.round(part * 255))})` : 'none';

/** Only numbers and our own keywords go into the markup, so there is nothing to escape. */
function pathMarkup(layer: Layer): string[] {
  return layer.paths.map((path) => {
    const { style } = path;
    let markup = `<path d="${path.outline}" fill="${paint(style.fill)}" stroke="${paint(style.stroke)}"`;
    const values = {
      ...style,
      fillOpacity: short(style.fillOpacity * style.opacity * (style.fill[3] || 1)),
      strokeOpacity: short(style.strokeOpacity * style.opacity * (style.stroke[3] || 1)),
    };
    for (const [key, value] of Object.entries(values)) {
      if (/^(fill|stroke)./.test(key) && `${value}` !== `${DEFAULT_STYLE[key as 'fillRule']}`)
        markup += ` ${key.replace(/[A-Z]/, '-$&').toLowerCase()}="${value}"`;
    }
    return `${markup}/>\n`;
  });
}

function boundsOf(layer: Layer): number[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const path of layer.paths) {
    const reach = strokeReach(path.style);
    left = Math.min(left, path.outline.left - reach);
    top = Math.min(top, path.outline.top - reach);
    right = Math.max(right, path.outline.right + reach);
    bottom = Math.max(bottom, path.outline.bottom + reach);
  }
  return left <= right ? [left, top, right - left, bottom - top] : [0, 0, 0, 0];
}

/** A layer as an SVG document: as it lies in a viewport of CSS pixels or, without one, all of it. */
export function layerAsSvg(
  layer: Layer,
  view?: { toClip: Float64Array; width: number; height: number },
): string {
  const box = view ? [0, 0, view.width, view.height] : boundsOf(layer);
  const [, , width, height] = box;
  const m = view?.toClip;
  const matrix = m
    ? [m[0], -m[1], m[4], -m[5], m[12] + 1, 1 - m[13]].map((number, i) =>
        short((number * (i % 2 ? height : width)) / 2),
      )
    : [1, 0, 0, 1, 0, 0];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${box.join(' ')}">
<g transform="matrix(${matrix.join(' ')})">
${pathMarkup(layer).join('')}</g>
</svg>
`;
}
