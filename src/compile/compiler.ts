import { explain, EXPLAINER } from '../extensions/explainer.js';
import { asMistake, Mistake, warning } from '../diagnostics/mistake.js';
import { registry } from '../extensions/registry.js';
import type { Device } from '../gl/device.js';
import { WAITING } from '../scene/derived.js';
import { fits } from '../scene/nesting.js';
import type { Scene } from '../scene/scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Attribute } from '../scene/tag.js';
import { tick } from '../scene/ticks.js';
import { LIMITS } from '../values/limits.js';
import { byNode, CompiledNode } from './compiled-node.js';
import type { Env } from './env.js';
import { concat, LONG_LISTS, SECTION_LENGTH } from './long-lists.js';
import { type Op, Skipped } from './op.js';

/** What some neighbouring nodes became, and the environment after them. */
export interface CompiledSiblings {
  children: CompiledNode[];
  ops: Op[];
  out: Env;
}

/** Turns the tree into commands, keeping whatever was compiled from an unchanged node and environment. */
export class Compiler {
  protected current!: CompiledNode;
  private depth = 0;

  constructor(
    readonly scene: Scene,
    readonly device: Device,
  ) {}

  /** The commands that the present node had the last time that it was compiled. */
  get previousOps(): readonly Op[] {
    return concat([this.current.ops ?? []]);
  }

  /** What the children of the present node became. It is for `wrap`. */
  get children(): readonly CompiledNode[] {
    return this.current.children ?? [];
  }

  /** Whether the present node is being compiled away from its own place in the tree. */
  get isReplaying(): boolean {
    for (let at = this.current; at.owner; at = at.owner)
      if (at.owner.node !== at.node.parent) return true;
    return false;
  }

  compile(root: CompiledNode, env: Env): Op[] {
    this.visit(root, env);
    return concat([root.ops ?? []]);
  }

  report(mistake: Mistake, culprit: SceneNode = this.current.node): void {
    (this.current.mistakes ??= []).push(asMistake(mistake, culprit));
  }

  private reportAll(mistakes: Iterable<Mistake>): void {
    for (const mistake of mistakes) this.report(mistake);
  }

  /** Reports what was thrown, unless it only means "not yet", and returns it as an error. */
  failure(thrown: unknown, culprit: SceneNode): Error {
    if (thrown === WAITING) return WAITING;
    const mistake = asMistake(thrown, culprit);
    this.report(mistake);
    return mistake;
  }

  /** Compiles nodes as the children of the present one, each setting holding for what follows it. */
  sequence(nodes: readonly SceneNode[], env: Env): Op[] {
    const owner = this.current;
    if (this.depth > LIMITS.nesting)
      throw new Mistake('limit', `tags and replayed groups may nest ${LIMITS.nesting} deep.`);
    const { children } = owner;
    const longLists = children && nodes.length > SECTION_LENGTH && LONG_LISTS.prefetch();
    if (longLists) return longLists.sequence(this, owner, nodes, env);
    const all = this.compileSiblings(nodes, env, children && byNode(children));
    owner.children = all.children;
    owner.sections = undefined;
    return all.ops;
  }

  /** @internal Compiles some of the present node's children. `known` has those that were turned on the last time. */
  compileSiblings(
    nodes: readonly SceneNode[],
    env: Env,
    known?: Map<SceneNode, CompiledNode>,
  ): CompiledSiblings {
    const owner = this.current;
    const children: CompiledNode[] = [];
    let ops: Op[] = [];
    for (const node of nodes) {
      if (node.isDisabled || node.tag.kind === 'part') continue;
      const compiled = known?.get(node) ?? new CompiledNode(node, owner);
      this.visit(compiled, env);
      children.push(compiled);
      if (node.tag.kind === 'setting') env = compiled.out!;
      else if (!Array.isArray(compiled.ops)) ops.push(compiled.ops!);
      // One copy of both is quicker than many pushes, if the new list is much the longer.
      else if (compiled.ops.length > ops.length + SECTION_LENGTH) ops = ops.concat(compiled.ops);
      else for (const op of compiled.ops) ops.push(op);
      if (compiled.mistakes) this.reportAll(compiled.mistakes);
    }
    return { children, ops, out: env };
  }

