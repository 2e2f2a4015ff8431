import type { Color } from '../../values/color.js';
import { Contours } from './contours.js';
import { fillByRule, fillFans, survey } from './fill.js';
import { dash, flatten } from './flatten.js';
import type { Mesh } from './mesh.js';
import type { Outline } from './outline.js';
import { type Pen, Stroker } from './stroke.js';

/** How a path is painted, with SVG's meanings. */
export interface Style extends Pen {
  fill: Color;
  fillRule: string;
  fillOpacity: number;
  stroke: Color;
  strokeOpacity: number;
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

const flat = new Contours();
const dashes = new Contours();
const strokeOutline = new Contours();
const stroker = new Stroker();

const byte = (value: number): number => Math.round(Math.min(Math.max(value, 0), 1) * 255);
const packed = (color: Color, opacity: number): number =>
  byte(color[0]) |
  (byte(color[1]) << 8) |
  (byte(color[2]) << 16) |
  (byte(color[3] * opacity) << 24);

export const fillColor = (style: Style): number =>
  packed(style.fill, style.fillOpacity * style.opacity);
export const strokeColor = (style: Style): number =>
  packed(style.stroke, style.strokeOpacity * style.opacity);

/** How far a stroke can reach beyond its path's points. */
export const strokeReach = (style: Style): number =>
  style.stroke[3] &&
  (style.strokeWidth / 2) *
    Math.max(1.5, style.strokeLinejoin === 'miter' ? style.strokeMiterlimit : 0);

function allClosed({ closed, count }: Contours): boolean {
  for (let i = 0; i < count; i++) if (!closed[i]) return false;
  return true;
}

/**
 * Fills `mesh` with a path's triangles: the fill, then the stroke. `shaded` says that a shader may
 * make opaque paint translucent. A stroke with too many dashes throws, leaving the fill.
 */
export function tessellate(outline: Outline, style: Style, shaded: boolean, mesh: Mesh): void {
  const { strokeWidth, strokeDasharray, curveSamples } = style;
  const fillAlpha = fillColor(style) >>> 24;
  const strokeAlpha = strokeWidth && strokeColor(style) >>> 24;
  const isOpaque = strokeAlpha === 255 && !shaded;
  // A wide stroke shows the angle between two lines long before it shows their distance from the curve.
  const tolerance =
    mesh.tolerance / (strokeAlpha ? Math.min(Math.max(strokeWidth / mesh.fringe / 6, 1), 8) : 1);
  mesh.vertexCount = mesh.indexCount = 0;
  const isClosed = allClosed(flatten(outline, tolerance, curveSamples, !strokeAlpha, flat));

  if (fillAlpha) {
    const contours = isClosed ? flat : flatten(outline, tolerance, curveSamples, true, dashes);
    const isEdgeHidden =
      isOpaque && isClosed && !strokeDasharray.length && strokeWidth >= 2 * mesh.fringe;
    mesh.color = fillColor(style);
    if (style.starConvex || (contours.count === 1 && survey.of(contours, 0).isStar))
      fillFans(contours, !isEdgeHidden, mesh);
    else
      fillByRule(contours, style.fillRule === 'evenodd' ? 'ODD' : 'NONZERO', !isEdgeHidden, mesh);
  }
  mesh.filled = mesh.vertexCount;
  if (!strokeAlpha) return;

  const lines = strokeDasharray.length
    ? dash(flat, strokeDasharray, style.strokeDashoffset, dashes)
    : flat;
  const { vertexCount, indexCount } = mesh;
  mesh.color = strokeColor(style);
  if (isOpaque || cannotCross(lines)) {
    stroker.stroke(lines, style, mesh);
    if (isOpaque || !stroker.overlaps) return;
  }
  // Translucent paint must reach each pixel once, so the stroke is filled as one shape.
  mesh.vertexCount = vertexCount;
  mesh.indexCount = indexCount;
  stroker.stroke(lines, style, mesh, strokeOutline);
  fillByRule(strokeOutline, 'NONZERO', true, mesh, strokeWidth / 2);
}

/** One segment, or one convex loop. */
const cannotCross = (lines: Contours): boolean =>
  lines.count === 1 && (lines.ends[0] <= 4 || (lines.closed[0] && survey.of(lines, 0).isConvex));
