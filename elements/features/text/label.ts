import {
  type Color,
  type Compiler,
  Derived,
  type Env,
  Mistake,
  packColor,
  quote,
  type SceneNode,
  WAITING,
  warning,
} from '../../../src/index.js';
import {
  placed,
  type Placement,
  placementOf,
  QuadItem,
  type QuadStyle,
  type QuadTable,
} from '../quads/index.js';
import { CAMERA } from '../space/index.js';
import { PICTURE, type Tile } from './face.js';
import { cssFont, parseFont } from './fonts.js';
import { GlyphTable } from './glyph-table.js';
import { BILLBOARD, IN_PIXELS } from './label.glsl.js';
import { piecesOf, readsRightToLeft } from './pieces.js';
import { depthTestIn, isUpright } from './spatial-style.js';
import { wrap } from './wrap.js';

export interface LabelValues extends Placement {
  text?: string;
  z: number;
  billboard?: boolean;
  units: string;
  maxWidth?: number;
  font: string;
  fontSize?: number;
  fill: Color;
  stroke?: Color;
  strokeWidth: number;
  opacity: number;
  align: string;
  baseline: string;
  lineHeight: number;
  direction: string;
  wholeLines?: boolean;
  resolution?: number;
}

export const MOST_CHARACTERS = 10_000;

/** Texels to the font size, and the pixels to it from which the coarse ones look rough. */
const COARSE = 48;
const FINE = 192;
const MAGNIFIED = 80;

/** The field reaches a sixth of the font size, and is doubled this often at most for a wide outline. */
const MOST_WIDENINGS = 2;

/** Edits that leave every tile where it is within the label. */
const RESTYLES = new Set(
  'x y z rotation scale fill stroke strokeWidth opacity fontSize'.split(' '),
);
const frame = new Float64Array(4);
const own = new Float64Array(placed.length);

/** The resource of a `text-label`. */
export class Label extends QuadItem {
  declare readonly node: SceneNode<LabelValues>;
  private glyphs: GlyphTable | undefined = undefined;
  /** Its tiles, and the x and y of each in texels, as of the table's `clearedAt`. */
  private tiles: Tile[] = [];
  private offsets: number[] = [];
  private typesetAt = 0;
  private resolution = 0;
  private spread = 0;
  private fontSize = 0;
  /** Its origin and its font size under its baked transforms, as last packed. */
  private x = 0;
  private y = 0;
  private size = 0;
  isMagnified = false;
  /** No ink is further than this from its origin, in font sizes. */
  private reach = 0;
  private loading: Derived<void> | undefined = undefined;
  /** Its `BILLBOARD` and `IN_PIXELS` flags. */
  private flags = 0;
  /** It is drawn in the spatial style somewhere, or has been, and so writes anchors. */
  private isAnchored = false;
  /** It is drawn in the usual style somewhere, which has no z; and there under a depth test. */
  private isPlain = false;
  private isPlainInDepth = false;

  /** Markup is indented, so there the spaces round each line do not count. */
  private get text(): string {
    const { values, text } = this.node;
    return values.text ?? text.trim().replace(/\s+/g, tidy);
  }

  private get css(): string {
    return cssFont(parseFont(this.node.values.font), 16);
  }

  private get lacksFont(): boolean {
    return document.fonts.size > 0 && !document.fonts.check(this.css, this.text);
  }

  changed(key: string): void {
    const { z, maxWidth } = this.node.values;
    if (!RESTYLES.has(key) || (key === 'fontSize' && maxWidth)) this.typesetAt = 0;
    if ((this.isPlain && z) || (this.isPlainInDepth && this.layers > 1)) {
      this.isPlain = this.isPlainInDepth = false;
      this.node.restructure();
    }
    if (key === 'text' || key === 'font') {
      this.loading?.invalidate();
      if (!this.glyphs || this.loading || this.text.length > MOST_CHARACTERS || this.lacksFont)
        this.node.restructure();
    }
    this.invalidate();
  }

