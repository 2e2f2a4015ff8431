import { Contours } from './contours.js';
import { type Edge, fillByRule, fillFan } from './fill.js';
import { dash, flatten } from './flatten.js';
import type { Mesh } from './mesh.js';
import type { Outline } from './outline.js';
import { Stroker } from './stroke.js';
import { fillColor, strokeColor, type Style } from './style.js';
import { survey } from './survey.js';
import { triangles } from './triangle-tree.js';

const flat = new Contours();
const dashes = new Contours();
const strokeOutline = new Contours();
const stroker = new Stroker();

function allClosed({ closed, count }: Contours): boolean {
  for (let i = 0; i < count; i++) if (!closed[i]) return false;
  return true;
}

function addFill(contours: Contours, style: Style, edge: Edge, mesh: Mesh): void {
  const { starConvex } = style;
  if (starConvex || contours.count === 1) {
    for (let i = 0; i < contours.count; i++)
      if (survey.of(contours, i).isStar || starConvex)
        fillFan(contours, i, edge !== 'hidden', mesh);
    if (starConvex || (survey.isStar && !(edge === 'translucent' && mesh.isFolded))) return;
    mesh.vertexCount = mesh.indexCount = 0;
  }
  fillByRule(contours, style.fillRule === 'evenodd' ? 'ODD' : 'NONZERO', edge, mesh);
}

/**
 * Fills `mesh` with a path's triangles: the fill, then the stroke. `shaded` says that a shader may
 * make opaque paint translucent. A stroke with too many dashes throws, leaving the fill.
 */
export function tessellate(outline: Outline, style: Style, shaded: boolean, mesh: Mesh): void {
  const { strokeWidth, strokeDasharray } = style;
  const fillAlpha = fillColor(style) >>> 24;
  const strokeAlpha = strokeWidth && strokeColor(style) >>> 24;
  const isOpaque = strokeAlpha === 255 && !shaded;
  // A wide stroke shows the angle between two lines long before it shows their distance from the curve.
  const tolerance =
    mesh.tolerance / (strokeAlpha ? Math.min(Math.max(strokeWidth / mesh.fringe / 6, 1), 8) : 1);
  mesh.vertexCount = mesh.indexCount = 0;
  mesh.isCut = false;
  const isClosed = allClosed(flatten(outline, tolerance, style, !strokeAlpha, flat));

  if (fillAlpha) {
    const contours = isClosed ? flat : flatten(outline, tolerance, style, true, dashes);
    const isEdgeHidden =
      isOpaque && isClosed && !strokeDasharray.length && strokeWidth >= 2 * mesh.fringe;
    const edge = isEdgeHidden ? 'hidden' : fillAlpha < 255 || shaded ? 'translucent' : 'opaque';
    mesh.color = fillColor(style);
    addFill(contours, style, edge, mesh);
  }
  mesh.filled = mesh.vertexCount;
  if (!strokeAlpha) return;

  const lines = strokeDasharray.length
    ? dash(flat, strokeDasharray, style.strokeDashoffset, dashes)
    : flat;
  const { vertexCount, indexCount } = mesh;
  mesh.color = strokeColor(style);
  stroker.stroke(lines, style, mesh);
  if (isOpaque || triangles.over(mesh, indexCount).search()) return;
  // Translucent paint must reach each pixel once, so the stroke is filled as one shape.
  mesh.vertexCount = vertexCount;
  mesh.indexCount = indexCount;
  stroker.stroke(lines, style, mesh, strokeOutline);
  fillByRule(strokeOutline, 'NONZERO', 'translucent', mesh, strokeWidth / 2);
}
