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

/** A tile before it is drawn. `x` and `width` take in the ink beyond its seams. */
interface Box extends Omit<Tile, 'corner'> {
  x: number;
  width: number;
  height: number;
}

export const PICTURE = 1 << 27;
export const JOINS_LEFT = 1 << 28;
export const JOINS_RIGHT = 1 << 29;
/** The most ink across a tile, of which a wider piece takes several, and the most down it. */
const TILE = 320;
const TALLEST = 511;
/** As many as fit in a canvas of 8,192 pixels. */
const TILES_AT_ONCE = 24;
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
const transforms = new Map<number, WeakRef<TinySDF>>();

/** The field of an image's alpha, with a margin of `spread`. tiny-sdf reads it as if it had drawn it. */
function distanceField({ data, width, height }: ImageData, spread: number): Uint8ClampedArray {
  let sdf = transforms.get(spread)?.deref();
  if (!sdf) {
    sdf = new TinySDF({ fontSize: TALLEST, buffer: spread, radius: 2 * spread, cutoff: 0.5 });
    transforms.set(spread, new WeakRef(sdf));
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
  return Object.assign(sdf, { ctx }).draw('').data;
}

/** One font at one resolution and in one direction: its measures, and the tiles of what it has drawn. */
export class Face {
  readonly ascent: number;
  readonly descent: number;
  private readonly painter = newPainter();
  private readonly widths = new Map<string, number>();
  private readonly tiles = new Map<string, Tile[]>();

  constructor(
    private readonly font: string,
    resolution: number,
    /** How many texels the field reaches to either side of an outline. */
    private readonly spread: number,
    private readonly direction: CanvasDirection,
    private readonly keep: Keep,
  ) {
    this.painter.canvas.height = Math.min(TALLEST, 4 * resolution);
    this.setWidth(TILE + 2 * spread);
    // Firefox before 116 does not give the font's box, and these letters come close to filling it.
    const metrics = this.painter.measureText('Åg|');
    this.ascent = metrics.fontBoundingBoxAscent ?? metrics.actualBoundingBoxAscent;
    this.descent = metrics.fontBoundingBoxDescent ?? metrics.actualBoundingBoxDescent;
  }

  /** A canvas forgets its settings when it is resized. */
  private setWidth(width: number): void {
    const { painter, font, direction } = this;
    painter.canvas.width = width;
    // Widths that are not rounded to pixels are the same at every resolution.
    Object.assign(painter, {
      font,
      direction,
      textAlign: 'left',
      textRendering: 'geometricPrecision',
    });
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

  /** The rectangles into which a piece's ink is cut. */
  private boxesOf(piece: string): Box[] {
    const { painter, spread } = this;
    const metrics = painter.measureText(piece);
    let start = Math.floor(-metrics.actualBoundingBoxLeft) - 1;
    let end = Math.ceil(metrics.actualBoundingBoxRight) + 1;
    if (mayReorder(piece) || painter.direction === 'rtl') {
      // Firefox gives too narrow a box for a line that runs both ways.
      start = Math.min(start, -spread);
      end = Math.max(end, Math.ceil(metrics.width) + spread);
    }
    const above = Math.ceil(metrics.actualBoundingBoxAscent) + 1;
    const below = Math.ceil(metrics.actualBoundingBoxDescent) + 1;
    const tallest = painter.canvas.height;
    // A tower of combining marks is cut short.
    const top = -Math.min(above, Math.max(tallest - below, (tallest * 0.7) | 0));
    const height = Math.min(below - top, tallest);
    const boxes: Box[] = [];
    for (let left = start; left < end && height > 0; left += TILE) {
      const right = Math.min(left + TILE, end);
      const joins = (left > start ? JOINS_LEFT : 0) | (right < end ? JOINS_RIGHT : 0);
      // The field along a seam must see the ink beyond it.
      const x = left - (joins & JOINS_LEFT ? spread : 0);
      const width = right + (joins & JOINS_RIGHT ? spread : 0) - x;
      const form = (right - left) | (height << 9) | (spread << 18) | joins;
      boxes.push({ left, top, x, width, height, form });
    }
    return boxes;
  }

  private rasterize(piece: string): Tile[] {
    const { spread } = this;
    const boxes = this.boxesOf(piece);
    const tiles: Tile[] = [];
    // The browser shapes the whole piece each time that it draws it, so one drawing serves many tiles.
    for (let first = 0; first < boxes.length; first += TILES_AT_ONCE) {
      const strip = boxes.slice(first, first + TILES_AT_ONCE);
      const [whites, blacks] = this.paint(piece, strip);
      for (const [i, { left, top, x, width, height, form }] of strip.entries()) {
        const { ink, picture } = this.separate(whites[i], blacks[i].data);
        for (const [isPicture, data] of [ink && distanceField(ink, spread), picture].entries()) {
          if (!data) continue;
          const place = this.keep(!!isPicture, data, width + 2 * spread, height + 2 * spread);
          if (!place) return tiles;
          const corner = (place[0] + spread + left - x) | ((place[1] + spread) << 16);
          tiles.push({ left, top, corner, form: isPicture ? form | PICTURE : form });
        }
      }
    }
    return tiles;
  }

  /** The pixels in some neighbouring boxes, with the piece drawn in white and then in black. */
  private paint(piece: string, strip: Box[]): ImageData[][] {
    const { painter } = this;
    const [{ x: start, top, height }] = strip;
    const length = strip.at(-1)!.x + strip.at(-1)!.width - start;
    const usual = painter.canvas.width;
    if (length > usual) this.setWidth(length);
    const images = ['#fff', '#000'].map((color) => {
      painter.clearRect(0, 0, length, height);
      painter.fillStyle = color;
      painter.fillText(piece, -start, -top);
      return strip.map(({ x, width }) => painter.getImageData(x - start, 0, width, height));
    });
    if (length > usual) this.setWidth(usual);
    return images;
  }

  /**
   * What follows the colour is ink; the rest, such as an emoji, is a picture, which comes
   * premultiplied and with a margin.
   */
  private separate(ink: ImageData, black: Uint8ClampedArray) {
    const { spread } = this;
    const { width, height } = ink;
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