  compile(compiler: Compiler): QuadTable {
    const { length } = this.text;
    const { billboard, units } = this.node.values;
    this.flags = (billboard ? BILLBOARD : 0) | (units === 'pixels' ? IN_PIXELS : 0);
    this.glyphs = undefined;
    if (length > MOST_CHARACTERS) {
      const message = `it has ${length} characters, and the limit is ${MOST_CHARACTERS}. Split it into several labels.`;
      throw new Mistake('limit', message);
    }
    if (this.loading || this.lacksFont) this.awaitFont(compiler);
    const { scene } = compiler;
    return (this.glyphs = scene.renderer!.share(GlyphTable, () => new GlyphTable(scene)));
  }

  /** With only one of the flags, its shaders must tell its own placement from that of its transforms. */
  override countBakeable(): number {
    return this.flags === BILLBOARD || this.flags === IN_PIXELS ? 0 : super.countBakeable();
  }

  override styleIn(env: Env): QuadStyle | undefined {
    const isInDepth = !!depthTestIn(env);
    if (
      this.flags ||
      this.node.values.z ||
      isUpright(env.get(CAMERA)) ||
      (isInDepth && this.layers > 1)
    ) {
      this.isAnchored = true;
      return this.glyphs!.spatial;
    }
    this.isPlain = true;
    this.isPlainInDepth ||= isInDepth;
  }

  /** Holds `updateComplete` back until a web font is there. Meanwhile its fallback is drawn. */
  private awaitFont(compiler: Compiler): void {
    this.loading ??= new Derived(this.node, (files) => {
      const { css, text } = this;
      // The page's own event may come after the frame that this load is holding back.
      files.load(css + text, () =>
        document.fonts.load(css, text).then(() => this.glyphs?.fontsChanged()),
      );
    });
    try {
      this.loading.get();
      this.loading = undefined;
    } catch (thrown) {
      if (thrown === WAITING) return;
      const message = `the font ${quote(this.node.values.font)} did not load, so its fallback is drawn. Check the src of its @font-face.`;
      compiler.report(warning('load-failed', message));
    }
  }

  /** Only what is both large and in view gets fine glyphs, so a zoom into many labels draws few. */
  see(m: Float64Array | undefined, pixelsPerUnit: number, pixelRatio: number): void {
    const { x, y, size } = this;
    const inPixels = this.flags & IN_PIXELS;
    let isMagnified = size * (inPixels ? pixelRatio : pixelsPerUnit) > MAGNIFIED;
    for (let i = 0; m && isMagnified && !inPixels && i < 2; i++) {
      const reach = this.reach * size * (Math.abs(m[i]) + Math.abs(m[4 + i]));
      isMagnified = Math.abs(m[i] * x + m[4 + i] * y + m[12 + i]) < 1 + reach;
    }
    if (isMagnified !== this.isMagnified) this.invalidate();
    this.isMagnified = isMagnified;
  }

  count(): number {
    const { font, fontSize, resolution } = this.node.values;
    this.fontSize = fontSize ?? parseFont(font).size;
    const wanted = resolution ?? (this.isMagnified && !this.glyphs!.isCrowded ? FINE : COARSE);
    const spread = this.spreadAt(wanted);
    if (
      this.typesetAt !== this.glyphs!.clearedAt ||
      wanted !== this.resolution ||
      spread !== this.spread
    ) {
      this.resolution = wanted;
      this.spread = spread;
      this.typeset(this.glyphs!);
    }
    return this.tiles.length * this.layers;
  }

  /** How many texels the distance field must reach from the letters to hold their outline. */
  private spreadAt(resolution: number): number {
    const outline = this.layers > 1 ? this.node.values.strokeWidth / 2 / this.fontSize : 0;
    let spread = Math.ceil(resolution / 6);
    for (let i = 0; i < MOST_WIDENINGS && outline * resolution > spread - 1; i++) spread *= 2;
    return spread;
  }

  /** All the outlines go down first, so that none lies over the letter before. */
  private get layers(): number {
    const { stroke, strokeWidth } = this.node.values;
    return stroke?.[3] && strokeWidth ? 2 : 1;
  }

