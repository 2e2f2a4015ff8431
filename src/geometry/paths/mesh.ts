import { grown } from './contours.js';

/**
 * The 32-bit words of a vertex: x and y, the colour, the path's number, and then for the two axes of
 * the band that it belongs to, the distance from the band's middle and half the band's size. From
 * those four the fragment shader works out how much of a pixel is covered.
 */
export const VERTEX_WORDS = 8;

/** The triangles of one path. One mesh serves all paths in turn, so tessellating makes no garbage. */
export class Mesh {
  words = new Uint32Array(1024);
  private floats = new Float32Array(this.words.buffer);
  indices = new Uint32Array(1024);
  vertexCount = 0;
  indexCount = 0;
  /** How many of the vertices are the fill's. */
  filled = 0;

  /** Subtracted in doubles, so that floats are only asked to hold small numbers. */
  originX = 0;
  originY = 0;
  /** How far a line may stray from its curve, and how far antialiasing reaches; in local units. */
  tolerance = 0.1;
  fringe = 0.5;

  /** What the next vertices get. `color` is four bytes, red lowest, as a signed number. */
  color = 0;
  id = 0;
  halfWidth = 0;
  halfLength = 0;
  across = 0;
  along = 0;
  x = 0;
  y = 0;

  /** Adds one. Its values are fields, since each fraction passed to a call would be boxed. */
  vertex(): number {
    const at = this.vertexCount * VERTEX_WORDS;
    if (at === this.words.length) this.growVertices();
    const { floats, words } = this;
    floats[at] = this.x - this.originX;
    floats[at + 1] = this.y - this.originY;
    words[at + 2] = this.color;
    words[at + 3] = this.id;
    floats[at + 4] = this.across;
    floats[at + 5] = this.along;
    floats[at + 6] = this.halfWidth;
    floats[at + 7] = this.halfLength;
    return this.vertexCount++;
  }

  private growVertices(): void {
    this.floats = new Float32Array((this.words = grown(this.words, 0)).buffer);
  }

  triangle(a: number, b: number, c: number): void {
    if (this.indexCount + 3 > this.indices.length) this.indices = grown(this.indices, 0);
    const { indices } = this;
    indices[this.indexCount++] = a;
    indices[this.indexCount++] = b;
    indices[this.indexCount++] = c;
  }
}
