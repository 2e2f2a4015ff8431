import type { Compiler, Env, Resource, SceneNode } from '../../../src/index.js';
import { countBakedTransforms, MOST_BAKED_CHILDREN, MOST_BAKED_DEPTH } from './baked-transforms.js';
import type { QuadStyle, QuadTable } from './quad-table.js';

const NOTHING: never[] = [];

/** A tag that is drawn as quads, each of which is one record of a table. */
export abstract class QuadItem implements Resource {
  /** The table that has laid it out, and where in that table's order it first stands. */
  table: QuadTable | undefined = undefined;
  order = 0;
  /** Its first record for each time that it is drawn, and how many it has there. */
  places: number[] = NOTHING;
  room = 0;
  /** It has changed since its records were written. */
  isStale = true;
  isQueued = false;
  /** How many of the transforms around it are in its records. */
  bakedDepth = 0;
  /** The children that it reads. */
  parts: readonly SceneNode[] = NOTHING;

  constructor(readonly node: SceneNode) {}

  /** The table that it belongs in, if it draws anything. */
  abstract compile(compiler: Compiler): QuadTable | undefined;
  /** How it is drawn here, if not as its table usually is. */
  styleIn?(env: Env): QuadStyle | undefined;
  /** How many records it needs now. */
  abstract count(): number;
  /** Writes all of its `room`, starting at a word of the table. */
  abstract pack(table: QuadTable, at: number): void;

  /** How many of the transforms around it can go into its records. */
  countBakeable(): number {
    return countBakedTransforms(this.node);
  }

  /** Has its records written again before the next draw. */
  invalidate(): void {
    this.isStale = true;
    if (this.isQueued || !this.table) return;
    this.isQueued = true;
    this.table.queue[this.table.queued++] = this;
  }

  /** Gives up its records. The table lays out again what follows them. */
  leaveTable(): void {
    this.table?.layOutFrom(this.order);
    this.table = undefined;
    this.isQueued = false;
  }

  release(): void {
    this.leaveTable();
  }
}

/** Transforms with too many children to carry any. */
const crowded = new WeakSet<SceneNode>();

/** Tells the shapes and labels that a transform carries, or did until now, of a change to it. */
export function bakedTransformChanged(transform: SceneNode, key?: string, depth = 1): void {
  const { children, tag } = transform;
  const isCrowded = children.length > MOST_BAKED_CHILDREN;
  if (depth > MOST_BAKED_DEPTH || (isCrowded && (key !== 'children' || crowded.has(transform))))
    return;
  if (isCrowded) crowded.add(transform);
  else if (key === 'children') crowded.delete(transform);
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    if (child.tag === tag) bakedTransformChanged(child, undefined, depth + 1);
    const item = child.tag.kind === 'command' && child.resource;
    if (!(item instanceof QuadItem)) continue;
    if (item.countBakeable() !== item.bakedDepth) child.restructure();
    if (depth > item.bakedDepth) continue;
    item.invalidate();
    child.markChanged();
  }
}
