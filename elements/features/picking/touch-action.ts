/* eslint-disable local/browser-support -- Safari on a Mac has no touch events, and never calls these */
import { CLICK_SLOP, tagStyle } from '../../../src/index.js';

/**
 * Gives `touch-action` its meaning on pickable tags. The browser sees only the canvas under a finger,
 * so the moves that the tag forbids it to act on are cancelled.
 */
export class TouchAction {
  /** The values of the tags under the fingers, and of their scopes. Each must allow a gesture. */
  private values: string[] = [];
  private start = { x: 0, y: 0 };
  /** As in the browser, the first direction decides for the whole gesture. */
  private direction?: string;

  constructor(private readonly canvas: HTMLElement) {}

  /** The browser looks for such a listener before a finger lands. It delays scrolling, so only pickable scenes have one. */
  listen(): void {
    this.canvas.addEventListener('touchmove', this, { passive: false });
  }

  press({ isPrimary, clientX: x, clientY: y }: PointerEvent, tag?: Element): void {
    if (isPrimary) [this.values, this.start, this.direction] = [[], { x, y }, undefined];
    for (let at: Element | null = tag ?? null; at && at !== this.canvas; at = at.parentElement)
      this.values.push(tagStyle(this.canvas, at).touchAction);
  }

  handleEvent(event: TouchEvent): void {
    const { touches } = event;
    const gesture = touches.length > 1 ? 'pinch-zoom' : this.directionOf(touches[0]);
    if (!gesture || !event.cancelable) return;
    const allowed = new RegExp(`^$|auto|manipulation|${gesture}`);
    if (!this.values.every((value) => allowed.test(value))) event.preventDefault();
  }

  /** The keywords that allow this pan. They name the way that the page scrolls, against the finger's. */
  private directionOf({ clientX, clientY }: Touch): string | undefined {
    const right = clientX - this.start.x;
    const down = clientY - this.start.y;
    if (Math.hypot(right, down) < CLICK_SLOP) return this.direction;
    return (this.direction ??=
      Math.abs(right) > Math.abs(down)
        ? `pan-x|pan-${right > 0 ? 'left' : 'right'}`
        : `pan-y|pan-${down > 0 ? 'up' : 'down'}`);
  }
}
