import type { Color } from '../../../src/index.js';

export interface LineValues {
  mode: 'lines' | 'line-strip' | 'line-loop';
  width?: number;
  color?: Color;
  length: number;
  dash?: readonly number[];
  arrow: 'none' | 'start' | 'end' | 'both';
  series?: string;
  edges?: boolean;
  along?: string;
}

/** Whether segments follow on from one another. */
export const isJoined = ({ mode, edges, along }: LineValues): boolean =>
  mode !== 'lines' && !edges && !along;

/** Dashes and gaps by turns. As in SVG, an odd list is repeated, and one with no gap is a solid line. */
export function dashPattern({ dash = [] }: LineValues): readonly number[] | undefined {
  const pattern = dash.length % 2 ? [...dash, ...dash] : dash;
  return pattern.some((length, i) => i % 2 && length) ? pattern : undefined;
}

export const isTranslucent = ({ color }: LineValues): boolean => !!color && color[3] < 1;
