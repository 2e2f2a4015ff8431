import type { Dependencies } from '../../../src/compile/dependencies.js';
import type { GpuTexture } from '../../../src/gl/texture.js';
import type { Frame } from '../../../src/render/frame.js';
import type { TextureContents } from '../../../src/resources/texture-contents.js';
import { TextureStore } from '../../../src/resources/texture-store.js';
import { GL } from '../../../src/values/gl-constants.js';
import type { TextureResource } from './texture-resource.js';

/** The formats with alpha that GL premultiplies rightly as it uploads them. */
const PREMULTIPLIES_WELL = /^rgb(a(4|8|16f|32f)|5-a1)$/;

/**
 * A texture as built-in tags show it: its pictures uploaded again, as colour and premultiplied. Authors'
 * shaders read the original, and each of the two is on the device only if something reads it.
 */
export class ShownTexture extends TextureStore {
  private copy: TextureContents | undefined = undefined;
  private copied: TextureContents | undefined = undefined;
  private copiedAt = 0;

  constructor(
    private readonly original: TextureResource,
    private readonly byCell: boolean,
  ) {
    const { kind, options, node } = original;
    super({ kind, options, contents: { get: () => this.ownContents ?? original.contents } }, node);
  }

  /** What the copy holds. There is none where the original serves, or where the GPU has drawn to that. */
  private get ownContents(): TextureContents | undefined {
    const { contents, editedAt, writtenByGpu } = this.original;
    if (contents !== this.copied || editedAt > this.copiedAt) this.copy = this.describe(contents);
    this.copied = contents;
    this.copiedAt = editedAt;
    return writtenByGpu ? undefined : this.copy;
  }

  private describe(contents: TextureContents): TextureContents | undefined {
    const { mipmaps, premultiply } = this.options;
    const { format, isPicture, data } = contents;
    const isSrgbMipmap = !!(isPicture && mipmaps) && format.name === 'srgb8-alpha8';
    const premultiplies = isSrgbMipmap || PREMULTIPLIES_WELL.test(format.name);
    // A shader can filter straight texels, but not mend mipmaps that were made from them.
    if (!isPicture && !(data && mipmaps && premultiplies && !premultiply)) return undefined;
    const copy = { ...contents, isShown: true, premultiplies, warning: undefined };
    const packed = this.byCell && mipmaps && contents.repacked?.();
    if (!packed) return copy;
    const most = this.original.node.scene!.renderer!.device.limit(GL.MAX_TEXTURE_SIZE);
    return Math.max(packed.width, packed.height) > most ? copy : { ...copy, ...packed };
  }

  override get isPremultiplied(): boolean {
    return this.ownContents?.premultiplies || this.original.isPremultiplied;
  }

  override current(frame: Frame): GpuTexture {
    return this.ownContents ? super.current(frame) : this.original.current(frame);
  }

  override gatherRead(dependencies: Dependencies): void {
    this.original.gatherRead(dependencies);
    dependencies.kept.add(this);
  }
}
