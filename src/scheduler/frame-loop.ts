export interface Animated {
  onFrame(now: number): void;
}

/** By document, since a frame keeps its window object when it navigates. */
const loops = new WeakMap<Document, FrameLoop>();

/** The one frame callback that all canvases in a window share. */
export class FrameLoop {
  /** Whether each has asked for the next frame. Entries stay, so that a steady frame allocates nothing. */
  private readonly wishes = new Map<Animated, boolean>();
  private wishCount = 0;
  private handle = 0;
  private frameTime = 0;

  static of(window: Window): FrameLoop {
    if (!loops.has(window.document)) loops.set(window.document, new FrameLoop(window));
    return loops.get(window.document)!;
  }

  private constructor(private readonly window: Window) {}

  private readonly serve = (wished: boolean, animated: Animated): void => {
    if (!wished) return;
    this.wishes.set(animated, false);
    this.wishCount--;
    try {
      animated.onFrame(this.frameTime);
    } catch (error) {
      // One canvas must not stop the others.
      reportError(error);
    }
  };

  private readonly runFrame = (now: number): void => {
    this.handle = 0;
    this.frameTime = now;
    this.wishes.forEach(this.serve);
  };

  request(animated: Animated): void {
    if (this.wishes.get(animated)) return;
    this.wishes.set(animated, true);
    this.wishCount++;
    this.handle ||= this.window.requestAnimationFrame(this.runFrame);
  }

  cancel(animated: Animated): void {
    if (this.wishes.get(animated)) this.wishCount--;
    this.wishes.delete(animated);
    if (this.wishCount || !this.handle) return;
    this.window.cancelAnimationFrame(this.handle);
    this.handle = 0;
  }
}
