import {
  CLICK_SLOP,
  isOnPicture,
  LayoutWatch,
  pictureBoxOf,
  pictureMapping,
  tagStyle,
} from '../../../src/index.js';
import { type Hit, nodesOfHits } from './id-pass.js';
import type { Answer, Picker } from './picker.js';
import type { TouchAction } from './touch-action.js';

const CLICKS = ['click', 'dblclick', 'auxclick'];
export const EVENT_TYPES = [
  ...CLICKS,
  'contextmenu',
  'pointerover',
  'pointerleave',
  'pointercancel',
  ...['down', 'move', 'up'].flatMap((action) => [`pointer${action}`, `mouse${action}`]),
];

/** A move that waits for its ids. It is only looked up in its turn, and may be replaced until then. */
interface Move {
  event: MouseEvent;
  answer?: Answer;
  /** The scene or the canvas has moved under a resting pointer, which only crosses borders. */
  rests?: boolean;
}

interface PointerState {
  /** Its latest event, and what it is over. */
  event: MouseEvent;
  hit: Hit | null;
}

const idOf = (event: MouseEvent): number => (event as PointerEvent).pointerId;
const isTouch = (event: MouseEvent): boolean => (event as PointerEvent).pointerType === 'touch';

const isSame = (a?: Hit | null, b?: Hit | null): boolean =>
  a && b
    ? a.instance === b.instance &&
      nodesOfHits.get(a) === nodesOfHits.get(b) &&
      a.element === b.element
    : !a === !b;

