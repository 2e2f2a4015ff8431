import { explain } from '../../src/extensions/explainer.js';
import { type Mistake, warning } from '../../src/diagnostics/mistake.js';
import { css, setStyles } from '../../src/page/shadow-styles.js';
import { windowOf } from '../../src/page/window-of.js';
import type { View } from '../../src/scene/inputs.js';

/** Browsers refuse, or quietly shrink, drawing buffers past about this. */
const LONGEST_SIDE = 8192;
const LARGEST_AREA = 5760 ** 2;
/** A smaller difference of scale is the layout's rounding. */
const SAME_SCALE = 0.005;

export const boxStyles = css`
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

/** A figure that is a pixel or more off is an old one, or is of a transformed or emulated box. */
const ifFits = (size: number[] | undefined, width: number, height: number, ratio: number) =>
  size?.[0] &&
  size[1] &&
  Math.abs(size[0] - width * ratio) < 1 &&
  Math.abs(size[1] - height * ratio) < 1
    ? size
    : undefined;

const div = (className: string) => Object.assign(document.createElement('div'), { className });

/** The place in a canvas's shadow root where its picture shows, and how many pixels that takes. */
export class CanvasBox {
  readonly box = div('box');
  private style = getComputedStyle(this.box);
  private root?: ShadowRoot;
  private picture?: HTMLCanvasElement;
  private sizeRule = '';
  private scale = 1;
  /** The width and height of the box in the screen's pixels: as the browser said, and as worked out. */
  private reported?: number[];
  private snapped?: number[];

  /** Again after each move to another document. */
  attach(root: ShadowRoot): ShadowRoot {
    if (!this.root) root.appendChild(div('content')).append(this.box);
    setStyles(root, 'size', this.sizeRule);
    this.style = windowOf(root).getComputedStyle(this.box);
    return (this.root = root);
  }

  show(picture?: HTMLCanvasElement): void {
    this.picture?.remove();
    this.picture = picture;
    if (picture) this.box.prepend(picture);
  }

  /** The size from the attributes, as a rule that any of the page's own overrides. */
  setSize(width: number, height: number): void {
    this.sizeRule = `:host{width:${width}px;height:${height}px;aspect-ratio:${width}/${height}}`;
    if (this.root) setStyles(this.root, 'size', this.sizeRule);
  }

  /**
   * Notes how much CSS transforms and `zoom` enlarge the box. Shrinking is left to the browser, so
   * that a thumbnail, or a slide that grows into view, keeps its detail.
   * It also notes which of the screen's pixels the box covers.
   */
  readScale(devicePixels?: ResizeObserverSize): void {
    const { innerWidth, innerHeight, devicePixelRatio } = windowOf(this.box);
    const shown = this.box.getBoundingClientRect();
    // The browser moves each edge to the nearest pixel, so the size depends on the place.
    const snap = (edge: number) => Math.round(edge * devicePixelRatio);
    this.snapped = [snap(shown.right) - snap(shown.left), snap(shown.bottom) - snap(shown.top)];
    if (devicePixels) this.reported = [devicePixels.inlineSize, devicePixels.blockSize];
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
   * Sizes a view to the box. One that is not laid out, or has no area, keeps its last size, and at first
   * takes that of its attributes. Returns a warning if it had to be coarser.
   */
  measure(
    view: View,
    given: { width: number; height: number; pixelRatio?: number; followScale: boolean },
  ): Mistake | undefined {
    const boxWidth = pixels(this.style.width);
    const boxHeight = pixels(this.style.height);
    const hasArea = boxWidth > 0 && boxHeight > 0;
    const width = hasArea ? boxWidth : view.cssWidth || given.width;
    const height = hasArea ? boxHeight : view.cssHeight || given.height;
    if (width !== view.cssWidth || height !== view.cssHeight) view.grantedRatio = Infinity;
    const { devicePixelRatio } = windowOf(this.box);
    const wanted = given.pixelRatio ?? devicePixelRatio;
    const longestSide = Math.min(LONGEST_SIDE, view.longestSide);
    const ratio = Math.min(
      given.followScale ? wanted * this.scale : wanted,
      longestSide / Math.max(width, height),
      Math.sqrt(LARGEST_AREA / (width * height)),
      view.grantedRatio,
    );
    const isNative = !given.pixelRatio && ratio === devicePixelRatio;
    const exact = isNative
      ? (ifFits(this.reported, width, height, ratio) ?? ifFits(this.snapped, width, height, ratio))
      : undefined;
    // Out of the layout it keeps its pixels too.
    if (hasArea || !view.cssWidth || ratio !== view.pixelRatio)
      view.resize(width, height, ratio, exact?.[0], exact?.[1]);

    view.isCollapsed = boxWidth === 0 || boxHeight === 0;
    if (view.isCollapsed || !(width && height)) {
      const size = view.isCollapsed ? `${boxWidth} × ${boxHeight}` : `${width} × ${height}`;
      return explain(warning('draws-nothing', ''), 'noArea', size);
    }
    if (ratio < wanted)
      return explain(warning('limit', ''), 'coarser', wanted, view.width, view.height);
    return undefined;
  }
}
