import { type Color, packColor } from '../../../../src/index.js';

/** How a path is painted, with SVG's meanings. */
export interface Style {
  fill: Color;
  fillRule: string;
  fillOpacity: number;
  stroke: Color;
  strokeWidth: number;
  strokeOpacity: number;
  strokeLinejoin: string;
  strokeLinecap: string;
  strokeMiterlimit: number;
  strokeDasharray: readonly number[];
  strokeDashoffset: number;
  opacity: number;
  curveSamples: number;
  starConvex: boolean;
}

/** SVG's. */
export const DEFAULT_STYLE: Style = {
  fill: [0, 0, 0, 1],
  fillRule: 'nonzero',
  fillOpacity: 1,
  stroke: [0, 0, 0, 0],
  strokeWidth: 1,
  strokeOpacity: 1,
  strokeLinejoin: 'miter',
  strokeLinecap: 'butt',
  strokeMiterlimit: 4,
  strokeDasharray: [],
  strokeDashoffset: 0,
  opacity: 1,
  curveSamples: 0,
  starConvex: false,
};

export const fillColor = (style: Style): number =>
  packColor(style.fill, style.fillOpacity * style.opacity);
export const strokeColor = (style: Style): number =>
  packColor(style.stroke, style.strokeOpacity * style.opacity);

/** How far a stroke can reach beyond its path's points. */
export const strokeReach = (style: Style): number =>
  style.stroke[3] &&
  (style.strokeWidth / 2) *
    Math.max(1.5, style.strokeLinejoin === 'miter' ? style.strokeMiterlimit : 0);

/** Over 128 pixels wide, so that a small error in direction shows at its edges. */
export const isThick = (style: Style, { fringe }: { fringe: number }): boolean =>
  style.strokeWidth > 256 * fringe;
