const FIRST_MILLISECONDS = 250;
const LONGEST_MILLISECONDS = 4000;

/** Asks for another try after each failure, and waits twice as long each time. */
export class Backoff {
  private delay = FIRST_MILLISECONDS;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly retry: () => void) {}

  fail(): void {
    if (this.timer) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.retry();
    }, this.delay);
    this.delay = Math.min(2 * this.delay, LONGEST_MILLISECONDS);
  }

  reset(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.delay = FIRST_MILLISECONDS;
  }
}
