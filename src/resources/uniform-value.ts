import type { Dependencies } from '../compile/dependencies.js';
import { asMistake, Mistake } from '../diagnostics/mistake.js';
import { isLoadable } from '../extensions/parts.js';
import { registry, Service } from '../extensions/registry.js';
import { heap } from '../gl/uniform-heap.js';
import type { Computed } from '../render/draws/computed.js';
import type { UniformSource } from '../render/draws/uniform-binder.js';
import { Derived } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import { readWithStyles } from '../scene/style-reads.js';
import type { Resource } from '../scene/tag.js';
import type { UniformShape } from '../values/glsl-types.js';
import { uniformNumbers } from '../values/uniform-numbers.js';
import { COMPOUND_UNIFORMS } from './compound-uniforms.js';
import { textAt } from './files.js';
import type { Linked } from './program-resource.js';

export interface UniformValues {
  value?: unknown;
  src?: string;
}

/** The value as one shader declares it. `path` leads to a member of a struct. */
interface Slot {
  offset: number;
  shape: UniformShape;
  path: string;
  /** How many floats it holds, if it is no member and of no other type. */
  floats: number;
  next: Slot | undefined;
}

const CALL = /^\s*(\w+)\(([^()]*)\)\s*$/;

/** Works out, while the frame runs, a uniform whose value is written as `name(argument)`. */
export type UniformCall = (user: SceneNode, argument: string, shape: UniformShape) => Computed;

/** The service that answers uniforms whose value is written as `name(argument)`. */
export const uniformCall = (name: string): Service<UniformCall> =>
  new Service(`uniform-call-${name}`, `${name}() needs`);

function findCall(name: string, user: SceneNode): UniformCall | undefined {
  const service = uniformCall(name);
  // Most calls are colours, such as rgb(), which no part will ever answer.
  return isLoadable(registry.services.keyOf(service.name)) ? service.need(user) : service.present;
}

function readNumbers(path: string, value: unknown, shape: UniformShape): ArrayLike<number> {
  if (!path) return uniformNumbers(value, shape);
  // A program that has a struct has waited for this.
  return COMPOUND_UNIFORMS.present!.memberNumbers(value, shape, path);
}

const rereadValue = (_: string, node: SceneNode) => node.notify('value');

/** An author's value, kept in the uniform heap in each form that a shader reads it in. */
export class UniformValue implements Resource, UniformSource {
  private slots: Slot | undefined = undefined;
  /** Some shader could not take the value, so the next one must be offered to it again. */
  private refused = false;
  /** The names in a struct's value that have been checked against the shader. */
  private members: string[] | undefined = undefined;
  declare private fileText?: string;
  private file: Derived<string> | undefined = undefined;

  constructor(readonly node: SceneNode<UniformValues>) {}

  /** Throws if there is none, or it is still loading. */
  get value(): unknown {
    const { node } = this;
    const { value, src } = node.values;
    if (value !== undefined) return value;
    if (src) return (this.file ??= new Derived(node, (files) => this.loadFile(files))).get();
    if (node.text.trim()) return node.text;
    throw new Mistake('missing-value', 'expected a value attribute, and found none.', {
      culprit: node,
    });
  }

  private loadFile(files: Derived): string {
    const { src } = this.node.values;
    const text = src ? textAt(files, src).text : '';
    // A new text compiles the node again, which must not find the old numbers.
    if (text !== this.fileText) this.release();
    return (this.fileText = text);
  }

  /** Throws as `value` does, and remembers that a command was compiled against the failure. */
  check(): this {
    try {
      void this.value;
    } catch (thrown) {
      this.refused = true;
      throw thrown;
    }
    return this;
  }

  slot(shape: UniformShape, path: string, linked: Linked): number | Computed {
    let slot = this.slots;
    while (
      slot &&
      !(
        slot.shape.type === shape.type &&
        slot.shape.count === shape.count &&
        slot.shape.isArray === shape.isArray &&
        slot.path === path
      )
    )
      slot = slot.next;
    try {
      if (path) this.members = this.memberNames(linked);
      if (slot) return slot.offset;
      const { value } = this;
      const call = typeof value === 'string' && CALL.exec(value);
      const compute = call && findCall(call[1], this.node);
      if (compute) {
        // There is no slot to patch, so the next value must compile the draws again.
        this.refused = true;
        return compute(this.node, call[2], shape);
      }
      const numbers = this.numbersFor(shape, path);
      const offset = heap.allocate(shape.type.size * shape.count);
      heap.write(offset, shape, numbers);
      const floats = !path && shape.type.base === 'float' ? shape.type.size * shape.count : 0;
      this.slots = { offset, shape, path, floats, next: this.slots };
      return offset;
    } catch (thrown) {
      this.refused = true;
      throw asMistake(thrown, this.node);
    }
  }

  private numbersFor(shape: UniformShape, path: string): ArrayLike<number> {
    return readWithStyles(this.node, readNumbers, path, rereadValue, this.value, shape);
  }

  changed(key: string): boolean {
    const { slots } = this;
    const { value } = this.node.values;
    if (key !== 'value' || !slots?.floats || slots.next || this.refused || !Array.isArray(value))
      return this.reread(key);
    // If it gives up half way, the slot already has some of the new numbers.
    return heap.writeFloats(slots.offset, slots.floats, value) ?? (this.reread(key), true);
  }

  private reread(key: string): boolean {
    if (key === 'page') this.file?.pageChanged();
    if (key === 'src') this.file?.invalidate();
    if (key !== 'value' && key !== 'text' && key !== 'src') return false;
    // Between two contexts there are no slots to compare with, and a preserved pass must not miss it.
    let changed = !!this.node.scene?.parked;
    try {
      if (this.refused || key === 'src') return this.recompile();
      if (!this.slots) void this.value;
      if (this.members && this.memberNames().some((name) => !this.members!.includes(name)))
        return this.recompile();
      for (let slot = this.slots; slot; slot = slot.next) {
        changed =
          heap.write(slot.offset, slot.shape, this.numbersFor(slot.shape, slot.path)) || changed;
      }
    } catch {
      // Compiling finds the same mistake, and knows which draws it concerns.
      return this.recompile();
    }
    return changed;
  }

  private memberNames(linked?: Linked): string[] {
    return COMPOUND_UNIFORMS.need(this.node).memberNames(this.value, linked);
  }

  private recompile(): boolean {
    this.release();
    this.refused = false;
    this.node.restructure();
    return true;
  }

  gather(dependencies: Dependencies): void {
    dependencies.readNode(this.node);
  }

  release(): void {
    for (let slot = this.slots; slot; slot = slot.next)
      heap.free(slot.offset, slot.shape.type.size * slot.shape.count);
    this.slots = this.members = undefined;
  }
}
