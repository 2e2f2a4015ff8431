import { CommandList } from '../../../src/compile/command-list.js';
import { Compiler, type CompiledNode } from '../../../src/compile/compiler.js';
import { Dependencies } from '../../../src/compile/dependencies.js';
import type { Env } from '../../../src/compile/env.js';
import type { Op } from '../../../src/compile/op.js';
import type { StateValue } from '../../../src/gl/fixed-state.js';
import { Clear, type ClearValues } from '../../../src/render/commands/clear.js';
import type { Draw } from '../../../src/render/draws/draw.js';
import { pictureDraw } from '../../../src/render/draws/picture.js';
import { Pass } from '../../../src/render/pass.js';
import { SceneNode } from '../../../src/scene/scene-node.js';
import { clearBuffers } from '../../core/draws/index.js';
import { colorMask } from '../../core/state/index.js';
import { blitFramebuffer } from '../../core/targets/index.js';
import { FLAT_TEXTURE_TAGS, sourceRectangleOf, textureNamed } from '../../core/textures/index.js';

/** The tags that draw nothing on the canvas, and whose commands must not run twice. */
const OFF_CANVAS = /^(render-targets|run-once|read-pixels|copy-\w+|image-difference)$/;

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

function argumentsOf(env: Env, state: string): number[] | undefined {
  const link = env.link<StateValue>('state', state);
  return link?.value instanceof Error ? undefined : link?.value.args;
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
  private readonly noColor = new SceneNode(colorMask, this.scene.root.element).assign({
    red: false,
    green: false,
    blue: false,
    alpha: false,
  }).resource.states[0];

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
      ops = this.opsFor(compiled, env).filter((op) => !(op instanceof Pass));
    } catch {
      // The picture leaves it out too, and has said why.
    }
    this.owner = outer;
    this.current = around;
    // A sorted group asks this of each child, also of those that `opsFor` compiles its own way.
    compiled.env = env;
    compiled.ops = ops;
    for (const op of ops) {
      if (this.ownersByOp.has(op)) continue;
      const dependencies = new Dependencies(false);
      if (!('setup' in op)) op.gather(dependencies);
      for (const each of [op, ...dependencies.draws])
        if (!this.ownersByOp.has(each)) this.ownersByOp.set(each, owner);
      for (const draw of dependencies.draws)
        if (draw.identify)
          this.sharers.set(draw, (this.sharers.get(draw) ?? new Map()).set(node, owner));
    }
  }

  private opsFor(compiled: CompiledNode, env: Env): Op[] {
    const { node } = compiled;
    const { name, kind } = node.tag;
    if (OFF_CANVAS.test(name) || this.muted.has(node)) return [];
    if (name === 'gpu-query') return this.sequence(node.children, env);
    if (name === 'transform-feedback') return this.redraw(node, env);
    const { owner } = this;
    let isWanted: ((part: SceneNode) => boolean) | undefined;
    if (kind === 'command') {
      node.check();
      const inner = this.ownSettings(node, node.tag.enter?.(node, env, this) ?? env);
      if (node.is(clearBuffers)) return [this.clear(node, inner)];
      // What cannot be picked lets the pointer through, unless it hides things by depth.
      const hides = argumentsOf(inner, 'depth-func') && argumentsOf(inner, 'depth-mask')?.[0] !== 0;
      const masks = argumentsOf(inner, 'stencil-op front') ?? argumentsOf(inner, 'stencil-op back');
      if (!owner.pickable && !node.children.some(holdsPickable)) {
        if (!hides && !masks) return [];
        if (!hides) env = env.with('state', 'color-mask', this.noColor);
      } else if (node.is(blitFramebuffer)) {
        const { values } = node;
        const store = textureNamed(node, values.from!, FLAT_TEXTURE_TAGS);
        const plain = inner.without('state', (state) => state !== 'scissor');
        return [
          pictureDraw(node, plain, this, store, { from: sourceRectangleOf(values), to: values }),
        ];
      } else if (!hides && !masks) isWanted = (part) => ownerWithin(owner, part).pickable;
    }
    super.visit(compiled, env);
    const ops = [compiled.ops!].flat();
    if (isWanted) for (const op of ops) op.keepOnly?.(isWanted);
    return ops;
  }

  /** An id is written whole or not at all. */
  override ownSettings(node: SceneNode, outer: Env): Env {
    const env = super.ownSettings(node, outer);
    const isPartial = argumentsOf(env, 'color-mask')?.some(Boolean);
    return isPartial ? env.without('state', (name) => name === 'color-mask') : env;
  }

  /** A clear wipes out ids. Only one that says `pickable` itself becomes a background to hit. */
  private clear(node: SceneNode<ClearValues>, env: Env): Op {
    const id = pickableOf(node) ? this.things.push({ owner: this.owner }) - 1 : 0;
    const values: ClearValues = {};
    const clear = new Clear(Object.create(node, { values: { value: values } }), env);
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

  /** Draws what a capturing pass last drew, from the buffers as that run found them. */
  private redraw(node: SceneNode, env: Env): Op[] {
    const pass = this.scene.renderer!.passes.find((each) => each.node === node);
    const destination = pass?.destination;
    if (!destination?.redraw) return [];
    const ops = this.sequence(node.children, env);
    const standIn = Object.create(pass!, {
      list: { value: new CommandList(ops, false) },
    }) as Pass;
    return [
      {
        node,
        gather: (dependencies) => ops.forEach((op) => op.gather(dependencies)),
        run(frame) {
          frame.setup = undefined;
          destination.redraw!(frame, standIn);
          frame.setup = undefined;
        },
      },
    ];
  }
}
