import type { Compiler } from '../../compile/compiler.js';
import type { Env } from '../../compile/env.js';
import type { SceneNode } from '../../scene/scene-node.js';
import type { Frame } from '../frame.js';
import { computedSource } from './computed-source.js';
import { PROGRAM, type ProgramInScope } from './draw-setup.js';
import { Draw } from './draw.js';
import { withoutStates } from './pipeline.js';

const ONE_TRIANGLE = { range: { mode: 'triangles', first: 0, count: 3 } } as const;

/** What a fullscreen draw does not inherit: it has no depth and no winding to speak of. */
export const withoutGeometryState = (env: Env): Env => withoutStates(env, 'geometry');

/** A draw of one triangle over the whole viewport. */
export class FullscreenDraw extends Draw {
  constructor(
    node: SceneNode,
    env: Env,
    compiler: Compiler,
    program: ProgramInScope,
    opaque: boolean,
  ) {
    const flag = computedSource(node, (out) => void (out[0] = +opaque), []);
    super(
      node,
      env.set(PROGRAM, program).with('uniform', 'se_opaque', flag),
      compiler,
      ONE_TRIANGLE,
    );
  }

  covers(frame: Frame): number {
    const { setup } = this;
    // All that is left in the state of such a fullscreen draw is the default viewport.
    if (
      setup.states.length > 1 ||
      setup.states[0].cause ||
      setup.linked.source.mayDiscard ||
      setup.capture
    )
      return 0;
    // Whatever would make the draw fail must do so before a clear is left out for it.
    setup.update(frame);
    return this.muted ? 0 : setup.outputs;
  }
}
