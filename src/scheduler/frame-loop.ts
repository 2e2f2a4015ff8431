export interface Animated {
  onFrame(now: number): void;
}

/** Whether each has asked for the next frame. Entries stay, so that a steady frame allocates nothing. */
const wishes = new Map<Animated, boolean>();
let wishCount = 0;
let handle = 0;
let frameTime = 0;

function serve(wished: boolean, animated: Animated): void {
  if (!wished) return;
  wishes.set(animated, false);
  wishCount--;
  try {
    animated.onFrame(frameTime);
  } catch (error) {
    // One canvas must not stop the others.
    reportError(error);
  }
}

function runFrame(now: number): void {
  handle = 0;
  frameTime = now;
  wishes.forEach(serve);
}

/** Every canvas on the page shares one frame callback. */
export function requestFrame(animated: Animated): void {
  if (wishes.get(animated)) return;
  wishes.set(animated, true);
  wishCount++;
  handle ||= requestAnimationFrame(runFrame);
}

export function cancelFrame(animated: Animated): void {
  if (wishes.get(animated)) wishCount--;
  wishes.delete(animated);
  if (wishCount || !handle) return;
  cancelAnimationFrame(handle);
  handle = 0;
}
