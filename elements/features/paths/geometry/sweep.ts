// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- libtess has no types of its own.
/// <reference path="./libtess.d.ts" />
import libtess from 'libtess';
import type { Contours } from './contours.js';

/** libtess may walk round all points for each crossing, and along all edges for each point. */
const MOST_POINTS = 20_000;
const MOST_CROSSINGS = 4000;
const MOST_OF_BOTH = 2e7;

export type WindingRule = 'NONZERO' | 'ODD' | 'POSITIVE';

/**
 * Finds what a rule makes of contours that may cross. `visit` gets places in `contours.points`, to
 * which crossings are added: three for each triangle or, with `endContour`, the boundary in order,
 * with the inside to the left where y is up. False, with nothing visited, if that is too much work.
 */
export function sweep(
  contours: Contours,
  rule: WindingRule,
  visit: (at: number) => void,
  endContour?: () => void,
): boolean {
  const points = contours.length / 2;
  if (points > MOST_POINTS) return false;
  let crossings = Math.min(MOST_CROSSINGS, MOST_OF_BOTH / points);
  const { gluEnum, windingRule, GluTesselator } = libtess;
  const tessellator = new GluTesselator();
  tessellator.gluTessNormal(0, 0, 1);
  tessellator.gluTessProperty(
    gluEnum.GLU_TESS_WINDING_RULE,
    windingRule[`GLU_TESS_WINDING_${rule}`],
  );
  tessellator.gluTessProperty(gluEnum.GLU_TESS_BOUNDARY_ONLY, !!endContour);
  tessellator.gluTessCallback(gluEnum.GLU_TESS_VERTEX, visit);
  if (endContour) tessellator.gluTessCallback(gluEnum.GLU_TESS_END, endContour);
  tessellator.gluTessCallback(gluEnum.GLU_TESS_COMBINE, (point: number[]) => {
    if (--crossings < 0) throw tessellator;
    contours.add(point[0], point[1]);
    return contours.length - 2;
  });

  const point = [0, 0, 0];
  tessellator.gluTessBeginPolygon(null);
  for (let contour = 0, at = 0; contour < contours.count; contour++) {
    tessellator.gluTessBeginContour();
    for (; at < contours.ends[contour]; at += 2) {
      point[0] = contours.points[at];
      point[1] = contours.points[at + 1];
      tessellator.gluTessVertex(point, at);
    }
    tessellator.gluTessEndContour();
  }
  try {
    tessellator.gluTessEndPolygon();
  } catch (thrown) {
    // libtess has no other way to stop.
    if (thrown === tessellator) return false;
    throw thrown;
  }
  return true;
}
