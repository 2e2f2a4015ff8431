import { type CanvasHost, pictureBoxOf } from '../../../src/index.js';
import { type Hit, nodesOfHits } from './id-pass.js';

const STEPS: Record<string, number | undefined> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/** A stop for the Tab key, from which the arrow keys step through what a pointer could reach. */
export class KeyboardPicking {
  private readonly control = document.createElement('div');
  private current: Hit | null = null;
  /** Each key waits for the GPU, and for the keys before it. */
  private turn = Promise.resolve();

  constructor(
    private readonly canvas: CanvasHost,
    private readonly stops: () => Promise<Hit[]>,
    private readonly show: (hit: Hit | null) => void,
  ) {
    const { control } = this;
    control.tabIndex = 0;
    control.style.cssText = 'position:absolute;inset:0;pointer-events:none;outline-offset:-2px';
    control.setAttribute('role', 'spinbutton');
    control.setAttribute('aria-label', 'Item in the picture');
    control.addEventListener('focus', () => this.step(0));
    control.addEventListener('blur', () => this.show(null));
    control.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (event.key === 'Escape') this.show(null);
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      // Neither the page nor a camera should move as well.
      event.preventDefault();
      event.stopPropagation();
      this.step(step);
    });
  }

  offer(isOffered: boolean): void {
    const { canvas, control } = this;
    if (isOffered === !!control.parentNode) return;
    if (isOffered) pictureBoxOf(canvas.element).append(control);
    else control.remove();
    canvas.controlsChanged();
  }

  private step(by: number): void {
    this.turn = this.turn.then(async () => {
      const stops = await this.stops();
      const { control, current } = this;
      if (this.canvas.element.shadowRoot?.activeElement !== control) return;
      const from = stops.findIndex(
        (hit) =>
          hit.instance === current?.instance && nodesOfHits.get(hit) === nodesOfHits.get(current),
      );
      const place = Math.min(Math.max(from + by, 0), stops.length - 1);
      control.setAttribute('aria-valuenow', `${place + 1}`);
      control.setAttribute('aria-valuetext', `${place + 1} of ${stops.length}`);
      this.show((this.current = stops[place] ?? null));
    });
  }
}
