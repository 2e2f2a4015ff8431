import type { SceneNode } from '../../../src/scene/scene-node.js';
import { type BufferValues, sourceOf } from './buffer-contents.js';

const GENERATION = 'vertices formula generate seed min max'.split(' ');
/** The attributes that say what a buffer's numbers are, or how they are read and stored. */
export const CONTENTS = new Set([
  ...'constant data src text type normalized'.split(' '),
  ...'columns format decimal encoding delimiter header dateOrder missing'.split(' '),
  ...GENERATION,
]);

/** Tells a new source of a buffer's numbers from a new way to read the old one. */
export class SourceWatch {
  kind: ReturnType<typeof sourceOf>;
  private text: string;

  constructor(private readonly node: SceneNode<BufferValues>) {
    this.kind = sourceOf(node);
    this.text = node.text;
  }

  /** Notes that `key` has changed, and says whether that made for a new source. */
  isReplacedBy(key: string): boolean {
    const { node, kind: previous, text } = this;
    const kind = (this.kind = sourceOf(node));
    this.text = node.text;
    if (kind !== previous) return true;
    // A new child tag brings indentation with it, which is no new text.
    if (kind === 'text') return node.text.trim() !== text.trim();
    return kind === 'vertices' ? GENERATION.includes(key) : key === kind;
  }
}
