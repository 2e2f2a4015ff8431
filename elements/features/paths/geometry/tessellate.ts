import { clip, windowBox } from './clip.js';
import { Contours } from './contours.js';
import { dash } from './dash.js';
import { type Edge, fillByRule, fillFan } from './fill.js';
import { flatten } from './flatten.js';
import type { Mesh } from './mesh.js';
import { addMixedFan } from './mixed-fan.js';
import type { Outline } from './outline.js';
import { Stroker } from './stroke.js';
import { fillColor, strokeColor, strokeReach, type Style } from './style.js';
import { survey } from './survey.js';
import { triangles } from './triangle-tree.js';

/** In fringes, or half pixels: the size of path and the width of stroke that floats still place well. */
const HUGE_PATH = 2 ** 16;
const HUGE_STROKE = 2 ** 13;

const flat = new Contours();
const dashes = new Contours();
const strokeOutline = new Contours();
const single = new Contours();
const stroker = new Stroker();

function allClosed({ closed, count }: Contours): boolean {
  for (let i = 0; i < count; i++) if (!closed[i]) return false;
  return true;
}

/** Whether the mesh's window holds a path's points, and `margin` round them. */
function isInWindow({ left, top, right, bottom }: Outline, margin: number, mesh: Mesh): boolean {
  const { centerX, centerY, reachX, reachY } = mesh.window;
  return (
    Math.max(centerX - left, right - centerX) + margin <= reachX &&
    Math.max(centerY - top, bottom - centerY) + margin <= reachY
  );
}

/**
 * Fills `mesh` with a path's triangles: the fill, then the stroke. A stroke with too many dashes
 * throws, leaving the fill. A huge path is first cut down to the mesh's window, in doubles.
 */
export function tessellate(outline: Outline, style: Style, mesh: Mesh): void {
  const { strokeWidth, strokeDasharray } = style;
  const fillAlpha = fillColor(style) >>> 24;
  const strokeAlpha = strokeWidth > 0 ? strokeColor(style) >>> 24 : 0;
  const isOpaque = strokeAlpha === 255 && !mesh.isShaded;
  const isDashed = strokeAlpha > 0 && strokeDasharray.length > 0;
  const size = Math.max(outline.right - outline.left, outline.bottom - outline.top);
  const isWide = strokeAlpha > 0 && strokeWidth > HUGE_STROKE * mesh.fringe;
  const isHuge =
    (isWide || size > HUGE_PATH * mesh.fringe) &&
    !isInWindow(outline, isWide ? strokeWidth / 2 : 0, mesh);
  mesh.truncate(0, 0);
  mesh.filled = 0;
  mesh.isCut = isHuge || (isDashed && !isInWindow(outline, 0, mesh));
  const isClosed = allClosed(flatten(outline, style, !strokeAlpha, mesh, isHuge, flat));

  if (fillAlpha) {
    // What was flattened for a stroke may be rough where only the fill has an edge.
    const isShared = !strokeAlpha || (isClosed && !isHuge && !flat.trueLengths.size);
    const contours = isShared ? flat : flatten(outline, style, true, mesh, isHuge, dashes);
    const isRing = isClosed && !isDashed;
    const isHidden = isOpaque && isRing && strokeWidth >= 2 * mesh.fringe;
    const edge = isHidden ? 'hidden' : fillAlpha < 255 || mesh.isShaded ? 'translucent' : 'opaque';
    if (isHuge) addHugeFill(contours, style, edge, mesh);
    else {
      const isStar = contours.count === 1 && survey.of(contours, 0).isStar;
      if (isStar && isRing && mesh.mixes && addMixedFan(contours, style, mesh)) return;
      addFill(contours, style, isStar, edge, mesh);
    }
    mesh.filled = mesh.vertexCount;
  }
  if (!strokeAlpha) return;

  let lines = flat;
  if (isDashed) {
    const box = mesh.isCut ? windowBox(mesh, strokeReach(style)) : undefined;
    lines = dash(flat, style, mesh, box, dashes);
  }
  if (isHuge) clip(lines, 'line', mesh, strokeReach(style), lines);
  const { vertexCount, indexCount } = mesh;
  mesh.color = strokeColor(style);
  if (isHuge && isWide) {
    // Its rungs would end far out of sight, so it is filled as the shape that it covers.
    stroker.stroke(lines, style, mesh, strokeOutline, true);
    clip(strokeOutline, 'area', mesh, 0, strokeOutline);
    return fillByRule(strokeOutline, 'NONZERO', isOpaque ? 'opaque' : 'translucent', mesh);
  }
  stroker.stroke(lines, style, mesh);
  if (isOpaque || triangles.over(mesh, indexCount).search()) return;
  // Translucent paint must reach each pixel once, so the stroke is filled as one shape.
  mesh.truncate(vertexCount, indexCount);
  stroker.stroke(lines, style, mesh, strokeOutline);
  fillByRule(strokeOutline, 'NONZERO', 'translucent', mesh, strokeWidth / 2);
}

const ruleOf = ({ fillRule }: Style) => (fillRule === 'evenodd' ? 'ODD' : 'NONZERO');

/** `isStar` says that there is one contour, which the survey has just found to be a star. */
function addFill(contours: Contours, style: Style, isStar: boolean, edge: Edge, mesh: Mesh): void {
  const { starConvex } = style;
  mesh.truncate(0, 0);
  mesh.color = fillColor(style);
  for (let i = 0; (isStar || starConvex) && i < contours.count; i++) {
    if (!isStar) survey.of(contours, i);
    fillFan(contours, i, edge !== 'hidden', mesh);
  }
  if (!starConvex && (!isStar || (edge === 'translucent' && mesh.isFolded))) {
    mesh.truncate(0, 0);
    fillByRule(contours, ruleOf(style), edge, mesh);
  }
}

function addHugeFill(contours: Contours, style: Style, edge: Edge, mesh: Mesh): void {
  clip(contours, 'area', mesh, 0, contours);
  mesh.color = fillColor(style);
  if (!style.starConvex) return fillByRule(contours, ruleOf(style), edge, mesh);
  // What is left of a star need not be one, but each is still filled by itself.
  const { points, ends } = contours;
  for (let i = 0; i < contours.count; i++) {
    single.clear();
    for (let at = contours.start(i); at < ends[i]; at += 2) single.add(points[at], points[at + 1]);
    single.end(true, 0);
    fillByRule(single, 'NONZERO', edge, mesh);
  }
}
