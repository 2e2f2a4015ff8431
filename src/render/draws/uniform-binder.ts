import type { Dependencies } from '../../compile/dependencies.js';
import { type Env, type Link, valueOf } from '../../compile/env.js';
import { COMPOUND_UNIFORMS } from '../../resources/compound-uniforms.js';
import type { Linked } from '../../resources/program-resource.js';
import type { SceneNode } from '../../scene/scene-node.js';
import type { UniformShape } from '../../values/glsl-types.js';
import { builtInValue } from './built-ins.js';
import { Computed } from './computed.js';

/** What a setting puts in scope under a uniform's name. */
export interface UniformSource {
  readonly node: SceneNode;
  /** The value in the form of `shape`. `path` is what is left of a struct member's name. */
  slot(shape: UniformShape, path: string, linked: Linked): number | Computed;
  gather(dependencies: Dependencies): void;
}

interface Named extends UniformShape {
  name: string;
}

const follows = (whole: string, start: string, next: string): boolean =>
  whole.length > start.length && next.includes(whole[start.length]) && whole.startsWith(start);

/** Finds where each of a shader's uniforms gets its value. */
export class UniformBinder {
  /** Those of the values that must be refreshed before each use. */
  computed: Computed[] | undefined = undefined;
  /** Some uniform has nothing that sets it. */
  hasUnset = false;

  constructor(
    private readonly user: SceneNode,
    private readonly linked: Linked,
    private readonly env: Env,
    /** Told of each source that is used. */
    private readonly onUse?: (source: UniformSource) => void,
  ) {}

  /** The heap slot of a uniform's value, if it has one. */
  bind(uniform: Named): number | undefined {
    const { name } = uniform;
    let elements: Link<UniformSource>[] | undefined;
    let link = this.env.uniform as Link<UniformSource> | undefined;
    for (; link && link.name !== name && !follows(name, link.name, '.['); link = link.next) {
      if (uniform.isArray && follows(link.name, name, '[')) (elements ??= []).unshift(link);
    }
    const whole = link
      ? this.slotOf(link, uniform, name.slice(link.name.length))
      : this.note(builtInValue(name, uniform, this.env, this.user));
    if (elements) return this.overlay(uniform, whole, elements);
    if (whole === undefined) this.hasUnset = true;
    return whole;
  }

  private slotOf(link: Link<UniformSource>, shape: UniformShape, path: string): number {
    const source = valueOf(link);
    this.onUse?.(source);
    return this.note(source.slot(shape, path, this.linked))!;
  }

  private note(value: number | Computed | undefined): number | undefined {
    if (typeof value !== 'object') return value;
    if (this.computed) this.computed.push(value);
    else this.computed = [value];
    return value.slot;
  }

  /** An array of which some elements are set by tags of their own, as in `name="weights[2]"`. */
  private overlay(
    uniform: Named,
    whole: number | undefined,
    elements: Link<UniformSource>[],
  ): number {
    const slotOf = (link: Link<UniformSource>, shape: UniformShape) => this.slotOf(link, shape, '');
    const value = COMPOUND_UNIFORMS.need(this.user).overlay(uniform, whole, elements, slotOf);
    return this.note(this.user.scene!.renderer!.own(value))!;
  }
}
