import {
  CLICK_SLOP,
  isOnPicture,
  parentOf,
  pictureMapping,
  type Scene,
  setStyles,
} from '../../../src/index.js';
import { type ControlledCamera, type Place, placeOf } from '../cameras/index.js';

/** A wheel or a key has no end of its own, so its gesture ends after this many quiet milliseconds. */
const QUIET = 150;
/** Browsers have begun to scroll by the time that a finger has moved this many CSS pixels. */
const SCROLL_SLOP = 24;
/** Wheel pixels that double the zoom, and the most that one event counts for. */
const WHEEL_DOUBLING = 300;
/** A pinch comes as a wheel with Ctrl, in far smaller steps. */
const [PINCH_GAIN, LARGEST_PINCH] = [4, 30];
const [KEY_STEP, KEY_ZOOM] = [40, 1.25];
const ARROWS: Record<string, number[] | undefined> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Record<string, number | undefined> = { '+': 1, '=': 1, '-': -1, _: -1 };

/** Whether a wheel over the element could scroll anything. A frame's parent always might. */
function canScroll(element: Element): boolean {
  const { scrollingElement: root, defaultView: view } = element.ownerDocument;
  if (view?.parent !== view || (root && root.scrollHeight > root.clientHeight)) return true;
  for (let at: Element | undefined = element; at; at = parentOf(at)) {
    if (at.scrollHeight > at.clientHeight && /auto|scroll/.test(getComputedStyle(at).overflowY))
      return true;
  }
  return false;
}

