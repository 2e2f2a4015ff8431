import type { Compiler } from '../../../src/compile/compiler.js';
import { type Env, ROUNDS } from '../../../src/compile/env.js';
import type { Op } from '../../../src/compile/op.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { History, type Timing } from '../../../src/render/pass-timing.js';
import { Pass, type Destination } from '../../../src/render/pass.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { Resource } from '../../../src/scene/tag.js';
import { LIMITS } from '../../../src/values/limits.js';
import { boolean, idReference, positive, whole } from '../../../src/values/value-types.js';

export const timingAttributes = {
  loop: { type: boolean, doc: 'Runs once on load, and then only on the clock.' },
  rate: {
    type: positive,
    cost: 'value',
    doc: 'With `loop`, runs a second; one each frame if left out.',
  },
  repeat: {
    type: whole(0, LIMITS.repeat),
    doc: 'Runs the commands this many times in each run; `u_iteration` counts them.',
  },
  resetOn: {
    type: idReference,
    doc: 'The `id` of an element, a click on which starts the pass again.',
  },
} as const;

export const passMembers = {
  reset: {
    doc: '`reset()` gives its targets or buffers their first contents, and starts it again.',
    call: (node: SceneNode<unknown, PassResource>) => node.resource.reset(),
  },
};

/** What a tag that compiles to a pass keeps: its histories, and the button that resets them. */
export class PassResource implements Resource {
  /** A replayed tag has a pass for each place; this is the one compiled last. */
  private latest?: Pass;
  private button?: Element;

  constructor(private readonly node: SceneNode) {}

  /** Checks `repeat` against that of the passes around it, and listens to the reset button. */
  enter(env: Env, { repeat = 1, resetOn }: { repeat?: number; resetOn?: string }): Env {
    const { node } = this;
    this.listenTo();
    if (resetOn) this.listenTo(node.scene!.page.element(node, resetOn));
    const rounds = (env.get(ROUNDS) ?? 1) * repeat;
    if (rounds > LIMITS.repeat)
      throw new Mistake(
        'limit',
        `with the passes around it, it repeats ${rounds} times; the limit is ${LIMITS.repeat}.`,
      );
    return env.set(ROUNDS, rounds);
  }

  pass(ops: Op[], compiler: Compiler, timing: Timing, destination?: Destination): Pass {
    const [last] = compiler.previousOps;
    const previous = last instanceof Pass ? last : undefined;
    // A pass that has moved, or was turned off for a while, goes on from where it was.
    const history = previous?.history ?? Object.assign(new History(), this.latest?.history);
    return (this.latest = new Pass(this.node, ops, history, timing, destination, previous));
  }

  reset(): void {
    const { node, latest } = this;
    for (const pass of [latest, ...(node.scene?.renderer?.passes ?? [])]) {
      if (pass?.node !== node) continue;
      pass.history.ranAt = 0;
      for (const { store } of pass.allOutputs) store.reset();
    }
    node.scene?.restart();
  }

  handleEvent(): void {
    this.reset();
  }

  private listenTo(button?: Element): void {
    this.button?.removeEventListener('click', this);
    this.button = button;
    button?.addEventListener('click', this);
  }

  changed(key: string): boolean {
    if (key === 'page') this.node.restructure();
    return false;
  }

  release(): void {
    this.listenTo();
    if (!this.node.scene?.parked) this.latest = undefined;
  }
}
