import { grown } from './contours.js';
import { type Mesh, signedArea, VERTEX_WORDS } from './mesh.js';

/** How many pairs of boxes a search may look at for each triangle, which keeps it linear. */
const PATIENCE = 200;

/**
 * A tree of boxes over the last triangles of a mesh. They lie along outlines, so neighbours in the
 * list are neighbours in the plane, and halving the list makes a good tree with no sorting.
 */
class TriangleTree {
  count = 0;
  /** Three corners for each triangle, x and y in turn, as the GPU will have them. */
  corners = new Float32Array(0);
  /** Left, top, right and bottom. Node n holds 2n and 2n + 1, and triangle t is node `leaves` + t. */
  private boxes = new Float32Array(0);
  private leaves = 0;
  private patience = 0;
  private found: Set<number> | undefined = undefined;

  over({ floats, indices, indexCount }: Mesh, firstIndex: number): this {
    const count = (this.count = (indexCount - firstIndex) / 3);
    const leaves = (this.leaves = 2 << (31 - Math.clz32(count | 1)));
    const corners = (this.corners = grown(this.corners, count * 6));
    const boxes = (this.boxes = grown(this.boxes, leaves * 8));
    for (let i = 0; i < count * 6; i++)
      corners[i] = floats[indices[firstIndex + (i >> 1)] * VERTEX_WORDS + (i & 1)];
    for (let node = 2 * leaves - 1; node; node--) {
      for (let axis = 0; axis < 2; axis++) {
        const at = node * 4 + axis;
        const from = node < leaves ? node * 8 + axis : (node - leaves) * 6 + axis;
        if (node < leaves) {
          boxes[at] = Math.min(boxes[from], boxes[from + 4]);
          boxes[at + 2] = Math.max(boxes[from + 2], boxes[from + 6]);
        } else if (node < leaves + count) {
          boxes[at] = Math.min(corners[from], corners[from + 2], corners[from + 4]);
          boxes[at + 2] = Math.max(corners[from], corners[from + 2], corners[from + 4]);
        } else boxes[at + 2] = -(boxes[at] = Infinity);
      }
    }
    return this;
  }

  /** Of the box round them all. */
  get area(): number {
    const { boxes } = this;
    return (boxes[6] - boxes[4]) * (boxes[7] - boxes[5]);
  }

  /**
   * Says that no two triangles overlap or, with `found`, that all which do are now in it.
   * False also if that would take too long to tell.
   */
  search(found?: Set<number>): boolean {
    this.found = found;
    this.patience = PATIENCE * this.count;
    return !this.count || this.compare(1, 1);
  }

  /** The nodes are of one depth. */
  private compare(a: number, b: number): boolean {
    const { boxes, leaves, found } = this;
    for (let axis = 0; axis < 2; axis++)
      if (
        boxes[a * 4 + axis] >= boxes[b * 4 + 2 + axis] ||
        boxes[b * 4 + axis] >= boxes[a * 4 + 2 + axis]
      )
        return true;
    if (this.patience-- < 0) return false;
    if (a < leaves)
      return (
        this.compare(2 * a, 2 * b) &&
        this.compare(2 * a + 1, 2 * b + 1) &&
        this.compare(2 * a + 1, 2 * b) &&
        (a === b || this.compare(2 * a, 2 * b + 1))
      );
    a -= leaves;
    b -= leaves;
    return a === b || this.shutsOut(a, b) || this.shutsOut(b, a) || !!found?.add(a).add(b);
  }

  /** Whether one edge of a triangle has all of the other beyond it. */
  private shutsOut(triangle: number, other: number): boolean {
    const at = triangle * 6;
    const sign = signedArea(this.corners, at, at + 2, at + 4);
    for (let to = at, from = at + 4; to < at + 6; from = to, to += 2) {
      let corner = 0;
      while (corner < 6 && sign * signedArea(this.corners, from, to, other * 6 + corner) <= 0)
        corner += 2;
      if (corner === 6) return true;
    }
    return false;
  }

  /** Visits the triangles that may lie on a point or straight to its right, and says which may be on it. */
  rightOf(x: number, y: number, visit: (triangle: number, isNear: boolean) => void, node = 1) {
    const { boxes, leaves } = this;
    if (y < boxes[node * 4 + 1] || y > boxes[node * 4 + 3] || x > boxes[node * 4 + 2]) return;
    if (node >= leaves) return visit(node - leaves, x >= boxes[node * 4]);
    this.rightOf(x, y, visit, 2 * node);
    this.rightOf(x, y, visit, 2 * node + 1);
  }
}

export const triangles = new TriangleTree();
