import {
  type CompiledNode,
  type Compiler,
  Dependencies,
  type Env,
  type Frame,
  FullscreenDraw,
  joinDraws,
  type Op,
  runOps,
  type SceneNode,
} from '../../../src/index.js';
import { IDENTITY, Space, TRANSFORM } from '../space/index.js';

interface Child {
  /** As compiled, and as they run. */
  given: Op[];
  ops: Op[];
  space: Space;
  index: number;
  rank: number;
}

const byRank = (a: Child, b: Child): number => a.rank - b.rank || a.index - b.index;

/** Neighbouring children of a group, which run in the order of their depth. */
class SortedOps implements Op {
  readonly children: Child[] = [];
  private readonly ops: Op[] = [];
  private sortedAt = -1;

  constructor(
    readonly node: SceneNode,
    private readonly nearestFirst: boolean,
  ) {}

  run(frame: Frame): void {
    const { children } = this;
    let changedAt = 0;
    for (let i = 0; i < children.length; i++)
      changedAt = Math.max(changedAt, children[i].space.changedAt(frame));
    if (changedAt !== this.sortedAt) this.sort();
    this.sortedAt = changedAt;
    runOps(this.ops, frame);
  }

  private sort(): void {
    const { children, ops } = this;
    let inOrder = this.sortedAt >= 0;
    for (let i = 0; i < children.length; i++) {
      const { transform, viewpoint } = children[i].space;
      const { view } = viewpoint;
      const model = transform?.matrix ?? IDENTITY;
      // The view looks down -z, so the nearest has the largest.
      const z = view[2] * model[12] + view[6] * model[13] + view[10] * model[14] + view[14];
      children[i].rank = this.nearestFirst ? -z : z;
      inOrder &&= i === 0 || byRank(children[i - 1], children[i]) < 0;
    }
    if (inOrder) return;
    children.sort(byRank);
    for (let i = 0, at = 0; i < children.length; i++)
      for (let j = 0; j < children[i].ops.length; j++) ops[at++] = children[i].ops[j];
  }

  gather(dependencies: Dependencies): void {
    for (const { given, ops, space } of this.children) {
      for (const op of new Set(given.concat(ops))) op.gather(dependencies);
      for (const read of space.reads) dependencies.readNode(read);
    }
  }
}

/** The environment inside the first transform at or under `instance`, if there is one. */
function firstTransformed(instance: CompiledNode, outer: Env): Env | undefined {
  const { out, children = [] } = instance;
  if (out && out.get(TRANSFORM) !== outer.get(TRANSFORM)) return out;
  for (const child of children) {
    const found = firstTransformed(child, outer);
    if (found) return found;
  }
  return undefined;
}

/** The present group's commands, sorted. What has no depth, such as a clear or a pass, keeps its place. */
export function sortChildren(node: SceneNode, compiler: Compiler, nearestFirst: boolean): Op[] {
  const sorted: Op[] = [];
  let run: SortedOps | undefined;
  compiler.children.forEach((instance, index) => {
    const ops = [instance.ops ?? []].flat();
    if (!ops.length) return;
    const dependencies = new Dependencies(false);
    for (const op of ops) op.gather(dependencies);
    const { passes, draws, skipped } = dependencies;
    const transformed = firstTransformed(instance, instance.env!);
    const hasDepth =
      transformed ?? (skipped.length || draws.some((draw) => !(draw instanceof FullscreenDraw)));
    if (passes.length || !hasDepth) {
      run = undefined;
      for (const op of ops) sorted.push(op);
      return;
    }
    if (!run) sorted.push((run = new SortedOps(node, nearestFirst)));
    const space = new Space(transformed ?? instance.env!, compiler.scene);
    run.children.push({ given: ops, ops: joinDraws(ops, dependencies), space, index, rank: 0 });
  });
  return sorted;
}
