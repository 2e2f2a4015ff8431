import {
  type Dependencies,
  type Frame,
  GL,
  Mistake,
  RecordTable,
  ROW,
  type Scene,
  tick,
} from '../../../src/index.js';
import type { LocalView } from '../layer-2d/index.js';
import { QuadTable } from '../quads/index.js';
import { Face, type Keep } from './face.js';
import { cssFont, type Font, FontWatcher } from './fonts.js';
import { glyphQuads } from './label.glsl.js';
import type { Label } from './label.js';
import { SpatialStyle } from './spatial-style.js';

/** Images on shelves, each of which takes those of nearly one height. */
class Atlas {
  readonly texels: RecordTable;
  private readonly shelves = new Map<number, [x: number, y: number]>();
  private used = 0;

  constructor(
    scene: Scene,
    format: string,
    private readonly mostRows: number,
  ) {
    this.texels = new RecordTable(scene.root, format);
  }

  add(data: Uint8ClampedArray, width: number, height: number): ReturnType<Keep> {
    const rows = (height + 7) & ~7;
    let shelf = this.shelves.get(rows);
    if (!shelf || shelf[0] + width > ROW) {
      if (this.used + rows > this.mostRows) return undefined;
      this.shelves.set(rows, (shelf = [0, this.used]));
      this.texels.grow((this.used += rows) * ROW);
    }
    const [x, y] = shelf;
    const { channels } = this.texels.contents.format;
    for (let row = 0; row < height; row++) {
      const start = (y + row) * ROW + x;
      const from = row * width * channels;
      this.texels.data.set(data.subarray(from, from + width * channels), start * channels);
      this.texels.touch(start, start + width);
    }
    shelf[0] += width;
    return [x, y];
  }

  clear(): void {
    this.texels.shrink();
    this.shelves.clear();
    this.used = 0;
  }
}

/** The quads of all the labels in a scene, and the atlases that they show. */
export class GlyphTable extends QuadTable {
  declare owners: Label[];
  /** Tiles from before this are gone. */
  clearedAt = tick();
  private readonly atlases: Atlas[];
  private readonly faces = new Map<string, Face>();
  private readonly watcher: FontWatcher;
  private isFull = false;
  /** Past this many faces it starts again, since most must be those of fonts that have gone. */
  private mostFaces = 0;
  /** The atlas has had no room for finer glyphs, so magnified labels go without. */
  isCrowded = false;
  /** Made for the first label that needs it. */
  private spatialStyle: SpatialStyle | undefined = undefined;

  constructor(scene: Scene) {
    super(scene, glyphQuads);
    const renderer = scene.renderer!;
    const rows = renderer.device.limit(GL.MAX_TEXTURE_SIZE);
    this.atlases = [
      new Atlas(scene, 'r8', Math.min(rows, 8192)),
      new Atlas(scene, 'rgba8', Math.min(rows, 2048)),
    ];
    [this.textures.fields, this.textures.pictures] = this.atlases.map(({ texels }) =>
      renderer.own(texels),
    );
    const { element } = scene.root;
    this.watcher = new FontWatcher(element.shadowRoot ?? element, this.fontsChanged);
    renderer.own(this.watcher);
  }

  get spatial(): SpatialStyle {
    return (this.spatialStyle ??= new SpatialStyle(this.records.owner));
  }

  readonly fontsChanged = (): void => {
    this.clear();
    this.records.writtenAt = tick();
    this.records.owner.scene?.markChanged();
  };

  private readonly keep: Keep = (isPicture, data, width, height) => {
    const place = this.atlases[+isPicture].add(data, width, height);
    this.isFull ||= !place;
    return place;
  };

  face(font: Font, resolution: number, spread: number, direction: CanvasDirection): Face {
    const css = cssFont(font, resolution);
    const key = `${spread} ${direction} ${css}`;
    let face = this.faces.get(key);
    if (!face) {
      this.faces.set(key, (face = new Face(css, resolution, spread, direction, this.keep)));
      this.watcher.watch(css);
    }
    return face;
  }

  private clear(): void {
    for (const atlas of this.atlases) atlas.clear();
    this.faces.clear();
    this.mostFaces = 0;
    this.isFull = false;
    this.clearedAt = tick();
    this.rewriteAll();
  }

  override look(items: readonly Label[], view: LocalView, frame: Frame): void {
    if (this.repack()) frame.setup = undefined;
    const toClip = view.space.isFlat ? view.toClip : undefined;
    const { pixelsPerUnit, pixelRatio } = view;
    for (let i = 0; i < items.length; i++) items[i].see(toClip, pixelsPerUnit, pixelRatio);
  }

  override repack(): boolean {
    if (!super.repack()) return false;
    if (this.mostFaces && this.faces.size > this.mostFaces) {
      this.clear();
      this.watcher.clear();
      super.repack();
    }
    // Text that has gone since may be taking the room; failing that, the finer glyphs are.
    for (let attempt = 0; this.isFull && attempt < 2; attempt++) {
      if (attempt && (this.isCrowded || !this.owners.some((item) => item.isMagnified))) break;
      this.isCrowded ||= attempt > 0;
      this.clear();
      super.repack();
    }
    this.mostFaces ||= 2 * this.faces.size + 8;
    this.fault = this.isFull
      ? new Mistake(
          'limit',
          'the labels have more different glyphs than the atlas holds, so some are left out. Use fewer fonts, or a lower resolution.',
          { culprit: this.owners[0]?.node },
        )
      : undefined;
    return true;
  }

  override gather(dependencies: Dependencies): void {
    super.gather(dependencies);
    dependencies.kept.add(this.watcher);
  }

  override release(): void {
    super.release();
    this.spatialStyle?.anchors.release();
  }
}
