/** Hears of one place along a stroke: shares of the picture from its top left, and the pressure. */
export type OnSample = (u: number, v: number, pressure: number, starts: boolean) => void;

/** Turns pointer events into the samples of strokes: all that the device took, and none twice. */
export class Pen {
  isDown = false;
  private id = 0;
  private x = 0;
  private y = 0;

  constructor(private readonly onSample: OnSample) {}

  follow(event: PointerEvent, { left, top, width, height }: DOMRect): void {
    const { type, pointerId } = event;
    // Button 5 is the eraser end of a pen.
    let starts = type === 'pointerdown' && [0, 5].includes(event.button);
    // A palm or a second pointer must not take over a stroke.
    if (this.isDown && pointerId !== this.id && !(starts && event.pointerType === 'pen')) return;
    if (!starts && !(this.isDown &&= type === 'pointermove' && event.buttons > 0)) return;
    this.isDown = true;
    this.id = pointerId;
    // The method is missing on insecure pages, and its list is empty for an event from script.
    const coalesced = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY, pressure } of coalesced.length ? coalesced : [event]) {
      if (!starts && clientX === this.x && clientY === this.y) continue;
      this.x = clientX;
      this.y = clientY;
      // What cannot sense pressure reports 0.5 or 0, and should draw at full width.
      const force = event.pointerType === 'pen' ? pressure : 1;
      this.onSample((clientX - left) / width, (clientY - top) / height, force, starts);
      starts = false;
    }
  }
}
