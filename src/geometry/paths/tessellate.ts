import { Contours } from './contours.js';
import { fillByRule, fillFan } from './fill.js';
import { dash, flatten } from './flatten.js';
import type { Mesh } from './mesh.js';
import { addMixedFan } from './mixed-fan.js';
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

/**
 * Fills `mesh` with a path's triangles: the fill, then the stroke. A stroke with too many dashes
 * throws, leaving the fill.
 */
export function tessellate(outline: Outline, style: Style, mesh: Mesh): void {
  const { strokeWidth, strokeDasharray, starConvex } = style;
  const fillAlpha = fillColor(style) >>> 24;
  const strokeAlpha = strokeWidth > 0 ? strokeColor(style) >>> 24 : 0;
  const isOpaque = strokeAlpha === 255 && !mesh.isShaded;
  mesh.truncate(0, 0);
  mesh.filled = 0;
  mesh.isCut = false;
  const isClosed = allClosed(flatten(outline, style, !strokeAlpha, mesh, flat));

  if (fillAlpha) {
    const contours = isClosed ? flat : flatten(outline, style, true, mesh, dashes);
    const isStar = contours.count === 1 && survey.of(contours, 0).isStar;
    const isRing = isClosed && !(strokeAlpha && strokeDasharray.length);
    if (isStar && isRing && mesh.mixes && addMixedFan(contours, style, mesh)) return;

    const isHidden = isOpaque && isRing && strokeWidth >= 2 * mesh.fringe;
    const edge = isHidden ? 'hidden' : fillAlpha < 255 || mesh.isShaded ? 'translucent' : 'opaque';
    mesh.truncate(0, 0);
    mesh.color = fillColor(style);
    for (let i = 0; (isStar || starConvex) && i < contours.count; i++) {
      if (!isStar) survey.of(contours, i);
      fillFan(contours, i, !isHidden, mesh);
    }
    if (!starConvex && (!isStar || (edge === 'translucent' && mesh.isFolded))) {
      mesh.truncate(0, 0);
      fillByRule(contours, style.fillRule === 'evenodd' ? 'ODD' : 'NONZERO', edge, mesh);
    }
    mesh.filled = mesh.vertexCount;
  }
  if (!strokeAlpha) return;

  const lines = strokeDasharray.length
    ? dash(flat, strokeDasharray, style.strokeDashoffset, dashes)
    : flat;
  const { vertexCount, indexCount } = mesh;
  mesh.color = strokeColor(style);
  stroker.stroke(lines, style, mesh);
  if (isOpaque || triangles.over(mesh, indexCount).search()) return;
  // Translucent paint must reach each pixel once, so the stroke is filled as one shape.
  mesh.truncate(vertexCount, indexCount);
  stroker.stroke(lines, style, mesh, strokeOutline);
  fillByRule(strokeOutline, 'NONZERO', 'translucent', mesh, strokeWidth / 2);
}
