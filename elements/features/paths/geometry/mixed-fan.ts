import type { Contours } from './contours.js';
import { type Mesh, UNDER, VERTEX_WORDS } from './mesh.js';
import { isMitered } from './stroke.js';
import { fillColor, strokeColor, type Style } from './style.js';
import { survey } from './survey.js';

/** In fringes: how far the outer rims of two sides may be out of step, where their triangles meet. */
const MOST_STEP = 0.6;

/**
 * Fills and strokes a roundish loop with one triangle for each side, where fan, fringe and strip take
 * three. The fan is stretched past the outline, which the fragment shader then finds where `across`
 * is 0. It needs a contour that the survey found to be a star, and says whether that was round enough.
 */
export function addMixedFan(
  { points, smooth, length }: Contours,
  style: Style,
  mesh: Mesh,
): boolean {
  const { centerX, centerY } = survey;
  const { fringe } = mesh;
  const under = fillColor(style);
  mesh.color = strokeColor(style);
  mesh.halfWidth = mesh.color >>> 24 ? style.strokeWidth / 2 : 0;
  const reach = mesh.halfWidth + fringe;
  let ax = 0;
  let ay = 0;
  let before = 0;
  // The first round only measures the last side.
  for (let at = -2; at < length; at += 2) {
    const here = at < 0 ? length - 2 : at;
    const next = at + 2 < length ? at + 2 : 0;
    const x = points[here] - centerX;
    const y = points[here + 1] - centerY;
    const dx = points[next] - points[here];
    const dy = points[next + 1] - points[here + 1];
    const side = Math.sqrt(dx * dx + dy * dy);
    /** How far the side's line passes from the centre. */
    const after = Math.abs(x * dy - y * dx) / side;
    if (at >= 0) {
      const nearer = Math.min(before, after);
      const miter = Math.sqrt(2 / (1 + (ax * dx + ay * dy) / side));
      // A level side may lie on whole pixels, and would blur if the rasteriser rounded its ends.
      const isRound =
        dx * dy !== 0 &&
        nearer >= fringe &&
        miter <= 2 &&
        reach * Math.abs(before - after) <= MOST_STEP * fringe * nearer &&
        isMitered(miter, smooth[at / 2], style, mesh);
      if (!isRound) return false;
      mesh.across = reach / nearer;
      mesh.halfLength = -before;
      mesh.x = points[at] + x * mesh.across;
      mesh.y = points[at + 1] + y * mesh.across;
      mesh.vertex();
      // A triangle's flat values are those of its last corner.
      mesh.triangle(length / 2, at / 2, next / 2);
    }
    ax = dx / side;
    ay = dy / side;
    before = after;
  }
  mesh.across = -1;
  mesh.x = centerX;
  mesh.y = centerY;
  for (let i = mesh.vertex(); i >= 0; i--) mesh.words[i * VERTEX_WORDS + UNDER] = under;
  return true;
}