  protected visit(compiled: CompiledNode, env: Env): void {
    const { node } = compiled;
    const sameEnv = compiled.env === env;
    if (sameEnv && compiled.compiledAt > node.subtreeRestructuredAt) return;
    const entered = sameEnv && compiled.out && compiled.compiledAt > node.restructuredAt;
    compiled.env = env;
    compiled.compiledAt = this.scene.compiledAt = tick();
    compiled.mistakes = entered ? compiled.mistakes?.slice(0, compiled.ownMistakes) : undefined;

    const outer = this.current;
    this.current = compiled;
    this.depth++;
    const { tag } = node;
    try {
      if (tag.kind === 'setting') compiled.out = this.setting(node, env);
      else if (tag.kind === 'command') {
        this.scene.commandsCompiled++;
        this.inspect(node);
        env = this.ownSettings(node, tag.enter?.(node, env, this) ?? env);
        compiled.ops = tag.command!(node, env, this);
      } else {
        if (!entered) {
          compiled.out = undefined;
          this.inspect(node);
          compiled.out = tag.enter?.(node, env, this) ?? env;
          compiled.ownMistakes = compiled.mistakes?.length ?? 0;
        }
        const body = tag.body?.(node, this) ?? node.children;
        const ops = this.sequence(body, compiled.out!);
        this.warnOfLateSettings(body);
        compiled.ops = tag.wrap?.(ops, node, compiled.out!, this) ?? ops;
      }
    } catch (thrown) {
      compiled.ops = new Skipped(node, env, this.failure(thrown, node) === WAITING);
      compiled.children = undefined;
      compiled.out = tag.kind === 'setting' ? env : undefined;
    }
    this.depth--;
    this.current = outer;
  }

  /** Reports all that is wrong with a tag and its parts, and throws if the tag cannot go on. */
  private inspect(node: SceneNode): void {
    const { mistakes, children } = node;
    const { withNeeds } = node.tag;
    if (mistakes) this.reportAll(mistakes.values());
    // Plain loops: this runs for every tag, before the engine has optimised it.
    for (let i = 0; i < withNeeds.length; i++) this.warnIfLacking(node, withNeeds[i]);
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      if (child.isDisabled) continue;
      const misplaced = fits(child.tag, node.tag)
        ? undefined
        : EXPLAINER.need(node).misplacement(child, node);
      // A scope just ignores a stray part. Any other tag was probably left unclosed, so it stops.
      if (misplaced && node.tag.kind !== 'scope') throw misplaced;
      if (misplaced) this.report(misplaced);
      else if (child.tag.kind === 'part') this.inspectPart(child, node);
    }
    // The canvas is not checked: it uses the default for a bad attribute, and still draws.
    if (node.parent) node.check();
  }

  private warnIfLacking(node: SceneNode, { key, name, needs }: Attribute): void {
    if (!(node.values as Record<string, unknown>)[key]) return;
    try {
      registry[needs!.kind].need(needs!.name, node, `${name} needs`);
    } catch (thrown) {
      if (thrown instanceof Mistake) this.report(warning(thrown.code, thrown.message, node));
    }
  }

  /** A broken part stops its parent, unless that is a scope, whose other children may not need it. */
  private inspectPart(part: SceneNode, parent: SceneNode): void {
    try {
      this.inspect(part);
    } catch (thrown) {
      if (parent.tag.kind !== 'scope') throw thrown;
      this.failure(thrown, part);
    }
  }

  /** The environment after a setting. With `strict`, its failure is thrown and not put in scope. */
  private setting(node: SceneNode, env: Env, strict = false): Env {
    let failure: Error | undefined;
    try {
      this.inspect(node);
    } catch (thrown) {
      failure = this.failure(thrown, node);
    }
    const cancels = (node.values as { off?: boolean }).off;
    let after = env;
    for (const binding of node.tag.bindings!(node, this, env)) {
      const { kind, name, optional, node: giver = node } = binding;
      if (cancels && !failure) {
        after = after.without(kind, (other) => other === name);
        continue;
      }
      let value: unknown = failure;
      try {
        value ??= binding.value();
      } catch (thrown) {
        value = this.failure(thrown, giver);
      }
      if (strict && value instanceof Mistake) throw value;
      after = after.with(kind, name, value, optional ? undefined : giver, binding.stateKind);
    }
    if (strict && failure) throw failure;
    return after;
  }

  /** Applies the settings inside a command. It throws if one of them is broken. */
  ownSettings(node: SceneNode, env: Env): Env {
    for (const child of node.children) {
      if (child.tag.kind !== 'setting' || child.isDisabled) continue;
      try {
        env = this.setting(child, env, true);
      } catch (thrown) {
        throw thrown === WAITING ? thrown : asMistake(thrown, child);
      }
    }
    return env;
  }

  private warnOfLateSettings(nodes: readonly SceneNode[]): void {
    let last = nodes.length - 1;
    while (last >= 0 && (nodes[last].tag.kind === 'setting' || nodes[last].tag.kind === 'part'))
      last--;
    if (last < 0) return;
    for (const node of nodes.slice(last + 1)) {
      if (node.tag.kind !== 'setting' || node.mayStandLast || node.isDisabled) continue;
      this.report(explain(warning('draws-nothing', '', node), 'lateSetting'));
    }
  }
}
