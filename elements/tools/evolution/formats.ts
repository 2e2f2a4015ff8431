import { SHAPE } from './discs.js';
import type { Population } from './population.js';

/** Lengths are pixels from the top left, colours are `#rrggbb`, and the first circle is at the bottom. */
export interface CirclePicture {
  width: number;
  height: number;
  background: string;
  error: number;
  mutations: number;
  circles: { x: number; y: number; radius: number; color: string; alpha: number }[];
}

const hex = (bytes: Iterable<number>): string =>
  `#${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;

export function describe(population: Population): CirclePicture {
  const { target, shapes, colors, count, error, mutations } = population;
  const circles = Array.from({ length: count }, (_, i) => {
    const [x, y, radius, alpha] = shapes.subarray(i * SHAPE, (i + 1) * SHAPE);
    return { x, y, radius, color: hex(colors.subarray(i * 3, i * 3 + 3)), alpha };
  });
  const { width, height } = target;
  return { width, height, background: hex(population.background), error, mutations, circles };
}

export function svgOf({ width, height, background, circles }: CirclePicture): string {
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">`,
    `<rect ${size} fill="${background}"/>`,
    ...circles.map(
      ({ x, y, radius, color, alpha }) =>
        `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}" fill-opacity="${alpha}"/>`,
    ),
    '</svg>\n',
  ].join('\n');
}
