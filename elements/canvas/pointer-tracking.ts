import type { Driver } from '../../src/scheduler/driver.js';

/** Keeps a scene's pointer in step with the real one over `box`, which is where the picture is. */
export function trackPointer(canvas: HTMLElement, box: Element, driver: Driver): void {
  const { scene } = driver;
  function onPointer(event: PointerEvent): void {
    // Picking fires a copy of the event on a command, and that bubbles to here.
    if ('instance' in event) return;
    // A second finger is a gesture, and not a jump of the first.
    if (event.pointerType === 'touch' && !event.isPrimary) return;
    const { pointer } = scene;
    const bounds = box.getBoundingClientRect();
    const { left, top, width, height } = bounds;
    if (width && height)
      for (const follower of scene.compilation?.followers ?? []) follower.onPointer(event, bounds);
    const isMove = event.type === 'pointermove';
    const down = isMove
      ? pointer.down && event.buttons > 0
      : event.type === 'pointerdown' && event.button === 0;
    if (event.type === 'pointercancel') pointer.move(pointer.x, pointer.y, false);
    else if (width && height)
      pointer.move((event.clientX - left) / width, 1 - (event.clientY - top) / height, down);
    // A drag goes on past the edge.
    if (down && !isMove && event.isTrusted && scene.compilation?.usesDrag)
      canvas.setPointerCapture(event.pointerId);
    if (scene.compilation && scene.needsDraw) driver.wake();
  }
  for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointercancel'] as const)
    canvas.addEventListener(type, onPointer);
}
