import type { CanvasController, CanvasHost } from '../../../src/extensions/controller.js';
import { LayoutWatch } from '../../../src/page/layout-watch.js';
import { pictureMapping } from '../../../src/page/picture-mapping.js';
import { Pointer } from './pointer.js';

/** Keeps a scene's pointer in step with the real one over the canvas. */
export function trackPointer(host: CanvasHost): CanvasController {
  const { element: canvas, driver, lastPointerEvent } = host;
  const { scene } = driver;
  const pointer = Pointer.of(scene);
  /** The last event of a mouse or a pen that is still over the canvas. */
  let resting: PointerEvent | undefined;

  /** A point that has no place on the picture leaves the pointer where it was. */
  function moveTo({ 0: across, 1: down }: number[], isPressed: boolean): void {
    if (Number.isNaN(across)) pointer.move(pointer.x, pointer.y, isPressed && pointer.down);
    else pointer.move(across, 1 - down, isPressed);
    if (scene.renderer && scene.needsDraw) driver.wake();
  }

  const watch = new LayoutWatch(canvas, () => {
    const dependencySets = scene.renderer?.list.dependencies.withNested();
    if (!resting || !dependencySets?.some(({ reads }) => reads.has(pointer))) return false;
    moveTo(pictureMapping(canvas)(resting), pointer.down);
    return true;
  });

  /** Shows a press that is about to end to whatever has not run since it began. */
  function showPress(): void {
    const { renderer } = scene;
    const { drag } = pointer;
    if (!renderer || !pointer.usesDrag) return;
    for (const { history, list } of renderer.passes)
      if (history.isHeld && list.dependencies.reads.has(drag))
        pointer.memoryOf(history).keepIfMissed(drag);
    if (
      pointer.memoryOf(scene.run).changedAt < drag.startedAt &&
      renderer.changedSince(drag.startedAt - 1)
    )
      driver.draw(false);
  }

  function onPointer(event: PointerEvent): void {
    const { type } = event;
    const isTouch = event.pointerType === 'touch';
    // A second finger is a gesture, and not a jump of the first.
    if (isTouch && !event.isPrimary) return;
    resting = isTouch || type === 'pointerleave' || type === 'pointercancel' ? undefined : event;
    if (resting) watch.start();
    if (type === 'pointerleave') return;

    const toPicture = pictureMapping(canvas);
    // Only this tells of a canvas that has come under a resting pointer.
    if (type === 'pointerover') return resting && moveTo(toPicture(event), pointer.down);
    if (scene.renderer)
      for (const follower of pointer.followers) follower.onPointer(event, toPicture);
    if (type === 'pointercancel') return moveTo([NaN, NaN], false);
    const presses = type === 'pointerdown' && event.button === 0;
    const isPressed = presses || (type === 'pointermove' && pointer.down && event.buttons > 0);
    if (pointer.down && !isPressed) showPress();
    moveTo(toPicture(event), isPressed);
    // A drag goes on past the edge.
    if (presses && event.isTrusted && scene.renderer && pointer.usesDrag)
      canvas.setPointerCapture(event.pointerId);
  }

  // The pointer may have come before this did. It has not moved from the corner to there.
  if (lastPointerEvent) onPointer(lastPointerEvent);
  pointer.noteRun(scene.run);
  for (const { history } of scene.renderer?.passes ?? []) pointer.noteRun(history);
  return { onPointer };
}
