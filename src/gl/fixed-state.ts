import { GL } from '../values/gl-constants.js';
import type { Device } from './device.js';

type Call = keyof WebGL2RenderingContext & string;

/**
 * What a piece of state has to do with, which decides where it applies:
 * - `geometry`: the depth or the winding of triangles, which a fullscreen draw lacks.
 * - `target`: how the present target is written, so another target does not inherit it.
 * - `clear`: it limits clears as well as draws.
 * - `depth-stencil`: the depth buffer or the stencil buffer.
 */
export type StateTrait = 'geometry' | 'target' | 'clear' | 'depth-stencil';

/** One piece of fixed-function state: the call that sets it and what GL starts it as. */
export interface StateKind {
  /** Settings with the same key replace each other. */
  key: string;
  /** None for a capability that has no arguments. */
  call?: Call;
  initial: readonly number[];
  /** What is enabled while it is set. */
  capability?: number;
  traits?: readonly StateTrait[];
  /** For the depth test: the state under which it tests without writing. */
  readOnly?: StateValue;
  /** For the stencil test: throws if WebGL would refuse to draw under all these states together. */
  check?(states: readonly StateValue[]): void;
}

/** One piece of fixed-function state, with the arguments of its call. */
export interface StateValue {
  kind: StateKind;
  args: number[];
  cause?: object;
  /** For rectangles, which default to the size of the target. */
  fit?(width: number, height: number): void;
}

export const NO_STATE: readonly StateValue[] = [];
/** The state that `viewport-rect` sets. */
export const VIEWPORT: StateKind = {
  key: 'viewport',
  call: 'viewport',
  initial: [0, 0, -1, -1],
  traits: ['target'],
};
/** The state that `scissor-rect` sets. */
export const SCISSOR: StateKind = {
  key: 'scissor',
  call: 'scissor',
  initial: [0, 0, -1, -1],
  capability: GL.SCISSOR_TEST,
  traits: ['target', 'clear'],
};
/** The state that `blend-func` sets. */
export const BLEND_FUNC: StateKind = {
  key: 'blend-func',
  call: 'blendFuncSeparate',
  initial: [GL.ONE, GL.ZERO, GL.ONE, GL.ZERO],
  capability: GL.BLEND,
  traits: ['target'],
};
/** The state that `color-mask` sets. */
export const COLOR_MASK: StateKind = {
  key: 'color-mask',
  call: 'colorMask',
  initial: [1, 1, 1, 1],
  traits: ['target', 'clear'],
};

interface Known {
  kind: StateKind;
  args: number[];
  isInitial: boolean;
  wantedIn: number;
}

/** Brings GL's fixed-function state to a list of values, and all the rest back to its default. */
export class FixedState {
  /** The list that it was given last. */
  applied = NO_STATE;
  private readonly known: Known[] = [];
  private readonly enabled: number[] = [];
  private round = 0;

  constructor(private readonly device: Device) {}

  forget(): void {
    this.apply(NO_STATE, 0, 0, true);
    for (const state of this.known) {
      state.args.fill(NaN);
      state.isInitial = false;
    }
  }

  /** Clears and copies heed only the scissor and the masks, so for them the rest is left as it is. */
  apply(values: readonly StateValue[], width: number, height: number, forDraw = false): void {
    const { device, known, enabled } = this;
    const { cause } = device;
    const round = ++this.round;
    this.applied = values;
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      const { capability } = value.kind;
      value.fit?.(width, height);
      device.cause = value.cause ?? cause;
      if (capability && !enabled.includes(capability)) this.enable(capability);
      const state = this.stateOf(value.kind);
      this.set(state, value.args);
      state.wantedIn = round;
      state.isInitial = false;
    }
    device.cause = cause;
    for (let i = enabled.length; i--;) {
      if (
        (forDraw ? enabled[i] !== GL.RASTERIZER_DISCARD : enabled[i] === GL.SCISSOR_TEST) &&
        !wants(values, enabled[i])
      )
        this.disable(enabled[i]);
    }
    for (let i = 0; i < known.length; i++) {
      const state = known[i];
      const { capability, initial } = state.kind;
      // State behind a disabled capability has no effect, and is often wanted again as it is.
      if (state.wantedIn === round || state.isInitial || state.kind === VIEWPORT) continue;
      if (capability && !(forDraw && enabled.includes(capability))) continue;
      this.set(state, initial);
      state.isInitial = true;
    }
  }

  /** Discarding belongs to a whole pass, so it outlasts the values of each draw. */
  discard(on: boolean): void {
    if (on === this.enabled.includes(GL.RASTERIZER_DISCARD)) return;
    if (on) this.enable(GL.RASTERIZER_DISCARD);
    else this.disable(GL.RASTERIZER_DISCARD);
  }

  private enable(capability: number): void {
    this.enabled.push(capability);
    this.device.gl.enable(capability);
  }

  private disable(capability: number): void {
    const { enabled } = this;
    enabled[enabled.indexOf(capability)] = enabled[enabled.length - 1];
    enabled.pop();
    this.device.gl.disable(capability);
  }

  private stateOf(kind: StateKind): Known {
    for (let i = 0; i < this.known.length; i++)
      if (this.known[i].kind === kind) return this.known[i];
    const state = { kind, args: [...kind.initial], isInitial: true, wantedIn: 0 };
    this.known.push(state);
    return state;
  }

  private set(state: Known, args: readonly number[]): void {
    let changed = false;
    for (let i = 0; i < args.length; i++)
      changed = state.args[i] !== (state.args[i] = args[i]) || changed;
    if (!changed) return;
    const { gl } = this.device;
    Reflect.apply(gl[state.kind.call!] as () => void, gl, args);
  }
}

function wants(values: readonly StateValue[], capability: number): boolean {
  for (let i = 0; i < values.length; i++) if (values[i].kind.capability === capability) return true;
  return false;
}