  private typeset(glyphs: GlyphTable): void {
    const { resolution, text } = this;
    const tiles: Tile[] = [];
    const offsets: number[] = [];
    const { font, align, baseline, lineHeight, direction, wholeLines, maxWidth } = this.node.values;
    const backwards = direction === 'auto' ? readsRightToLeft(text) : direction === 'rtl';
    const face = glyphs.face(parseFont(font), resolution, this.spread, backwards ? 'rtl' : 'ltr');
    let lines = text.replace(/[^\S\n\u00a0\u2000-\u3000]/g, ' ').split('\n');
    if (maxWidth)
      lines = lines.flatMap((line) => wrap(line, (maxWidth / this.fontSize) * resolution, face));
    const step = lineHeight * resolution;
    const depth = (lines.length - 1) * step + face.descent;
    const before = { left: 0, center: 0.5, right: 1, start: +backwards, end: +!backwards }[align]!;
    let y = { top: face.ascent, middle: (face.ascent - depth) / 2, bottom: -depth }[baseline] ?? 0;
    let widest = 0;
    for (const line of lines) {
      const first = offsets.length;
      let end = 0;
      let previous = '';
      for (const piece of wholeLines ? [line] : piecesOf(line, backwards)) {
        // Measuring each pair keeps the font's kerning.
        end += face.widthOf(previous + piece) - face.widthOf(previous);
        const left = backwards ? -end : end - face.widthOf(piece);
        for (const tile of face.tilesOf(piece)) {
          tiles.push(tile);
          offsets.push(left + tile.left, y + tile.top);
        }
        previous = piece;
      }
      for (let i = first; i < offsets.length; i += 2) offsets[i] += end * (+backwards - before);
      widest = Math.max(widest, end);
      y += step;
    }
    // Copies have no spare room.
    this.tiles = tiles.slice();
    this.offsets = offsets.slice();
    this.reach = Math.ceil((widest + depth) / resolution) + 1;
    this.typesetAt = glyphs.clearedAt;
  }

  pack(table: QuadTable, at: number): void {
    const { floats, words } = table;
    const { tiles, offsets, spread, flags } = this;
    const { values } = this.node;
    const { fill, stroke, opacity } = values;
    const stride = table.quads.stride * 4;
    const end = at + this.room * stride;
    const unit = (frame[2] = this.fontSize / this.resolution);
    const anchors = this.isAnchored ? (table as GlyphTable).spatial : undefined;
    const z = values.z * placed[6];
    anchors?.reserve(at / stride, end / stride);
    if (flags) {
      // The transforms around it move only its origin.
      placementOf(own, this.node, 0);
      for (let i = 0; i < 4; i++) placed[i] = own[i];
    }
    this.x = placed[4];
    this.y = placed[5];
    this.size =
      this.fontSize *
      Math.sqrt(Math.max(placed[0] ** 2 + placed[1] ** 2, placed[2] ** 2 + placed[3] ** 2));
    for (let layer = this.layers; layer--;) {
      const margin = layer && Math.min(values.strokeWidth / 2 / unit, spread - 1);
      const color = packColor(layer ? stroke! : fill, opacity);
      for (let i = 0; i < tiles.length; i++) {
        const { corner, form } = tiles[i];
        if (layer && form & PICTURE) continue;
        frame[0] = flags ? 0 : offsets[2 * i] * unit;
        frame[1] = flags ? 0 : offsets[2 * i + 1] * unit;
        table.place(at, frame);
        anchors?.write(at / stride, offsets[2 * i], offsets[2 * i + 1], z, flags);
        words[at + 8] = corner;
        words[at + 9] = form;
        words[at + 10] = color;
        floats[at + 11] = margin;
        at += stride;
      }
    }
    if (at < end) words.fill(0, at, end);
  }

  override release(): void {
    super.release();
    this.glyphs = undefined;
  }
}

const tidy = (gap: string): string =>
  gap.includes('\n') ? gap.replace(/[^\n]/g, '') : gap.replace(/[ \t]+/g, ' ');
