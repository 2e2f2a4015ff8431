import type { Compiler } from '../../../src/compile/compiler.js';
import type { Env } from '../../../src/compile/env.js';
import { Draw, type DrawOptions } from '../../../src/render/draws/draw.js';
import type { BufferStore } from '../../../src/resources/buffer-store.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { GL } from '../../../src/values/gl-constants.js';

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
