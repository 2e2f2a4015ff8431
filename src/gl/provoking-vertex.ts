/**
 * The provoking vertex is the corner that gives a primitive its `flat` values. WebGL takes the last,
 * where Metal and Direct3D take the first, so browsers on those rewrite the indices of each such
 * draw. They offer WEBGL_provoking_vertex to spare that work.
 */
import type { Source } from '../glsl/source.js';
import type { Device } from './device.js';

export const PROVOKING_VERTEX = 'WEBGL_provoking_vertex';
export const FIRST_VERTEX = 0x8e4d;
export const LAST_VERTEX = 0x8e4e;

export interface ProvokingVertexExtension {
  provokingVertexWEBGL(convention: number): void;
}

/** Whether the library's own `flat` outputs come from a primitive's first vertex on this device. */
export const firstVertexProvokes = (device: Device): boolean =>
  !!device.extension(PROVOKING_VERTEX);

/** The convention to draw with under this vertex shader, or 0 if there is none to choose. */
export function conventionFor(device: Device, { text, origins }: Source): number {
  if (!/\bflat\b/.test(text) || !firstVertexProvokes(device)) return 0;
  // Authors count on the last, for their own outputs and for the numbers that they give in `se_instance`.
  const isAuthors = text
    .split('\n')
    .some((line, i) => origins[i] && /\b(flat|se_instance)\b/.test(line));
  return isAuthors ? LAST_VERTEX : FIRST_VERTEX;
}
