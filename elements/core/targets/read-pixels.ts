import { readPixels as startRead } from '../../../src/gl/readback.js';
import { settled } from '../../../src/page/settled.js';
import { nothingToRead, PixelSource } from '../../../src/render/commands/pixel-source.js';
import { type Frame, SURFACE } from '../../../src/render/frame.js';
import { TargetSet } from '../../../src/render/targets/target-set.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { patchable, rectangle, use } from '../../../src/scene/shared-attributes.js';
import type { Resource } from '../../../src/scene/tag.js';
import type { Driver } from '../../../src/scheduler/driver.js';
import type { TypedArray } from '../../../src/values/number-lists.js';
import { textureNamed } from '../textures/index.js';
import { imageAttributes, imageOf } from './images.js';

/** Reads only when asked, so that a frame nobody reads costs nothing. */
export class PixelReader implements Resource {
  source?: PixelSource;
  /** It stands in a pass, which may not run again, so it reads what the pass left. */
  inPass = false;
  private asked = false;
  private answer?: Promise<TypedArray>;

  constructor(private readonly node: SceneNode) {}

  serve(frame: Frame): void {
    if (!this.asked) return;
    this.asked = false;
    // An async function turns a mistake into the caller's rejection.
    this.answer = (async () =>
      startRead(frame.device, this.source!.bind(frame), this.source!.format))();
  }

  async read(driver?: Driver): Promise<TypedArray> {
    const renderer = driver?.scene.renderer;
    const image = this.source?.image;
    this.node.check();
    this.answer = undefined;
    this.asked = true;
    // Where it stands in the tree only matters for the canvas, and for a target that is drawn twice.
    const writers =
      renderer?.passes.filter(({ ownOutputs }) => image && ownOutputs.includes(image)).length ?? 0;
    if (!image || (writers > 1 && !this.inPass)) driver?.draw(false);
    if (image && renderer) this.serve(renderer.frame);
    this.asked = false;
    return this.answer ?? Promise.reject(nothingToRead());
  }

  /** Moving its rectangle changes nothing in the picture. */
  changed(): boolean {
    return false;
  }

  release(): void {
    this.source = undefined;
  }
}

export const readPixels = defineTag({
  name: 'read-pixels',
  summary:
    'Brings pixels back to script through a pixel buffer and a fence, so that nothing stalls.',
  kind: 'command',
  drawsTo: 'nothing',
  calls: ['readPixels', 'fenceSync', 'getSyncParameter', 'getBufferSubData'],
  attributes: {
    use: { ...use, doc: 'The `id` of a target or a texture; the present target if left out.' },
    ...patchable(rectangle),
    ...imageAttributes,
  },
  resource: (node) => new PixelReader(node),
  members: {
    read: {
      doc: '`await read()` gives four numbers a pixel, bottom row first: bytes, or 32-bit floats or integers for such formats.',
      call: (node) => settled(node, (driver) => node.resource.read(driver)),
    },
  },
  command(node, env, compiler) {
    const { resource: reader, values } = node;
    const surface = env.get(SURFACE)!;
    reader.source = undefined;
    reader.inPass = surface instanceof TargetSet;
    const named = values.use ? imageOf(textureNamed(node, values.use), values) : undefined;
    const source = (reader.source = new PixelSource(
      compiler,
      surface,
      named ?? (surface as Partial<TargetSet>).images?.[0],
      values,
    ));
    return {
      node,
      drawsElsewhere: !!named,
      run: (frame) => void (reader.inPass || reader.serve(frame)),
      gather: (dependencies) => void (reader.inPass || source.gather(dependencies)),
    };
  },
});
