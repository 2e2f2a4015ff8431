import { CLICK_SLOP, isOnPicture, pictureBoxOf } from '../canvas/picture-box.js';
import type { Hit } from './id-pass.js';
import type { Answer, Picker } from './picker.js';

const CLICKS = ['click', 'dblclick', 'auxclick'];
export const EVENT_TYPES = [
  ...CLICKS,
  'contextmenu',
  'pointerleave',
  'pointercancel',
  ...['down', 'move', 'up'].flatMap((action) => [`pointer${action}`, `mouse${action}`]),
];

/** One event whose turn has not come. A move is only looked up once it has, and may be replaced until then. */
interface Turn {
  event: MouseEvent;
  answer: Answer | undefined;
  /** The scene has changed under a resting pointer, which only crosses borders. */
  rests?: boolean;
}

interface PointerState {
  /** Its latest event, and what it is over. */
  event: MouseEvent;
  hit: Hit | null;
}

const idOf = (event: MouseEvent): number => (event as PointerEvent).pointerId;
const isMove = ({ type }: Event): boolean => type.endsWith('move');

/** Hears the canvas's pointer events, and fires them again, in order, on the command under the pointer. */
export class PointerEvents {
  private readonly turns: Turn[] = [];
  private readonly pointers = new Map<number, PointerState>();
  private readonly copies = new WeakSet<Event>();
  private press?: { x: number; y: number; pans: boolean };
  /** A look may draw. If that frame fails, as on a lost context, it must not bring on the next look. */
  private isLookingAgain = false;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly picker: Picker,
  ) {
    // The event comes before its frame, and the microtask after it.
    canvas.addEventListener('frame', () => {
      if (this.pointers.size && !this.isLookingAgain) queueMicrotask(() => this.lookAgain());
    });
  }

  hear(event: MouseEvent): void {
    const { picker, canvas, turns, press } = this;
    if (this.copies.has(event) || !isOnPicture(event, canvas)) return;
    if (!picker.isActive() && !this.pointers.size) return;
    const { type, clientX: x, clientY: y } = event;
    const isClick = CLICKS.includes(type);
    if (type === 'pointerdown') this.press = { x, y, pans: false };
    else if (press && (event.buttons || type === 'pointerup') && picker.inGesture)
      press.pans ||= Math.hypot(x - press.x, y - press.y) >= CLICK_SLOP;
    // The click that ends a pan is the canvas's own.
    if (isClick && press?.pans) return void (this.press = undefined);

    const isTouch = (event as PointerEvent).pointerType === 'touch';
    const isPanning = (type.endsWith('up') && press?.pans) || (isTouch && picker.inGesture);
    const turn: Turn = { event, answer: undefined };
    if (isMove(event)) {
      const waiting = turns.map((each) => each.event.type).lastIndexOf(type);
      const isReplaced = (each: Turn) => isMove(each.event) && each.answer === undefined;
      if (
        waiting > 0 &&
        idOf(turns[waiting].event) === idOf(event) &&
        turns.slice(waiting).every(isReplaced)
      )
        turns.splice(waiting, 1);
    } else if (/leave|cancel/.test(type)) turn.answer = null;
    else if (!isClick && isPanning) turn.answer = this.pointers.get(idOf(event))?.hit ?? null;
    else turn.answer = this.lookUp(event);

    const isFirst = turns.push(turn) === 1;
    if (isFirst) this.serve(event);
    if (isClick && turns.includes(turn)) {
      // A click happens once, so its copy takes its place, on the canvas if nothing is hit.
      event.stopImmediatePropagation();
      event.preventDefault();
    }
  }

  private lookUp({ clientX, clientY }: MouseEvent): Answer {
    const { left, top, width, height } = pictureBoxOf(this.canvas).getBoundingClientRect();
    return this.picker.at((clientX - left) / width, (clientY - top) / height);
  }

  private lookAgain(): void {
    if (!this.canvas.isConnected) this.pointers.clear();
    if (this.turns.length || this.picker.isCurrent()) return;
    for (const { event } of this.pointers.values())
      this.turns.push({ event, answer: undefined, rests: true });
    this.serve();
  }

  /** Fires the events that have their answers. `live` is the one that the browser is dispatching now. */
  private serve(live?: MouseEvent): void {
    const { turns } = this;
    while (turns.length) {
      const [turn] = turns;
      if (turn.answer === undefined && !this.picker.inGesture) {
        this.isLookingAgain = !!turn.rests;
        turn.answer = this.lookUp(turn.event);
        this.isLookingAgain = false;
      }
      const { answer } = turn;
      if (answer instanceof Promise) {
        return void answer.then((hit) => {
          turn.answer = hit;
          this.serve();
        });
      }
      const state = this.pointers.get(idOf(turn.event));
      if (answer !== undefined) this.deliver(turn, answer, turn.event === live);
      // Where the pointer is, is looked up when the gesture ends.
      else if (state) state.event = turn.event;
      turns.shift();
    }
  }

  private deliver({ event, rests }: Turn, hit: Hit | null, isLive: boolean): void {
    const { type } = event;
    const isClick = CLICKS.includes(type);
    const state = this.pointers.get(idOf(event));
    if (type === 'pointercancel' && state?.hit) this.fire(type, event, state.hit);
    if (type.startsWith('pointer')) this.cross(event, hit);
    if (rests || !(hit || (isClick && !isLive))) return;
    const copy = this.fire(type, event, hit ?? { element: this.canvas });
    if (isLive && (isClick || copy.defaultPrevented)) event.preventDefault();
    if (isLive && (isClick || copy.stopped)) event.stopImmediatePropagation();
    // A finger that lifts is over nothing.
    if (type === 'pointerup' && (event as PointerEvent).pointerType === 'touch')
      this.cross(event, null);
  }

  /** Fires what the DOM does when a pointer goes from one element to another. */
  private cross(event: MouseEvent, to: Hit | null): void {
    const { pointerId, pointerType } = event as PointerEvent;
    const from = this.pointers.get(pointerId)?.hit ?? null;
    const isGone = /leave|cancel/.test(event.type) || (!to && pointerType === 'touch');
    if (isGone) this.pointers.delete(pointerId);
    else this.pointers.set(pointerId, { event, hit: to });
    const same =
      from && to && Object.entries(to).every(([key, value]) => from[key as keyof Hit] === value);
    if (same || from === to) return;

    // Each instance is entered and left as an element would be; the scopes round it only once.
    const borders = (hit: Hit, other: Hit | null): Element[] => {
      const elements = [hit.element];
      for (
        let scope = hit.element.parentElement;
        scope && scope !== this.canvas && !scope.contains(other?.element ?? null);
        scope = scope.parentElement
      )
        elements.push(scope);
      return elements;
    };
    const families = pointerType === 'touch' ? ['pointer'] : ['pointer', 'mouse'];
    for (const family of families) {
      if (from) {
        this.fire(`${family}out`, event, from, to);
        for (const element of borders(from, to))
          this.fire(`${family}leave`, event, { ...from, element }, to);
      }
      if (!to) continue;
      this.fire(`${family}over`, event, to, from);
      for (const element of borders(to, from).reverse())
        this.fire(`${family}enter`, event, { ...to, element }, from);
    }
  }

  private fire(
    type: string,
    source: MouseEvent,
    { element, ...details }: { element: Element },
    related?: Hit | null,
  ): { defaultPrevented: boolean; stopped: boolean } {
    const bubbles = !/enter|leave/.test(type);
    const init: Record<string, unknown> = {};
    for (const key in source) init[key] = source[key as keyof MouseEvent];
    Object.assign(init, { bubbles, cancelable: bubbles, composed: bubbles });
    if (related !== undefined) init.relatedTarget = related?.element ?? this.canvas;
    const isPointer = source instanceof PointerEvent && !type.startsWith('mouse');
    const copy = new (isPointer ? PointerEvent : MouseEvent)(type, init);
    this.copies.add(Object.assign(copy, details));
    let stopped = true;
    const arrive = (event: Event) => void (stopped &&= event !== copy);
    this.canvas.addEventListener(type, arrive);
    element.dispatchEvent(copy);
    this.canvas.removeEventListener(type, arrive);
    return { defaultPrevented: copy.defaultPrevented, stopped };
  }
}
