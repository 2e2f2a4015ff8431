import { Mistake } from '../../src/diagnostics/mistake.js';
import { Block, type Destination, History, type Timing } from '../../src/graph/block.js';
import type { Compiler } from '../../src/graph/compiler.js';
import { type Env, ROUNDS } from '../../src/graph/env.js';
import type { Op } from '../../src/graph/op.js';
import type { SceneNode } from '../../src/graph/scene-node.js';
import type { Resource } from '../../src/graph/tag.js';
import { LIMITS } from '../../src/values/limits.js';
import { boolean, idReference, positive, whole } from '../../src/values/value-types.js';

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
    doc: 'The `id` of an element, a click on which starts the block again.',
  },
} as const;

export const blockMembers = {
  reset: {
    doc: '`reset()` gives its targets or buffers their first contents, and starts it again.',
    call: (node: SceneNode<unknown, BlockResource>) => node.resource.reset(),
  },
};

/** What a tag that compiles to a block keeps: its histories, and the button that resets them. */
export class BlockResource implements Resource {
  /** A replayed tag has a block for each place; this is the one compiled last. */
  private latest?: Block;
  private button?: Element;

  constructor(private readonly node: SceneNode) {}

  /** Checks `repeat` against that of the blocks around it, and listens to the reset button. */
  enter(env: Env, { repeat = 1, resetOn }: { repeat?: number; resetOn?: string }): Env {
    const { node } = this;
    this.listenTo();
    if (resetOn) this.listenTo(node.scene!.page.element(node, resetOn));
    const rounds = (env.get(ROUNDS) ?? 1) * repeat;
    if (rounds > LIMITS.repeat)
      throw new Mistake(
        'limit',
        `with the blocks around it, it repeats ${rounds} times; the limit is ${LIMITS.repeat}.`,
      );
    return env.set(ROUNDS, rounds);
  }

  block(ops: Op[], compiler: Compiler, timing: Timing, destination?: Destination): Block {
    const [last] = compiler.previousOps;
    const previous = last instanceof Block ? last : undefined;
    // A block that has moved, or was turned off for a while, goes on from where it was.
    const history = previous?.history ?? Object.assign(new History(), this.latest?.history);
    return (this.latest = new Block(this.node, ops, history, timing, destination, previous));
  }

  reset(): void {
    const { node, latest } = this;
    for (const block of [latest, ...(node.scene?.compilation?.blocks ?? [])]) {
      if (block?.node !== node) continue;
      block.history.ranAt = 0;
      for (const { store } of block.allOutputs) store.reset();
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