/** Turns the pointer, wheel and key events of one canvas into moves of its cameras. */
export class Gestures {
  private readonly canvas: HTMLElement;
  private readonly listening = new AbortController();
  private readonly addedTabIndex: boolean;
  /** The last event of each pressed pointer. */
  private readonly pointers = new Map<number, PointerEvent>();
  /** The cameras that the pressed pointers steer, and all that have moved in this gesture. */
  private held: ControlledCamera[] = [];
  private readonly moved = new Set<ControlledCamera>();
  private pans = false;
  private dragged = false;
  /** The browser may yet take the pressed finger, to scroll the page with. */
  private mayScroll = false;
  /** The reader has chosen this canvas, so the wheel and one finger are its own and not the page's. */
  private engaged = false;
  private styledAs: boolean | undefined = undefined;
  private greedy = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly scene: Scene,
    private readonly cameras: Map<unknown, ControlledCamera>,
  ) {
    const canvas = (this.canvas = scene.root.element as HTMLElement);
    this.addedTabIndex = !canvas.hasAttribute('tabindex');
    if (this.addedTabIndex) canvas.tabIndex = 0;

    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => unknown,
      capture = false,
    ) =>
      canvas.addEventListener(type, (event) => isOnPicture(event, canvas) && listener(event), {
        signal: this.listening.signal,
        passive: false,
        capture,
      });
    on('pointerdown', (event) => this.onPress(event));
    on('pointermove', (event) => this.onMove(event));
    on('pointerup', (event) => this.onLift(event));
    on('pointercancel', (event) => this.onCancel(event));
    on('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.engage(false));
    // The middle button would start the browser's own scrolling.
    on('mousedown', (event) => event.button === 1 && this.pointers.size && event.preventDefault());
    on('wheel', (event) => this.onWheel(event));
    on('keydown', (event) => this.onKey(event));
    on('focus', () => this.engage(true));
    on('blur', () => this.engage(false));
    on(
      'contextmenu',
      (event) => this.under(event).some(({ isFlat }) => !isFlat) && event.preventDefault(),
    );
    on(
      'click',
      (event) => this.dragged && event.isTrusted && event.stopImmediatePropagation(),
      true,
    );
  }

  stop(): void {
    const { canvas } = this;
    this.listening.abort();
    setStyles(canvas.shadowRoot!, 'gestures');
    if (this.addedTabIndex) canvas.removeAttribute('tabindex');
    this.endSoon();
  }

  private engage(engaged: boolean): void {
    this.engaged = engaged;
    this.restyle();
  }

  private readonly noteGreed = ({ node }: ControlledCamera): void => {
    this.greedy ||= node.values.controls === 'greedy';
  };

  /** A browser decides between scrolling and us as a finger lands, so the style must be there before. */
  restyle(): void {
    this.greedy = false;
    this.cameras.forEach(this.noteGreed);
    const takesAll = this.engaged || this.greedy;
    if (takesAll === this.styledAs) return;
    this.styledAs = takesAll;
    setStyles(
      this.canvas.shadowRoot!,
      'gestures',
      `:host{touch-action:${takesAll ? 'none' : 'pan-y'};cursor:grab}:host(:active){cursor:grabbing}.box{-webkit-user-select:none;user-select:none}`,
    );
  }

  /** Each camera once, with any edits that are waiting applied. */
  private all(): ControlledCamera[] {
    this.scene.applyEdits();
    return [...new Set(this.cameras.values())];
  }

  /** The cameras with the smallest viewport under the pointer, so that an inset wins over its ground. */
  private under(event: MouseEvent): ControlledCamera[] {
    const point = pictureMapping(this.canvas)(event);
    const cameras = this.all();
    const areas = cameras.map((camera) => {
      const { x, y, width, height } = placeOf(camera, this.scene, point);
      return Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2 ? width * height : Infinity;
    });
    const least = Math.min(...areas, Number.MAX_VALUE);
    return cameras.filter((_, i) => areas[i] === least);
  }

  private steer(
    cameras: ControlledCamera[],
    point: number[] | undefined,
    move: (camera: ControlledCamera, place: Place) => void,
  ): void {
    for (const camera of cameras) {
      this.moved.add(camera);
      move(camera, placeOf(camera, this.scene, point));
    }
  }

  private end(): void {
    clearTimeout(this.timer);
    if (this.pointers.size && !this.listening.signal.aborted) return;
    for (const camera of this.moved) camera.endGesture();
    this.moved.clear();
  }

  private endSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), QUIET);
  }

  private onPress(event: PointerEvent): void {
    const { pointers } = this;
    // A first pointer means that any others were lifted where we could not hear it.
    if (event.isPrimary) pointers.clear();
    if (!pointers.size) {
      this.dragged = false;
      this.mayScroll = event.pointerType === 'touch' && !this.engaged && !this.greedy;
      this.held = event.defaultPrevented ? [] : this.under(event);
      this.pans = event.button > 0 || event.shiftKey || event.ctrlKey || event.metaKey;
    }
    if (!this.held.length || (event.button === 2 && this.held[0].isFlat)) return;
    pointers.set(event.pointerId, event);
    if (event.pointerType !== 'touch') this.engage(true);
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
  }

  private onMove(event: PointerEvent): void {
    const { pointers } = this;
    const last = pointers.get(event.pointerId);
    if (!last) return;
    if (event.isTrusted && !event.buttons) return this.onLift(event);
    const right = Math.abs(event.clientX - last.clientX);
    const down = Math.abs(event.clientY - last.clientY);
    // Waiting for the browser to decide keeps the view from twitching as a scroll begins.
    const waits = this.mayScroll && event.isTrusted && pointers.size === 1 && down > right;
    this.dragged ||= Math.hypot(right, down) >= (waits ? SCROLL_SLOP : CLICK_SLOP);
    if (!this.dragged) return;
    const toPicture = pictureMapping(this.canvas);
    const [start, end] = [last, event].map(toPicture);
    const second = [...pointers.values()].find((each) => each !== last);
    const other = second && toPicture(second);
    if ([start, end, other].flat().includes(NaN)) return;
    pointers.set(event.pointerId, event);
    this.scene.applyEdits();
    this.steer(this.held, end, (camera, to) => {
      const from = placeOf(camera, this.scene, start);
      if (!other) return camera[this.pans ? 'pan' : 'drag'](to.x - from.x, to.y - from.y, to);
      // The point between two fingers stays between them.
      const { x, y } = placeOf(camera, this.scene, other);
      const factor = Math.hypot(to.x - x, to.y - y) / Math.hypot(from.x - x, from.y - y);
      camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2, to);
      if (factor > 0 && factor < Infinity) camera.zoom(factor, (to.x + x) / 2, (to.y + y) / 2, to);
    });
  }

  private onLift(event: PointerEvent): void {
    if (this.pointers.delete(event.pointerId)) this.end();
  }

  private onCancel(event: PointerEvent): void {
    if (this.mayScroll && this.pointers.has(event.pointerId)) {
      this.scene.applyEdits();
      for (const camera of this.held) camera.cancelGesture();
    }
    this.onLift(event);
  }

  private onWheel(event: WheelEvent): void {
    const pinches = event.ctrlKey || event.metaKey;
    if (event.defaultPrevented) return;
    if (!(pinches || this.engaged || this.greedy) && canScroll(this.canvas)) return;
    const cameras = this.under(event);
    if (!cameras.length) return;
    event.preventDefault();
    const unit = [1, 33, WHEEL_DOUBLING][event.deltaMode];
    const most = pinches ? LARGEST_PINCH : WHEEL_DOUBLING;
    const right = event.deltaX * unit;
    const down = event.deltaY * unit;
    const steps = Math.min(Math.max(down, -most), most) * (pinches ? PINCH_GAIN : 1);
    const pans = !pinches && (event.shiftKey || Math.abs(right) > Math.abs(down));
    const toPicture = pictureMapping(this.canvas);
    // The wheel scrolls along the window's axes, which may not be the canvas's.
    const pushed = toPicture({ clientX: event.clientX - right, clientY: event.clientY - down });
    if (pans && pushed.includes(NaN)) return;
    this.steer(cameras, toPicture(event), (camera, place) => {
      if (!pans) return camera.zoom(2 ** (-steps / WHEEL_DOUBLING), place.x, place.y, place);
      const { x, y } = placeOf(camera, this.scene, pushed);
      camera.pan(x - place.x, y - place.y, place);
    });
    this.endSoon();
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (key === 'Escape') this.engage(false);
    const arrow = ARROWS[key];
    const zoom = ZOOM_KEYS[key];
    // With Ctrl, these keys zoom the page; with Alt, they leave it.
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!arrow && !zoom && key !== 'Home' && key !== '0') return;
    event.preventDefault();
    this.steer(this.all(), undefined, (camera, place) => {
      if (zoom) camera.zoom(KEY_ZOOM ** zoom, 0, 0, place);
      else if (!arrow) camera.reset();
      else camera[event.shiftKey ? 'pan' : 'drag'](arrow[0] * KEY_STEP, arrow[1] * KEY_STEP, place);
    });
    this.endSoon();
  }
}
