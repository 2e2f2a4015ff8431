import type { Compiler } from '../../compile/compiler.js';
import type { Env } from '../../compile/env.js';
import type { SceneNode } from '../../scene/scene-node.js';
import type { Frame } from '../frame.js';
import { computedSource } from './computed-source.js';
import { PROGRAM, type ProgramInScope } from './draw-setup.js';
import { Draw } from './draw.js';
import { withoutStates } from './pipeline.js';

const ONE_TRIANGLE = { range: { mode: 'triangles', first: 0, count: 3 } } as const;

/** The scope for a fullscreen draw, which inherits no depth or culling state. */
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
    // It covers everything only if its one piece of state is the default viewport.
    if (
      setup.states.length > 1 ||
      setup.states[0].cause ||
      setup.linked.source.mayDiscard ||
      setup.capture
    )
      return 0;
    // If the draw is going to fail, this throws now, and the clear is not left out.
    setup.update(frame);
    return this.muted ? 0 : setup.outputs;
  }
}
