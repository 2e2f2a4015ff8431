import type { GlslType, UniformShape } from '../values/glsl-types.js';
import type { Device } from './device.js';
import { heap } from './uniform-heap.js';

function setterOf({ base, rows, columns, name }: GlslType): string {
  if (columns > 1) return `uniformMatrix${name.slice(3)}fv`;
  return `uniform${rows}${base === 'float' ? 'f' : base === 'uint' ? 'ui' : 'i'}v`;
}

/** A uniform of a linked program, which remembers what GL holds for it. */
export class Uniform implements UniformShape {
  readonly length: number;
  declaredCount: number;
  /** The slot for when nothing sets it. */
  readonly zero: number;
  /** The slot whose value GL has, for as long as that slot keeps this stamp. */
  private held: number;
  private heldStamp: number;
  private readonly setter: string;
  /** 1 to 4 for float to vec4, which have faster calls than those that take a list. */
  private readonly plainFloats: number;

  constructor(
    readonly name: string,
    readonly type: GlslType,
    readonly count: number,
    readonly isArray: boolean,
    private readonly location: WebGLUniformLocation,
  ) {
    this.declaredCount = count;
    this.length = type.size * count;
    this.zero = heap.allocate(this.length);
    this.held = this.zero;
    this.heldStamp = heap.ints[this.zero - 1];
    this.setter = setterOf(type);
    this.plainFloats = type.base === 'float' && type.columns === 1 && !isArray ? type.size : 0;
  }

  /** Gives GL the value in a heap slot, unless it has that value. The program must be in use. */
  send(device: Device, slot: number): void {
    const { ints, floats } = heap;
    const stamp = ints[slot - 1];
    const { held, heldStamp, length, location } = this;
    if (stamp === heldStamp) return;
    this.held = slot;
    this.heldStamp = stamp;
    let same = 0;
    while (same < length && ints[slot + same] === ints[held + same]) same++;
    if (same === length && ints[held - 1] === heldStamp) return;

    switch (this.plainFloats) {
      case 1:
        return device.gl.uniform1f(location, floats[slot]);
      case 2:
        return device.gl.uniform2f(location, floats[slot], floats[slot + 1]);
      case 3:
        return device.gl.uniform3f(location, floats[slot], floats[slot + 1], floats[slot + 2]);
      case 4:
        return device.gl.uniform4f(
          location,
          floats[slot],
          floats[slot + 1],
          floats[slot + 2],
          floats[slot + 3],
        );
      default:
        return this.sendList(device, slot);
    }
  }

  private sendList(device: Device, slot: number): void {
    const { type, location, length, setter } = this;
    if (type.columns > 1)
      device.gl[setter as 'uniformMatrix4fv'](location, false, heap.floats, slot, length);
    else
      device.gl[setter as 'uniform1fv'](location, heap.viewOf(type) as Float32Array, slot, length);
  }

  forget(): void {
    this.heldStamp = -1;
  }

  free(): void {
    heap.free(this.zero, this.length);
  }
}
