import type { ToPicture } from '../../../src/index.js';

/** Hears of one place along a stroke: shares of the picture from its top left, and the pressure. */
export type OnSample = (u: number, v: number, pressure: number, starts: boolean) => void;

/** Turns pointer events into the samples of strokes: all that the device took, and none twice. */
export class Pen {
  isDown = false;
  private id = 0;
  private pointerType = '';
  private x = 0;
  private y = 0;

  constructor(private readonly onSample: OnSample) {}

  follow(event: PointerEvent, toPicture: ToPicture): void {
    const { type, pointerId, pointerType } = event;
    // Button 5 is the eraser end of a pen.
    let starts = type === 'pointerdown' && [0, 5].includes(event.button);
    // A new first finger means that the last one was lifted where we could not hear it.
    const replaces = event.isTrusted && event.isPrimary && pointerType === this.pointerType;
    // A palm or a second pointer must not take over a stroke.
    if (this.isDown && pointerId !== this.id && !(starts && (replaces || pointerType === 'pen')))
      return;
    if (!starts && !(this.isDown &&= type === 'pointermove' && event.buttons > 0)) return;
    this.isDown = true;
    this.id = pointerId;
    this.pointerType = pointerType;
    // The method is missing on insecure pages, and its list is empty for an event from script.
    const coalesced = event.getCoalescedEvents?.() ?? [];
    for (const sample of coalesced.length ? coalesced : [event]) {
      const { clientX, clientY, pressure } = sample;
      if (!starts && clientX === this.x && clientY === this.y) continue;
      const { 0: u, 1: v } = toPicture(sample);
      if (Number.isNaN(u)) continue;
      this.x = clientX;
      this.y = clientY;
      // What cannot sense pressure reports 0.5 or 0, and should draw at full width.
      const force = pointerType === 'pen' ? pressure : 1;
      this.onSample(u, v, force, starts);
      starts = false;
    }
    // A press that had no place on the picture begins no stroke.
    if (starts) this.isDown = false;
  }
}
