import TinySDF from '@mapbox/tiny-sdf';
import { newPainter } from './fonts.js';
import { mayReorder } from './pieces.js';

/** A rectangle of ink. */
export interface Tile {
  /** Its corner, in texels from the start of its piece's baseline. */
  left: number;
  top: number;
  /** Its x and y in the atlas, 16 bits each. */
  corner: number;
  /** Its width, its height and the field's spread, 9 bits each, and then the flags. */
  form: number;
}

export const PICTURE = 1 << 27;
export const JOINS_LEFT = 1 << 28;
export const JOINS_RIGHT = 1 << 29;
/** The most ink on a side of a tile. A wider piece takes several. */
const TILE = 320;
/** Pairs of letters take no room in the atlas, so nothing else limits them. */
const MOST_WIDTHS = 16_384;

/** Copies an image to an atlas, and gives its place there if there was room. */
export type Keep = (
  isPicture: boolean,
  data: Uint8ClampedArray,
  width: number,
  height: number,
) => [x: number, y: number] | undefined;

/** tiny-sdf undoes a gamma that coverage does not have. */
const COVERAGE = Uint8Array.from({ length: 256 }, (_, i) => Math.round(255 * (i / 255) ** 2.2));
/** Its grids take megabytes, which are only worth keeping while new glyphs come. */
let recent: WeakRef<{ spread: number; sdf: TinySDF }> | undefined;

/** The field of an image's alpha, with a margin of `spread`. tiny-sdf reads it as if it had drawn it. */
function distanceField({ data, width, height }: ImageData, spread: number): Uint8ClampedArray {
  let transform = recent?.deref();
  if (transform?.spread !== spread) {
    const sdf = new TinySDF({ fontSize: TILE, buffer: spread, radius: 2 * spread, cutoff: 0.5 });
    recent = new WeakRef((transform = { spread, sdf }));
  }
  const ctx = {
    measureText: () => ({
      actualBoundingBoxLeft: 0,
      actualBoundingBoxAscent: 0,
      actualBoundingBoxRight: width,
      actualBoundingBoxDescent: height,
    }),
    clearRect() {},
    fillText() {},
    getImageData: () => ({ data }),
  };
  return Object.assign(transform.sdf, { ctx }).draw('').data;
}

/** One font at one resolution and in one direction: its measures, and the tiles of what it has drawn. */
export class Face {
  readonly ascent: number;
  readonly descent: number;
  /** How many texels the field reaches to either side of an outline. */
  readonly spread: number;
  private readonly painter = newPainter();
  private readonly widths = new Map<string, number>();
  private readonly tiles = new Map<string, Tile[]>();

  constructor(
    font: string,
    resolution: number,
    direction: CanvasDirection,
    private readonly keep: Keep,
  ) {
    const { painter } = this;
    this.spread = Math.ceil(resolution / 6);
    painter.canvas.width = TILE + 2 * this.spread;
    painter.canvas.height = Math.min(TILE, 4 * resolution);
    // Widths that are not rounded to pixels are the same at every resolution.
    Object.assign(painter, {
      font,
      direction,
      textAlign: 'left',
      textRendering: 'geometricPrecision',
    });
    ({ fontBoundingBoxAscent: this.ascent, fontBoundingBoxDescent: this.descent } =
      painter.measureText('x'));
  }

  widthOf(text: string): number {
    let width = this.widths.get(text);
    if (width !== undefined) return width;
    if (this.widths.size >= MOST_WIDTHS) this.widths.clear();
    this.widths.set(text, (width = this.painter.measureText(text).width));
    return width;
  }

  tilesOf(piece: string): Tile[] {
    let tiles = this.tiles.get(piece);
    if (!tiles) this.tiles.set(piece, (tiles = piece.trim() ? this.rasterize(piece) : []));
    return tiles;
  }

  private rasterize(piece: string): Tile[] {
    const { painter, spread } = this;
    const metrics = painter.measureText(piece);
    let start = Math.floor(-metrics.actualBoundingBoxLeft) - 1;
    let end = Math.ceil(metrics.actualBoundingBoxRight) + 1;
    if (mayReorder(piece) || painter.direction === 'rtl') {
      // Firefox gives too narrow a box for a line that runs both ways.
      start = Math.min(start, -spread);
      end = Math.max(end, Math.ceil(metrics.width) + spread);
    }
    const tallest = painter.canvas.height;
    // A tower of combining marks is cut short.
    const top = -Math.min(Math.ceil(metrics.actualBoundingBoxAscent) + 1, (tallest * 0.7) | 0);
    const bottom = Math.min(Math.ceil(metrics.actualBoundingBoxDescent) + 1, top + tallest);
    const tiles: Tile[] = [];
    for (let left = start; left < end && top < bottom; left += TILE) {
      const right = Math.min(left + TILE, end);
      const joins = (left > start ? JOINS_LEFT : 0) | (right < end ? JOINS_RIGHT : 0);
      // The field along a seam must see the ink beyond it.
      const x = left - (joins & JOINS_LEFT ? spread : 0);
      const width = right + (joins & JOINS_RIGHT ? spread : 0) - x;
      const { ink, picture } = this.paint(piece, x, top, width, bottom - top);
      const form = (right - left) | ((bottom - top) << 9) | (spread << 18) | joins;
      for (const [isPicture, data] of [ink && distanceField(ink, spread), picture].entries()) {
        if (!data) continue;
        const place = this.keep(!!isPicture, data, width + 2 * spread, bottom - top + 2 * spread);
        if (!place) return tiles;
        const corner = (place[0] + spread + left - x) | ((place[1] + spread) << 16);
        tiles.push({ left, top, corner, form: isPicture ? form | PICTURE : form });
      }
    }
    return tiles;
  }

  /**
   * Draws in white and in black. What follows the colour is ink; the rest, such as an emoji, is a
   * picture, which comes premultiplied and with a margin.
   */
  private paint(piece: string, x: number, y: number, width: number, height: number) {
    const { painter, spread } = this;
    const [ink, { data: black }] = ['#fff', '#000'].map((color) => {
      painter.clearRect(0, 0, width, height);
      painter.fillStyle = color;
      painter.fillText(piece, -x, -y);
      return painter.getImageData(0, 0, width, height);
    });
    const white = ink.data;
    const wide = width + 2 * spread;
    let hasInk = false;
    let picture: Uint8ClampedArray | undefined;
    for (let row = 0, i = 0; row < height; row++) {
      let j = ((row + spread) * wide + spread) * 4;
      for (let column = 0; column < width; column++, i += 4, j += 4) {
        const alpha = white[i + 3];
        if (!alpha) continue;
        if (white[i] - black[i] > 127) {
          white[i + 3] = COVERAGE[alpha];
          hasInk = true;
          continue;
        }
        picture ??= new Uint8ClampedArray(wide * (height + 2 * spread) * 4);
        for (let k = 0; k < 3; k++) picture[j + k] = (white[i + k] * alpha) / 255;
        picture[j + 3] = alpha;
        white[i + 3] = 0;
      }
    }
    return { ink: hasInk ? ink : undefined, picture };
  }
}
