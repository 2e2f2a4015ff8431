import type { Link } from '../compile/env.js';
import { Service } from '../extensions/registry.js';
import type { Computed } from '../render/draws/computed.js';
import type { UniformSource } from '../render/draws/uniform-binder.js';
import type { UniformShape } from '../values/glsl-types.js';
import type { Linked } from './program-resource.js';

/** The elements of an array that tags of their own set, over the slot of the whole if it has one. */
export type Overlay = (
  uniform: UniformShape & { name: string },
  whole: number | undefined,
  elements: Link<UniformSource>[],
  slotOf: (element: Link<UniformSource>, shape: UniformShape) => number,
) => Computed;

/** What only uniforms that are arrays or structs need. */
export const COMPOUND_UNIFORMS = new Service<{
  /** Gives each array of a program its `declaredCount`. */
  measureArrays(linked: Linked): void;
  overlay: Overlay;
  /** The numbers at a path, such as `[1].color`, in a struct's value. */
  memberNumbers(value: unknown, shape: UniformShape, path: string): ArrayLike<number>;
  /** The names that a struct's value uses. It throws if one of them is not in `linked`. */
  memberNames(value: unknown, linked?: Linked): string[];
}>('compound-uniforms', 'arrays and structs in uniforms need');
