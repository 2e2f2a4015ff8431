import type { Dependencies } from '../../../src/compile/dependencies.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { Region } from '../../../src/gl/texture.js';
import type { Frame } from '../../../src/render/frame.js';
import type { TextureContents, TextureValues } from '../../../src/resources/texture-contents.js';
import {
  type Size,
  type TextureSource,
  TextureStore,
} from '../../../src/resources/texture-store.js';
import type { Texture } from '../../../src/resources/texture.js';
import { Derived } from '../../../src/scene/derived.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { stopFollowingStyles } from '../../../src/scene/style-reads.js';
import { tick } from '../../../src/scene/ticks.js';
import type { TextureKind } from '../../../src/values/glsl-types.js';
import type { Numbers } from '../../../src/values/number-lists.js';
import { writePixels } from './pixels.js';
import { readTextureContents } from './read-contents.js';
import { ShownTexture } from './shown-texture.js';

/** The attributes that the contents are made from. */
const SOURCES =
  /^(src|source|data|text|width|height|depth|format|flipY|premultiply|raw|columns|rows)$/;
/** These also decide how pictures are scaled and packed. */
const FITTING = /^(filter|mipmaps)$/;

const LIKENESS = {
  isAlike: (a: TextureContents, b: TextureContents) =>
    a.format === b.format &&
    a.smooth === b.smooth &&
    a.depth === b.depth &&
    a.warning?.message === b.warning?.message &&
    a.levels === b.levels,
};

/** The texture of a tag, with the contents that its attributes give. */
export class TextureResource extends TextureStore {
  /** When its contents were last changed in place. */
  editedAt = 0;
  private readonly derived: Derived<TextureContents>;
  /** The last contents that could be read. */
  private latest: TextureContents | undefined = undefined;

  constructor(
    readonly node: SceneNode<TextureValues>,
    kind: TextureKind,
    measure?: TextureSource['measure'],
  ) {
    const contents: Derived<TextureContents> = new Derived(
      node,
      (files) => (this.latest = readTextureContents(node, kind, !!measure, files)),
      LIKENESS,
    );
    super({ kind, contents, options: node.values, measure }, node);
    this.derived = contents;
  }

  get videos(): TextureContents['videos'] {
    return this.latest?.videos;
  }

  override get followsCanvas(): boolean {
    const { node } = this;
    const sized = node.tag.kind === 'part' ? node.parent : node;
    const { width, height } = (sized?.values ?? {}) as Partial<Size>;
    return this.isTarget && !(width ?? height ?? this.contents.width);
  }

  override get mayBeRead(): boolean {
    return !!this.node.id;
  }

  shown(byCell: boolean): Texture {
    if (this.isTarget) return this;
    const renderer = this.node.scene!.renderer!;
    return renderer.share(`shown ${this.id} ${byCell}`, () => new ShownTexture(this, byCell));
  }

  changed(key: string): boolean {
    if (key === 'page') this.derived.pageChanged();
    else if (SOURCES.test(key)) this.derived.invalidate();
    else {
      if (FITTING.test(key)) this.refit();
      return true;
    }
    return false;
  }

  private refit(): void {
    this.editedAt = tick();
    // What the GPU has drawn over a picture must not be lost.
    if (this.latest?.isPicture && !this.writtenByGpu) this.derived.invalidate();
  }

  override gatherRead(dependencies: Dependencies): void {
    super.gatherRead(dependencies);
    if (this.options.live) dependencies.reads.add(this.node.scene!.clock);
  }

  override follow(frame: Frame): void {
    // Its tag tells when a picture changes, and the reader may want only the copy that is shown.
    if (!this.latest?.isPicture || this.front || this.isTarget) super.follow(frame);
  }

  /** Replaces the pixels of a region, by default all of them, and keeps the storage. */
  write(values: Numbers, part: Partial<Region> = {}): void {
    const { contents } = this;
    if (contents.upload || this.isTarget)
      throw new Mistake(
        'type-mismatch',
        'write() is for textures of plain data, not pictures or targets.',
      );
    const region = writePixels(contents, values, part);
    // Reading the markup's colours again for a new theme would lose what is written here.
    stopFollowingStyles(this.node, this.derived);
    this.touch(region);
    this.editedAt = tick();
    this.node.markChanged();
  }
}
