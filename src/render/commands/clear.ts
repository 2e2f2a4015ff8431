import type { Dependencies } from '../../compile/dependencies.js';
import type { Env } from '../../compile/env.js';
import type { Op } from '../../compile/op.js';
import { Mistake } from '../../diagnostics/mistake.js';
import { clearColor, clearDepthStencil } from '../../gl/commands.js';
import type { StateValue } from '../../gl/fixed-state.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { statesIn } from '../draws/pipeline.js';
import { allColors, type Frame, SURFACE } from '../frame.js';

/** What a `Clear` writes. It leaves alone what is not given. */
export interface ClearValues {
  color?: readonly number[];
  depth?: number;
  stencil?: number;
  target?: number;
}

const TRANSPARENT = [0, 0, 0, 0];

/** Clears what its node names, or everything if it names nothing. Scissor and masks apply, as in GL. */
export class Clear implements Op {
  private readonly states: StateValue[];
  private readonly targets: number;
  private readonly numbers = [0, 0, 0, 0];

  constructor(
    readonly node: SceneNode<ClearValues>,
    env: Env,
    /** Read in each run. */
    private readonly values = node.values,
  ) {
    const surface = env.get(SURFACE)!;
    const { target } = values;
    if (target !== undefined && target >= surface.colors.length) {
      throw new Mistake(
        'out-of-range',
        `there is no target ${target}: there are ${surface.colors.length}, counted from 0.`,
      );
    }
    this.targets = target === undefined ? allColors(surface) : 1 << target;
    this.states = statesIn(env, 'clear');
  }

  private get clearsColor(): boolean {
    const { color, depth, stencil } = this.values;
    return color !== undefined || (depth === undefined && stencil === undefined);
  }

  covers(): number {
    return this.clearsColor && !this.states.length ? this.targets : 0;
  }

  run(frame: Frame): void {
    const { device, surface } = frame;
    const { numbers, targets, clearsColor } = this;
    const { color = TRANSPARENT, depth, stencil, target } = this.values;
    frame.useSurface(allColors(surface), this.states);
    for (let i = 0; clearsColor && i < surface.colors.length; i++) {
      if (!(targets & (1 << i))) continue;
      const { base } = surface.colors[i];
      for (let c = 0; c < 4; c++)
        numbers[c] = color[c] * (base === 'float' && c < 3 ? color[3] : 1);
      clearColor(device, i, base, numbers);
    }
    const all = clearsColor && color === TRANSPARENT && target === undefined;
    clearDepthStencil(
      device,
      surface.depth ? (all ? 1 : depth) : undefined,
      surface.stencil ? (all ? 0 : stencil) : undefined,
    );
  }

  gather(dependencies: Dependencies): void {
    dependencies.readNode(this.node);
    for (const { cause } of this.states) if (cause) dependencies.readNode(cause as SceneNode);
  }
}