/** Hears the canvas's pointer events, and fires them again, in order, on the command under the pointer. */
export class PointerEvents {
  private readonly moves: Move[] = [];
  private readonly pointers = new Map<number, PointerState>();
  private readonly copies = new WeakSet<Event>();
  private press?: { x: number; y: number; pans: boolean };
  /** A look may draw. If that frame fails, as on a lost context, it must not bring on the next look. */
  private isLookingAgain = false;
  /** The scene moved while an answer was on its way, so that answer is out of date. */
  private owesLook = false;
  /** Where on the picture each event was last looked up. */
  private readonly places = new WeakMap<MouseEvent, string>();
  private readonly watch: LayoutWatch;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly picker: Picker,
    private readonly touchAction: TouchAction,
    /** Hears what a pointer is over or, once a finger has lifted, what it was over. */
    private readonly onPoint: (hit: Hit | null) => void,
  ) {
    this.watch = new LayoutWatch(canvas, () => {
      this.lookAgain(this.hasCanvasMoved());
      this.showCursor();
      return this.pointers.size > 0;
    });
    // The event comes before its frame, and the microtask after it.
    canvas.addEventListener('frame', () => {
      if (!this.pointers.size || this.isLookingAgain) return;
      // A look for something else may renew the ids first, and tells the pointers nothing.
      const { renewals } = picker;
      queueMicrotask(() => this.lookAgain(picker.renewals > renewals || !picker.isCurrent()));
    });
  }

  hear(event: MouseEvent): void {
    const { picker, canvas, press } = this;
    if (this.copies.has(event)) return;
    if (!isOnPicture(event, canvas)) return this.hearOverlay(event);
    if (!picker.isActive() && !this.pointers.size) return;
    const { type, clientX: x, clientY: y } = event;
    const isClick = CLICKS.includes(type);
    if (type === 'pointerdown') this.press = { x, y, pans: false };
    else if (press && (event.buttons || type === 'pointerup') && picker.inGesture)
      press.pans ||= Math.hypot(x - press.x, y - press.y) >= CLICK_SLOP;
    // The click that ends a pan is the canvas's own.
    if (isClick && press?.pans) return void (this.press = undefined);

    // Only this tells of a canvas that has come under a resting pointer.
    if (type === 'pointerover') return void (isTouch(event) || this.queue({ event, rests: true }));
    if (type.endsWith('move')) return this.queue({ event });

    // Any other event waits for the GPU, so that its listeners are in time to prevent its default.
    this.serve(undefined, true);
    const isPanning = (type.endsWith('up') && press?.pans) || (isTouch(event) && picker.inGesture);
    let hit: Hit | null = null;
    if (!/leave|cancel/.test(type)) {
      if (isPanning && !isClick) hit = this.pointers.get(idOf(event))?.hit ?? null;
      else hit = this.lookUp(event, true) as Hit | null;
    }
    this.deliver({ event }, hit, true);
    if (type === 'pointerdown' && isTouch(event))
      this.touchAction.press(event as PointerEvent, hit?.element);
  }

  /** A pointer that goes onto something over the picture, such as a handle, has left the tags beneath. */
  private hearOverlay(event: MouseEvent): void {
    if (event.type !== 'pointermove' || !event.isTrusted) return;
    this.serve(undefined, true);
    if (this.pointers.has(idOf(event)))
      this.deliver({ event: new PointerEvent('pointerleave', event) }, null, false);
  }

  /** Takes up a pointer that came to rest before there was anything to pick, from its last event. */
  takeUp(event: PointerEvent): void {
    if (this.pointers.size || this.moves.length || isTouch(event)) return;
    if (!/leave|cancel/.test(event.type)) this.queue({ event, rests: true });
  }

  private queue(move: Move): void {
    const { moves } = this;
    const { event } = move;
    const replaced = moves.findIndex(
      (each) =>
        each.answer === undefined &&
        each.event.type === event.type &&
        idOf(each.event) === idOf(event),
    );
    if (replaced >= 0) moves.splice(replaced, 1);
    if (moves.push(move) === 1) this.serve(event);
  }

  private lookUp(event: MouseEvent, waits: boolean): Answer {
    const place = pictureMapping(this.canvas)(event);
    this.places.set(event, String(place));
    return this.picker.at(...place, waits);
  }

  private hasCanvasMoved(): boolean {
    const toPicture = pictureMapping(this.canvas);
    return [...this.pointers.values()].some(
      ({ event }) => this.places.get(event) !== String(toPicture(event)),
    );
  }

  private lookAgain(isNeeded: boolean): void {
    if (!this.canvas.isConnected) this.pointers.clear();
    if (!isNeeded) return;
    this.owesLook = this.moves.length > 0;
    if (this.owesLook) return;
    for (const { event } of this.pointers.values()) this.moves.push({ event, rests: true });
    this.serve();
  }

  /** Fires the moves that have their answers or, with `waits`, all. The browser is dispatching `live` now. */
  private serve(live?: MouseEvent, waits = false): void {
    const { moves } = this;
    while (moves.length) {
      const [move] = moves;
      if (waits && move.answer instanceof Promise) move.answer = undefined;
      if (move.answer === undefined && !this.picker.inGesture) {
        this.isLookingAgain = !!move.rests;
        move.answer = this.lookUp(move.event, waits);
        this.isLookingAgain = false;
      }
      const { answer, event } = move;
      if (answer instanceof Promise) {
        return void answer.then((hit) => {
          if (moves[0] !== move) return;
          move.answer = hit;
          this.serve();
        });
      }
      moves.shift();
      const state = this.pointers.get(idOf(event));
      if (answer !== undefined) this.deliver(move, answer, event === live);
      // Where the pointer is, is looked up when the gesture ends.
      else if (state) state.event = event;
    }
    if (this.owesLook && !waits) this.lookAgain(true);
  }

  private deliver({ event, rests }: Move, hit: Hit | null, isLive: boolean): void {
    const { type } = event;
    const state = this.pointers.get(idOf(event));
    if (type === 'pointercancel' && state?.hit) this.fire(type, event, state.hit);
    if (type.startsWith('pointer')) {
      this.cross(event, hit);
      // A pointer that rests on nothing must not take away what a finger or a key has chosen.
      const isNews = rests ? !isSame(hit, state?.hit) : type !== 'pointerleave' || !isTouch(event);
      if (isNews) this.onPoint(hit);
    }
    if (hit && !rests) {
      const copy = this.fire(type, event, hit);
      // A click happens once, so its copy takes its place.
      const isClick = CLICKS.includes(type);
      if (isLive && (isClick || copy.defaultPrevented)) event.preventDefault();
      if (isLive && (isClick || copy.stopped)) event.stopImmediatePropagation();
      // A finger that lifts is over nothing.
      if (type === 'pointerup' && isTouch(event)) this.cross(event, null);
    }
    this.showCursor();
    if (this.pointers.size) this.watch.start();
  }

  /** The browser sees only the picture under the pointer, so that takes the cursor of the tag. */
  private showCursor(): void {
    const { canvas } = this;
    const hovered = [...this.pointers.values()].find(({ event, hit }) => hit && !isTouch(event));
    const cursor = hovered ? tagStyle(canvas, hovered.hit!.element).cursor : '';
    // An inherited one is left to the canvas, whose own changes as it is pressed.
    const isOwn = cursor && cursor !== getComputedStyle(canvas).cursor;
    pictureBoxOf(canvas).style.cursor = isOwn ? cursor : '';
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
    { element, ...details }: Hit,
    related?: Hit | null,
  ): { defaultPrevented: boolean; stopped: boolean } {
    const bubbles = !/enter|leave/.test(type);
    const init: Record<string, unknown> = {};
    for (const key in source) init[key] = source[key as keyof MouseEvent];
    Object.assign(init, { bubbles, cancelable: bubbles, composed: bubbles });
    if (related !== undefined) init.relatedTarget = related?.element ?? this.canvas;
    const isPointer = 'pointerId' in source && !type.startsWith('mouse');
    const copy = new (isPointer ? PointerEvent : MouseEvent)(type, init);
    // A tag has no box to count from, so these count from the canvas, as the browser's event does.
    for (const key of ['offsetX', 'offsetY'])
      Object.defineProperty(copy, key, { value: init[key] });
    this.copies.add(Object.assign(copy, details));
    let stopped = true;
    const arrive = (event: Event) => void (stopped &&= event !== copy);
    this.canvas.addEventListener(type, arrive);
    element.dispatchEvent(copy);
    this.canvas.removeEventListener(type, arrive);
    return { defaultPrevented: copy.defaultPrevented, stopped };
  }
}
