import { Mistake, type Resource, type SceneNode } from '../../../src/index.js';
import type { CameraInScope, Lens, Size, Viewpoint } from '../space/index.js';

/**
 * What both cameras share. Gestures come in CSS pixels from the middle of a viewport, y down, and
 * set the tag's properties as a script would.
 */
export abstract class Camera<Values = unknown> implements CameraInScope, Resource {
  abstract readonly isFlat: boolean;
  inGesture = false;
  shownIn: Viewpoint | undefined = undefined;
  /** What gestures have replaced, by property. */
  private home: Partial<Values> = {};
  /** What the present gesture has replaced. */
  private before: Partial<Values> = {};
  private isSteering = false;

  constructor(readonly node: SceneNode<Values>) {}

  abstract aim(lens: Lens): void;
  /** Moves the picture by this much. */
  abstract pan(right: number, down: number, size: Size): void;
  /** Enlarges the picture, and keeps what is at `x`, `y` there. */
  abstract zoom(factor: number, x: number, y: number, size: Size): void;
  /** Says why the values do not go together, if they do not. */
  protected abstract conflict(): string | false;

  /** What a plain drag does. */
  drag(right: number, down: number, size: Size): void {
    this.pan(right, down, size);
  }

  changed(key: string): void {
    if (!this.isSteering) {
      delete this.home[key as keyof Values];
      delete this.before[key as keyof Values];
    }
    const conflict = this.conflict();
    this.node.setMistake('view', conflict ? new Mistake('bad-value', conflict) : undefined);
  }

  protected steer(values: Partial<Values>): void {
    const { node } = this;
    for (const key in values) {
      this.home[key] ??= node.values[key];
      this.before[key] ??= node.values[key];
    }
    this.isSteering = this.inGesture = true;
    node.assign(values);
    this.isSteering = false;
  }

  /** Goes back to where the markup or a script last put it. */
  reset(): void {
    this.steer(this.home);
    this.endGesture();
  }

  /** Takes back the present gesture, and fires no `change`. */
  cancelGesture(): void {
    if (!this.inGesture) return;
    this.steer(this.before);
    this.comeToRest();
  }

  endGesture(): void {
    if (!this.inGesture) return;
    this.comeToRest();
    this.node.element.dispatchEvent(new Event('change', { bubbles: true }));
  }

  private comeToRest(): void {
    this.inGesture = false;
    this.before = {};
    // Shapes that cut corners while the view moves get a frame to be exact in.
    this.node.markChanged();
  }
}

/** As much of `factor` as keeps `value * factor` within bounds. A value outside them may only come nearer. */
export const limited = (factor: number, value: number, least: number, most: number): number =>
  Math.min(Math.max(factor, Math.min(1, least / value)), Math.max(1, most / value));
