import { asMistake } from '../diagnostics/mistake.js';
import type { Frame } from '../render/frame.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Dependencies } from './dependencies.js';
import type { Env } from './env.js';

/** One entry of a command list. */
export interface Op {
  readonly node: SceneNode;
  /** Makes its GL calls. A mistake that it throws skips this op alone. */
  run(frame: Frame): void;
  /** Says what it reads, writes and keeps. */
  gather(dependencies: Dependencies): void;
  /** The colour targets that it overwrites whole, as bits. They need no clear before it. */
  covers?(frame: Frame): number;
  /** For one call that draws many tags, such as a layer's paths: leaves out those that fail the test. */
  keepOnly?(isWanted: (node: SceneNode) => boolean): void;
  /** It leaves the present surface alone. */
  readonly drawsElsewhere?: boolean;
  /** Neighbours with the same `joins` are replaced by the one op that `join` makes. So is a lone one. */
  readonly joins?: object;
  join?(ops: Op[], dependencies: Dependencies): Op;
}

/** Stands where a tag is broken or still loading. */
export class Skipped implements Op {
  constructor(
    readonly node: SceneNode,
    readonly env: Env,
    readonly waiting: boolean,
  ) {}

  run(): void {}

  gather(dependencies: Dependencies): void {
    dependencies.skipped.push(this);
  }
}

/** Runs commands in order. A mistake skips the one that threw it. */
export function runOps(ops: readonly Op[], frame: Frame): void {
  const { device } = frame;
  const tracing = device.trace !== undefined;
  for (let i = 0; i < ops.length; i++) {
    try {
      if (tracing) device.cause = ops[i].node;
      ops[i].run(frame);
    } catch (thrown) {
      frame.setup = undefined;
      frame.report(asMistake(thrown, ops[i].node));
    }
  }
}
