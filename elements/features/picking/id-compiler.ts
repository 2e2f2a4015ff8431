import {
  Clear,
  type ClearValues,
  COLOR_MASK,
  type CompiledNode,
  Compiler,
  Dependencies,
  type Draw,
  type Env,
  type Link,
  type Op,
  type SceneNode,
  type StateKind,
  type StateValue,
} from '../../../src/index.js';
import { clearBuffers } from '../../core/draws/index.js';

const NO_COLOR: StateValue = { kind: COLOR_MASK, args: [0, 0, 0, 0] };

/** Whose pixels a draw's are. */
export interface Owner {
  node: SceneNode;
  /** Where its events fire: a replay or a module stands for what it draws from elsewhere. */
  element: Element;
  pickable: boolean;
}

export const pickableOf = (node: SceneNode): boolean | undefined =>
  (node.values as { pickable?: boolean }).pickable;

const ownerWithin = (outer: Owner, node: SceneNode): Owner => ({
  node,
  element: outer.element.contains(node.element) ? node.element : outer.element,
  pickable: pickableOf(node) ?? outer.pickable,
});

const holdsPickable = (node: SceneNode): boolean =>
  !node.isDisabled && (pickableOf(node) || node.children.some(holdsPickable));

/** The arguments that the state in scope gives a GL call, if it makes that call. */
function argumentsOf(env: Env, call: StateKind['call']): number[] | undefined {
  for (let link = env.state as Link<StateValue> | undefined; link; link = link.next)
    if (!(link.value instanceof Error) && link.value.kind.call === call) return link.value.args;
  return undefined;
}

/** Compiles the part of a scene that decides what is under the pointer, and notes who owns each draw. */
export class IdCompiler extends Compiler {
  /** By the number that stands for them in the picture. 0 is nothing. */
  readonly things: { owner: Owner; draw?: Draw }[] = [undefined!];
  /** For a draw that neighbouring commands share, the owner of each. */
  private readonly sharers = new Map<Draw, Map<SceneNode, Owner>>();
  private readonly ownersByOp = new Map<Op, Owner>();
  private owner: Owner = {
    node: this.scene.root,
    element: this.scene.root.element,
    pickable: false,
  };
  private readonly muted = new Set(
    this.scene
      .renderer!.list.dependencies.draws.filter(({ muted }) => muted)
      .map(({ node }) => node),
  );

  /** The owner of a draw, or of the part of it that stands for `node`. */
  ownerOf(draw: Draw, node?: SceneNode): Owner {
    const owner = this.ownersByOp.get(draw) ?? this.owner;
    if (!node) return owner;
    return (
      this.sharers.get(draw)?.get(node) ?? (node === owner.node ? owner : ownerWithin(owner, node))
    );
  }

  protected override visit(compiled: CompiledNode, env: Env): void {
    const { node } = compiled;
    if (node.tag.kind === 'setting') return super.visit(compiled, env);
    const outer = this.owner;
    const owner = (this.owner = ownerWithin(outer, node));

    const around = this.current;
    this.current = compiled;
    let ops: Op[] = [];
    try {
      ops = this.opsFor(compiled, env);
    } catch {
      // The picture leaves it out too, and has said why.
    }
    this.owner = outer;
    this.current = around;
    // A sorted group asks this of each child, also of those that `opsFor` compiles its own way.
    compiled.env = env;
    compiled.ops = ops.filter((op) => this.ownersByOp.has(op) || this.adopt(op, node, owner));
  }

  /** Notes whose a new command and its draws are. False for a pass, which must not run twice. */
  private adopt(op: Op, node: SceneNode, owner: Owner): boolean {
    const dependencies = new Dependencies(false);
    if (!('setup' in op)) op.gather(dependencies);
    if (dependencies.passes.some((pass) => pass === op)) return false;
    for (const each of [op, ...dependencies.draws])
      if (!this.ownersByOp.has(each)) this.ownersByOp.set(each, owner);
    for (const draw of dependencies.draws)
      if (draw.identify)
        this.sharers.set(draw, (this.sharers.get(draw) ?? new Map()).set(node, owner));
    return true;
  }

  private opsFor(compiled: CompiledNode, env: Env): Op[] {
    const { node } = compiled;
    const { tag } = node;
    if (tag.drawsTo || this.muted.has(node)) return [];
    if (tag.kind === 'scope' && tag.redraw) return tag.redraw(node, env, this);
    const { owner } = this;
    let isWanted: ((part: SceneNode) => boolean) | undefined;
    if (tag.kind === 'command') {
      node.check();
      const inner = this.ownSettings(node, tag.enter?.(node, env, this) ?? env);
      if (node.is(clearBuffers)) return [this.clear(node, inner)];
      // What cannot be picked lets the pointer through, unless it hides things by depth.
      const hides = argumentsOf(inner, 'depthFunc') && argumentsOf(inner, 'depthMask')?.[0] !== 0;
      const masks = argumentsOf(inner, 'stencilOpSeparate');
      if (!owner.pickable && !node.children.some(holdsPickable)) {
        if (!hides && !masks) return [];
        if (!hides) env = env.with('state', COLOR_MASK.key, NO_COLOR);
      } else if (tag.redraw) return tag.redraw(node, inner, this);
      else if (!hides && !masks) isWanted = (part) => ownerWithin(owner, part).pickable;
    }
    super.visit(compiled, env);
    const ops = [compiled.ops!].flat();
    if (isWanted) for (const op of ops) op.keepOnly?.(isWanted);
    return ops;
  }

  /** An id is written whole or not at all. */
  override ownSettings(node: SceneNode, outer: Env): Env {
    const env = super.ownSettings(node, outer);
    const isPartial = argumentsOf(env, COLOR_MASK.call)?.some(Boolean);
    return isPartial ? env.without('state', (name) => name === COLOR_MASK.key) : env;
  }

  /** A clear wipes out ids. Only one that says `pickable` itself becomes a background to hit. */
  private clear(node: SceneNode<ClearValues>, env: Env): Op {
    const id = pickableOf(node) ? this.things.push({ owner: this.owner }) - 1 : 0;
    const values: ClearValues = {};
    const clear = new Clear(node, env, values);
    return {
      node,
      gather: (dependencies) => clear.gather(dependencies),
      run(frame) {
        const { color, depth, stencil, target } = node.values;
        const all = (color ?? depth ?? stencil ?? target) === undefined;
        values.color = color || (depth ?? stencil) === undefined ? [id, 0, 0, 0] : undefined;
        values.depth = all ? 1 : depth;
        values.stencil = all ? 0 : stencil;
        clear.run(frame);
      },
    };
  }
}
