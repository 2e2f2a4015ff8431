import type { Dependencies } from '../../../src/compile/dependencies.js';
import { type Op, runOps } from '../../../src/compile/op.js';
import { drawArrays, drawElements } from '../../../src/gl/commands.js';
import type { Computed } from '../../../src/render/draws/computed.js';
import { Draw } from '../../../src/render/draws/draw.js';
import type { DrawSetup } from '../../../src/render/draws/draw-setup.js';
import type { Frame } from '../../../src/render/frame.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';

/** The mode, first, count and instances of a draw come before its slots. */
const ARGUMENTS = 4;

/**
 * Neighbouring draws with one setup, as one array of numbers. It makes the same calls as they would,
 * and faster, since reading an object for each draw would miss the processor's cache.
 */
export class DrawRun implements Op {
  readonly node: SceneNode;
  private readonly setup: DrawSetup;
  private readonly computed: Computed[];
  private readonly words: Int32Array;
  private packedAt = -1;

  constructor(private readonly draws: Draw[]) {
    const computed = new Set<Computed>();
    for (const draw of draws) draw.computed?.forEach((value) => computed.add(value));
    ({ node: this.node, setup: this.setup } = draws[0]);
    this.computed = [...computed];
    this.words = new Int32Array(draws.length * (ARGUMENTS + this.setup.uniforms.length));
  }

  run(frame: Frame): void {
    if (frame.device.trace || !this.prepare(frame)) return runOps(this.draws, frame);
    const { words } = this;
    const { device } = frame;
    const { uniforms, geometry } = this.setup;
    const { length } = uniforms;
    const indexBytes = geometry.indices?.data.BYTES_PER_ELEMENT ?? 0;
    for (let at = 0; at < words.length; at += ARGUMENTS + length) {
      const count = words[at + 2];
      if (count === 0) continue;
      for (let i = 0; i < length; i++) uniforms[i].send(device, words[at + ARGUMENTS + i]);
      if (indexBytes)
        drawElements(device, words[at], indexBytes, words[at + 1], count, words[at + 3]);
      else drawArrays(device, words[at], words[at + 1], count, words[at + 3]);
    }
  }

  /** Returns false if some draw has a mistake to report, which it does when it runs alone. */
  private prepare(frame: Frame): boolean {
    const { setup, computed } = this;
    try {
      for (let i = 0; i < computed.length; i++) computed[i].refresh(frame);
      if (frame.setup !== setup) setup.apply(frame);
      return this.packedAt === setup.changedAt || this.pack();
    } catch {
      return false;
    }
  }

  private pack(): boolean {
    const { draws, words } = this;
    for (let i = 0, at = 0; i < draws.length; i++) {
      const draw = draws[i];
      const { slots } = draw;
      if (!draw.measure()) return false;
      words[at++] = draw.mode;
      words[at++] = draw.first;
      words[at++] = draw.count;
      words[at++] = draw.instances;
      for (let j = 0; j < slots.length; j++) words[at++] = slots[j];
    }
    this.packedAt = this.setup.changedAt;
    return true;
  }

  /** Its draws were gathered before they were joined. The order of passes needs only their stores. */
  gather(dependencies: Dependencies): void {
    this.setup.gather(dependencies);
  }
}
