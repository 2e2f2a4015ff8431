/** No event tells of a move by layout or by a transform, so it is looked for this often. */
const POLL_MILLISECONDS = 100;

/** Asks to check a resting pointer whenever a canvas may have moved under it, since it fires no events. */
export class LayoutWatch {
  private listening?: AbortController;

  constructor(
    private readonly canvas: Element,
    /** Returns whether to go on watching. */
    private readonly check: () => boolean,
  ) {}

  start(): void {
    if (this.listening) return;
    const listening = (this.listening = new AbortController());
    const look = () => {
      if (this.check() && this.canvas.isConnected) return;
      clearInterval(timer);
      listening.abort();
      this.listening = undefined;
    };
    const timer = setInterval(look, POLL_MILLISECONDS);
    const { signal } = listening;
    this.canvas.ownerDocument.addEventListener('scroll', look, { capture: true, signal });
  }
}
