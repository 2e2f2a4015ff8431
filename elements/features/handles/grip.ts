import { pictureMapping } from '../../../src/index.js';
import type { Place, Push } from './guides.js';
import type { Handle } from './handle.js';
import { distance, moved, type Point } from './points.js';
import type { Projection } from './projection.js';

/** Half the 44 CSS pixels that a finger needs. */
const LEAST_REACH = 22;
const SHIFT_STEPS = 10;
const PUSHES: Record<string, Push | undefined> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  PageUp: [0, 0, 1],
  PageDown: [0, 0, -1],
};

interface Drag {
  pointerId: number;
  /** A pointer that a script has made up cannot be. */
  isCaptured: boolean;
  /** From the pointer to the middle of the handle, which so does not jump as it is taken. */
  offset: Point;
  start: Point;
  /** What Escape brings back. */
  before: Place | undefined;
}

/**
 * The unseen element over a drawn handle. Being real, it gets focus, a cursor, `touch-action` and a
 * place in the accessibility tree from the browser.
 */
export class Grip {
  readonly element: HTMLElement;
  private drag: Drag | undefined = undefined;
  private shown = '';

  constructor(
    private readonly canvas: HTMLElement,
    readonly handle: Handle,
    public view: Projection,
  ) {
    const element = (this.element = canvas.ownerDocument.createElement('div'));
    element.setAttribute('role', 'slider');
    element.setAttribute('part', 'handle');
    element.tabIndex = 0;
    element.onpointermove = (event) => this.onMove(event);
    element.onpointerup = element.onpointercancel = (event) => this.onLift(event);
    element.addEventListener('lostpointercapture', (event) => this.onLift(event));
    element.onkeydown = (event) => this.onKey(event);
    element.onblur = () => element.classList.remove('pointed');
  }

  private get point(): Point {
    return this.handle.place.point;
  }

  /** A move of the canvas in the page takes the pointer away, and tells only the document. */
  private get isHeld(): boolean {
    const { drag, element } = this;
    return !!drag && (!drag.isCaptured || element.hasPointerCapture(drag.pointerId));
  }

  private get reach(): number {
    return Math.max(this.handle.node.values.radius, LEAST_REACH);
  }

  /** Follows the handle as it was drawn. One that is out of view waits at the edge, for the keyboard. */
  update(): void {
    const { element, view, point, reach, handle } = this;
    const { radius, ariaLabel } = handle.node.values;
    const pixel = view.toPixels(point);
    const [across, down] = view.toCanvas(view.confined(pixel)).map((share) => share * 100 || 0);
    const isInView = view.shows(point);
    const state = [point, across, down, isInView, radius, ariaLabel, handle.node.id].join();
    if (this.shown === (this.shown = state)) return;
    const { style } = element;
    style.left = `${across}%`;
    style.top = `${down}%`;
    style.pointerEvents = isInView ? '' : 'none';
    style.setProperty('--reach', `${reach}px`);
    style.setProperty('--radius', `${radius}px`);
    // In a template, an id has the number of its copy after an @.
    element.setAttribute('aria-label', ariaLabel || handle.node.id.split('@')[0] || 'Point');
    element.setAttribute('aria-valuenow', `${point[0]}`);
    element.setAttribute('aria-valuetext', this.spoken());
  }

  /** With the decimals that tell one pixel from the next, and no more to listen to. */
  private spoken(): string {
    const { view, point } = this;
    const pixels = Math.max(
      ...[
        [1, 0],
        [0, 1],
      ].map((axis) => Math.hypot(...view.rate(point, axis))),
    );
    const digits = Math.min(Math.max(Math.ceil(Math.log10(pixels) - 1e-6) || 0, 0), 20);
    return point
      .map((at, axis) => (this.handle.bounds.step(axis) ? +at.toPrecision(6) : +at.toFixed(digits)))
      .join(', ');
  }

  /** How many pixels a press is from its middle. It is infinite if that press cannot take it. */
  distanceTo(shares: Point): number {
    const { view, point } = this;
    if (this.isHeld || !view.shows(point)) return Infinity;
    return distance(view.fromCanvas(shares), view.toPixels(point));
  }

  isWithinReach(shares: Point): boolean {
    return this.distanceTo(shares) <= this.reach + 1;
  }

  take({ pointerId, isTrusted }: PointerEvent, shares: Point): void {
    const { element, view, point } = this;
    const offset = moved(view.toPixels(point), view.fromCanvas(shares), -1);
    this.drag = {
      pointerId,
      isCaptured: isTrusted,
      offset,
      start: point,
      before: this.handle.dragged,
    };
    if (isTrusted) element.setPointerCapture(pointerId);
    element.classList.add('held', 'pointed');
    // eslint-disable-next-line local/browser-support -- Without it, what is under a finger is in view anyway.
    element.focus({ preventScroll: true });
  }

  private onMove(event: PointerEvent): void {
    const { drag, view, handle } = this;
    if (drag?.pointerId !== event.pointerId) return;
    if (!this.isHeld) return this.letGo();
    const pointer = view.fromCanvas(pictureMapping(this.canvas)(event));
    const { place } = handle;
    this.tryMove(handle.guide.toward(place, view.confined(moved(pointer, drag.offset, 1)), view));
  }

  private onLift({ pointerId }: PointerEvent): void {
    if (this.drag?.pointerId === pointerId) this.letGo();
  }

  letGo(): void {
    const { drag } = this;
    this.drag = undefined;
    this.element.classList.remove('held');
    if (drag && distance(drag.start, this.point)) this.fire('change');
  }

  private onKey(event: KeyboardEvent): void {
    const { drag, handle } = this;
    const { key } = event;
    const push = PUSHES[key];
    // With these, the keys are the browser's.
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Escape' && drag) {
      this.move(drag.before);
      this.letGo();
    } else if (push || key === 'Home') {
      this.element.classList.remove('pointed');
      const { place } = handle;
      const times = event.shiftKey ? SHIFT_STEPS : 1;
      if (push) this.push(push, times);
      else this.move();
      if (!drag && distance(place.point, this.point)) this.fire('change');
    } else return;
    event.preventDefault();
    // A deck of slides would turn its page.
    event.stopPropagation();
  }

  /** Takes as many of the steps as are allowed. */
  private push([right, down, away]: Push, times: number): void {
    const { view, handle } = this;
    const { place } = handle;
    for (let n = times; n > 0; n--)
      if (this.tryMove(handle.guide.pushed(place, [right * n, down * n, away * n], view))) return;
  }

  /** Refuses a move that would take it out of bounds, or out of sight where nobody could bring it back. */
  private tryMove(wanted: Place): boolean {
    const { view, handle, point: from } = this;
    const { bounds } = handle;
    if (!wanted.point.every(Number.isFinite) || Number.isNaN(wanted.share)) return false;
    const place = handle.guide.settle(wanted);
    if (view.shows(from) && !view.shows(place.point)) return false;
    if (bounds.holds(from) && !bounds.holds(place.point)) return false;
    this.move(place);
    return true;
  }

  private move(place?: Place): void {
    const from = this.point;
    if (place && !distance(from, place.point)) return;
    this.handle.moveTo(place);
    if (distance(from, this.point)) this.fire('input');
  }

  private fire(type: 'input' | 'change'): void {
    const event = new Event(type, { bubbles: true, composed: type === 'input' });
    this.handle.node.element.dispatchEvent(event);
  }
}
