/** Scenes for the tests of transforms, cameras, meshes and animation. */
import { expect } from 'chai';
import { FLAT_FRAGMENT, positions, program, quad, tinted } from './scene.js';

/** A program that puts `position` through these matrices, in the colour `tint`. */
export const placed = (inside: string, matrices = 'u_modelViewProjection', attributes = '') =>
  program(
    `in vec3 position; uniform mat4 ${matrices.replaceAll('*', ',')};
     void main() { gl_Position = ${matrices} * vec4(position, 1); }`,
    FLAT_FRAGMENT,
    inside,
    attributes,
  );

export const square = (...corners: number[]) => positions(quad(...corners), 'size="2"');
export const moved = (attributes: string, inside = tinted('red')) =>
  `<model-transform ${attributes}>${inside}</model-transform>`;

/** The numbers that a cold frame sends for the last uniform of this call's name. */
export function sent(canvas, call = 'uniformMatrix4fv'): number[] {
  const { args } = canvas
    .trace({ cold: true })
    .filter(({ name }) => name === call)
    .at(-1);
  const list = args.find((arg) => arg?.length);
  if (!list) return args.slice(1);
  const [from = 0, length = list.length] = args.slice(args.indexOf(list) + 1);
  return Array.from(list as number[]).slice(from, from + length);
}

export function expectNear(actual: ArrayLike<number>, expected: number[], tolerance = 1e-4) {
  const isNear = expected.every((number, i) => Math.abs(number - actual[i]) <= tolerance);
  expect(isNear, `expected ${expected}, found ${Array.from(actual)}`).to.equal(true);
}
