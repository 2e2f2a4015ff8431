import { grown } from './contours.js';

/**
 * The 32-bit words of a vertex: x and y, the colour, the path's number, and then for the two axes of
 * the band that it belongs to, the distance from the band's middle and half the band's size. From
 * those four the fragment shader works out how much of a pixel is covered.
 *
 * Where `halfLength` is 0, `along` is the coverage itself. Where it is negative, in a mixed fan, its
 * size is the unit of `across`, and the word of `along` holds the fill's colour.
 */
export const VERTEX_WORDS = 8;
export const UNDER = 5;

/** Twice that of the points at three places in `p`. It is exactly 0 if two of them are the same. */
export const signedArea = (p: Float32Array, a: number, b: number, c: number): number =>
  (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);

/** A half width, in fringes, that stands for "much wider than a pixel". */
const WIDE = 64;

/** The triangles of one path. One mesh serves all paths in turn, so tessellating makes no garbage. */
export class Mesh {
  words = new Uint32Array(1024);
  floats = new Float32Array(this.words.buffer);
  indices = new Uint32Array(1024);
  vertexCount = 0;
  indexCount = 0;
  /** How many of the vertices are the fill's. */
  filled = 0;

  /** Subtracted from the outline first of all, so that all later numbers are small. */
  originX = 0;
  originY = 0;
  /** How far a line may stray from its curve, and how far antialiasing reaches; in local units. */
  tolerance = 0.1;
  fringe = 0.5;
  /** What must be drawn, and whether anything beyond that was left out. */
  window = { centerX: 0, centerY: 0, reachX: Infinity, reachY: Infinity };
  isCut = false;

  /** Whether a shader may make opaque paint translucent, and whether blending is plain enough to mix. */
  isShaded = false;
  mixes = false;

  /** What the next vertices get. `color` is four bytes, red lowest, as a signed number. */
  color = 0;
  id = 0;
  halfWidth = 0;
  halfLength = 0;
  across = 0;
  along = 0;
  x = 0;
  y = 0;

  /** Takes back all that was added since the counts were these. */
  truncate(vertexCount: number, indexCount: number): void {
    this.vertexCount = vertexCount;
    this.indexCount = indexCount;
  }

  /** Readies the band for the inside of a fill, which is fully covered unless the shape is this thin. */
  setFillWidth(halfWidth: number): void {
    const { fringe } = this;
    this.along = 0;
    this.halfLength = WIDE * fringe;
    this.halfWidth = halfWidth < fringe ? halfWidth : WIDE * fringe;
    this.across = Math.max(0, this.halfWidth - fringe);
  }

  /** Adds one. Its values are fields, since each fraction passed to a call would be boxed. */
  vertex(): number {
    const at = this.vertexCount * VERTEX_WORDS;
    if (at === this.words.length) this.growVertices();
    const { floats, words } = this;
    floats[at] = this.x;
    floats[at + 1] = this.y;
    words[at + 2] = this.color;
    words[at + 3] = this.id;
    floats[at + 4] = this.across;
    floats[at + 5] = this.along;
    floats[at + 6] = this.halfWidth;
    floats[at + 7] = this.halfLength;
    return this.vertexCount++;
  }

  private growVertices(): void {
    this.floats = new Float32Array((this.words = grown(this.words, this.words.length + 1)).buffer);
  }

  /** Whether the triangles face both ways, so that some lie folded over others. */
  get isFolded(): boolean {
    const { floats: p, indices } = this;
    let signs = 0;
    for (let i = 0; i < this.indexCount; i += 3) {
      const a = indices[i] * VERTEX_WORDS;
      const b = indices[i + 1] * VERTEX_WORDS;
      const c = indices[i + 2] * VERTEX_WORDS;
      const area = signedArea(p, a, b, c);
      signs |= area > 0 ? 1 : area < 0 ? 2 : 0;
    }
    return signs === 3;
  }

  /** Adds a third of a triangle. */
  corner(vertex: number): void {
    (this.indices = grown(this.indices, this.indexCount + 1))[this.indexCount++] = vertex;
  }

  triangle(a: number, b: number, c: number): void {
    if (this.indexCount + 3 > this.indices.length)
      this.indices = grown(this.indices, this.indexCount + 3);
    const { indices } = this;
    indices[this.indexCount++] = a;
    indices[this.indexCount++] = b;
    indices[this.indexCount++] = c;
  }
}
