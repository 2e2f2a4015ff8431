import { css } from '@lit/reactive-element';
import { type Mistake, warning } from '../../src/diagnostics/mistake.js';
import type { View } from '../../src/graph/surroundings.js';

/** Browsers refuse, or quietly shrink, drawing buffers past about this. */
const LONGEST_SIDE = 8192;
const LARGEST_AREA = 5760 ** 2;
/** A smaller difference of scale is the layout's rounding. */
const SAME_SCALE = 0.005;

export const surfaceStyles = css`
  :host {
    display: inline-block;
    position: relative;
  }
  :host([hidden]) {
    display: none;
  }
  .box,
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  /* WebKit adds the padding to a percentage of a height that comes from the aspect ratio. */
  .content {
    position: absolute;
    inset: 0;
    padding: inherit;
    border-radius: inherit;
  }
  .box {
    position: relative;
  }
  canvas {
    position: absolute;
  }
`;

/** The length in pixels of a computed style, which is only one while the element is laid out. */
const pixels = (length: string): number => (length.endsWith('px') ? parseFloat(length) : NaN);

const div = (className: string) => Object.assign(document.createElement('div'), { className });

/** The place in a canvas's shadow root where its picture shows, and how many pixels that takes. */
export class Surface {
  readonly box = div('box');
  private readonly style = getComputedStyle(this.box);
  private root?: ShadowRoot;
  /** The size from the attributes, as a rule that any of the page's own overrides. */
  private sizeSheet = new CSSStyleSheet();
  private scale = 1;

  attach(root: ShadowRoot): ShadowRoot {
    root.adoptedStyleSheets.push(this.sizeSheet);
    root.appendChild(div('content')).append(this.box);
    return (this.root = root);
  }

  setSize(width: number, height: number): void {
    // A new sheet each time: WebKit shares styles between elements, and misses an edit to one.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:host{width:${width}px;height:${height}px;aspect-ratio:${width}/${height}}`);
    const sheets = this.root?.adoptedStyleSheets;
    sheets?.splice(sheets.indexOf(this.sizeSheet), 1, sheet);
    this.sizeSheet = sheet;
  }

  /**
   * Notes how much CSS transforms and `zoom` enlarge the box. Shrinking is left to the browser, so
   * that a thumbnail, or a slide that grows into view, keeps its detail.
   */
  readScale(): void {
    const shown = this.box.getBoundingClientRect();
    const width = pixels(this.style.width);
    const height = pixels(this.style.height);
    // Turning a box stretches its bounds along its shorter side most.
    const enlarged = Math.min(shown.width / width, shown.height / height);
    // Past covering the window, most of the new pixels would be out of sight.
    const covering = Math.max(innerWidth / width, innerHeight / height);
    const scale = Math.max(1, Math.min(enlarged, covering));
    if (shown.width && Math.abs(scale - this.scale) > SAME_SCALE) this.scale = scale;
  }

  /**
   * Sizes a view to the box. One that is not laid out keeps its last size, and at first takes that of
   * its attributes. Returns a warning if it had to be coarser.
   */
  measure(
    view: View,
    given: { width: number; height: number; pixelRatio?: number; followScale: boolean },
  ): Mistake | undefined {
    let width = pixels(this.style.width);
    let height = pixels(this.style.height);
    if (!(width >= 0 && height >= 0)) {
      width = view.cssWidth || given.width;
      height = view.cssHeight || given.height;
    }
    const wanted = given.pixelRatio ?? devicePixelRatio;
    const ratio = Math.min(
      given.followScale ? wanted * this.scale : wanted,
      LONGEST_SIDE / Math.max(width, height),
      Math.sqrt(LARGEST_AREA / (width * height)),
    );
    view.resize(width, height, ratio);
    if (!(width && height))
      return warning(
        'draws-nothing',
        `its size is ${width} × ${height}. Check its attributes and its CSS.`,
      );
    if (ratio < wanted)
      return warning(
        'limit',
        `it is too large for a pixel ratio of ${wanted}, so it is drawn at ${view.width} × ${view.height} and stretched.`,
      );
    return undefined;
  }
}
