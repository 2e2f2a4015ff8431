import type { Compiler } from '../../compile/compiler.js';
import type { Dependencies } from '../../compile/dependencies.js';
import { Mistake } from '../../diagnostics/mistake.js';
import type { Rectangle } from '../../gl/framebuffer.js';
import { checkRegion, requireRenderable } from '../../gl/target-checks.js';
import type { TextureFormat } from '../../values/texture-formats.js';
import { type Area, fitArea } from '../area.js';
import type { Frame, Surface } from '../frame.js';
import { type TargetImage, textureOf } from '../targets/target-set.js';

export const nothingToRead = (): Mistake =>
  new Mistake(
    'missing-value',
    'There is nothing to read: the tag is hidden, has an error, or is in no canvas.',
  );

/** A rectangle of colour to read or copy: from a texture, or else from the present surface. */
export class PixelSource {
  readonly format: TextureFormat;
  private readonly region = { x: 0, y: 0, z: 0, width: 0, height: 0, depth: 1 };

  constructor(
    compiler: Compiler,
    surface: Surface,
    readonly image: TargetImage | undefined,
    private readonly rectangle: Area,
  ) {
    const format = image
      ? image.store.contents.format
      : (surface.colors[0] as TextureFormat | undefined);
    if (!format || format.depth)
      throw new Mistake(
        'type-mismatch',
        'WebGL2 reads colour only. Draw the depth into a colour target first.',
      );
    if (!image && surface.multisampled && !surface.isCanvas) {
      throw new Mistake(
        'state-conflict',
        'multisampled targets are only resolved when their pass ends. Move this after it, and name the target.',
      );
    }
    requireRenderable(compiler.device, format, 'reading from');
    this.format = format;
  }

  /** Binds it for reading, and gives the rectangle. */
  bind(frame: Frame): Rectangle {
    const { image, region } = this;
    let { width, height, framebuffer } = frame.surface;
    frame.setup = undefined;
    if (image) {
      const texture = textureOf(frame, image);
      width = texture.widthAt(image.level);
      height = texture.heightAt(image.level);
      framebuffer = texture.view(image.level, image.layer);
    }
    framebuffer.readFrom(0);
    fitArea(region, this.rectangle, width, height);
    checkRegion(region, width, height);
    return region;
  }

  gather(dependencies: Dependencies): void {
    this.image?.store.gatherRead(dependencies);
  }
}
