import { resolveStyle, unexpected } from '../../../src/index.js';

/** A CSS font, taken apart where its size stands. */
export interface Font {
  before: string;
  size: number;
  after: string;
}

export const cssFont = ({ before, after }: Font, size: number): string =>
  `${before}${size}px${after}`;

/** Unlike an `OffscreenCanvas`, this sees the page's web fonts in every browser. */
export const newPainter = (): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

const NO_FONT = '1px se-none';
const MOST_REMEMBERED = 256;
const fonts = new Map<string, Font>();
let reader: CanvasRenderingContext2D | undefined;

/** Reads CSS's `font` shorthand, or a list of families alone. */
export function parseFont(text: string): Font {
  if (fonts.has(text)) return fonts.get(text)!;
  reader ??= newPainter();
  // A font that is not valid is ignored, which leaves the one before.
  reader.font = NO_FONT;
  if (!/^(bold|italic|oblique|normal)\b/i.test(text)) reader.font = `16px ${text}`;
  reader.font = text;
  const [, before, size, after] = /^(.*?)([\d.e+]+)px(.*)/.exec(reader.font) ?? [];
  if (!size || after.includes('se-none'))
    throw unexpected('a CSS font, such as "bold 16px serif"', text);
  if (fonts.size >= MOST_REMEMBERED) fonts.clear();
  return fonts.set(text, { before, size: +size, after }).get(text)!;
}

/** What may make a font depend on its element: a function, a keyword, or a unit other than `px`. */
const RELATIVE =
  /\(|\d(?!px)[a-z%]|\b(bolder|lighter|larger?|small(er)?(?!-caps)|medium|math|inherit|initial|unset)\b/i;

/** A font in pixels, as the tag that is being read would have it. */
export const absoluteFont = (text: string): string =>
  RELATIVE.test(text) ? resolveStyle('font', text) : text;

/** Latin alone, so that it does not fetch the subsets of a web font that no label needs. */
const SAMPLE = 'Hamburgefonts 0123';

/** Calls back when the fonts that it watches may look different. */
export class FontWatcher {
  private readonly probes = new Map<string, HTMLElement>();
  private readonly widths = new Map<Element, number>();
  // A face that a script adds once it has loaded fires no event, but it does resize text.
  private readonly observer = new ResizeObserver((entries) => {
    const resized = entries.filter(({ target }) => {
      const width = this.widths.get(target);
      return width !== this.measure(target as HTMLElement);
    });
    if (resized.length) this.onChange();
  });

  constructor(
    private readonly host: ParentNode,
    private readonly onChange: () => void,
  ) {
    document.fonts.addEventListener('loadingdone', onChange);
  }

  private measure(probe: HTMLElement): number {
    reader ??= newPainter();
    reader.font = NO_FONT;
    reader.font = probe.style.font;
    return this.widths.set(probe, reader.measureText(SAMPLE).width).get(probe)!;
  }

  watch(font: string): void {
    if (this.probes.has(font) || this.probes.size >= MOST_REMEMBERED) return;
    const probe = document.createElement('span');
    probe.textContent = SAMPLE;
    probe.style.cssText = 'position:fixed;top:0;left:0;visibility:hidden;white-space:pre;scale:0';
    probe.style.font = font;
    this.probes.set(font, probe);
    this.measure(probe);
    this.host.append(probe);
    this.observer.observe(probe);
  }

  clear(): void {
    this.observer.disconnect();
    for (const probe of this.probes.values()) probe.remove();
    this.probes.clear();
    this.widths.clear();
  }

  release(): void {
    document.fonts.removeEventListener('loadingdone', this.onChange);
    this.clear();
  }
}
