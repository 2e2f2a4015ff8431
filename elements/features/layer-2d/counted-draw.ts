import {
  type BufferStore,
  type Compiler,
  Draw,
  type DrawOptions,
  type Env,
  GL,
  type SceneNode,
} from '../../../src/index.js';

/** Triangles that read no vertex buffer, and whose owner knows only in the frame how many there are. */
export class CountedDraw extends Draw {
  vertices = 0;

  constructor(
    node: SceneNode,
    env: Env,
    compiler: Compiler,
    identify: DrawOptions['identify'],
    indices?: BufferStore,
  ) {
    super(node, env, compiler, { range: { mode: 'triangles', first: 0 }, identify, indices });
    this.mode = GL.TRIANGLES;
  }

  override measure(): boolean {
    this.count = this.muted ? 0 : this.vertices;
    return true;
  }
}
