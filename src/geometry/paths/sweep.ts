// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- libtess has no types of its own.
/// <reference path="./libtess.d.ts" />
import libtess from 'libtess';
import type { Contours } from './contours.js';

export type WindingRule = 'NONZERO' | 'ODD' | 'POSITIVE';

/**
 * Finds what a rule makes of contours that may cross. `visit` gets places in `contours.points`, to
 * which crossings are added: three for each triangle or, with `endContour`, the boundary in order,
 * with the inside to the left where y is up.
 */
export function sweep(
  contours: Contours,
  rule: WindingRule,
  visit: (at: number) => void,
  endContour?: () => void,
): void {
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
  tessellator.gluTessEndPolygon();
}
