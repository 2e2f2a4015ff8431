import { GL } from '../../values/gl-constants.js';
import { Draw } from '../draws/draw.js';

/** Triangles that read no buffer, and whose owner knows only in the frame how many there are. */
export class CountedDraw extends Draw {
  vertices = 0;

  override measure(): boolean {
    this.mode = GL.TRIANGLES;
    this.count = this.muted ? 0 : this.vertices;
    return true;
  }
}
