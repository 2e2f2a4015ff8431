import type { Compiler } from '../../compile/compiler.js';
import type { Dependencies } from '../../compile/dependencies.js';
import type { Env } from '../../compile/env.js';
import type { Op } from '../../compile/op.js';
import { Mistake } from '../../diagnostics/mistake.js';
import { blit } from '../../gl/blit.js';
import { SCISSOR, type StateValue } from '../../gl/fixed-state.js';
import { requireRenderable } from '../../gl/target-checks.js';
import { requireFilterable } from '../../gl/texture-checks.js';
import type { TextureStore } from '../../resources/texture-store.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { GL } from '../../values/gl-constants.js';
import { bufferBitsOf } from '../../values/texture-formats.js';
import { cssViewOf, fitArea } from '../area.js';
import { pictureDraw, type PictureOptions } from '../draws/picture.js';
import { statesIn } from '../draws/pipeline.js';
import { type Frame, SURFACE } from '../frame.js';

export interface BlitOptions extends Required<Pick<PictureOptions, 'from' | 'to'>> {
  filter: string;
  target: number;
}

class Blit implements Op {
  private readonly from = { x: 0, y: 0, width: 0, height: 0 };
  private readonly to = { ...this.from };

  constructor(
    readonly node: SceneNode,
    private readonly store: TextureStore,
    private readonly options: BlitOptions,
    private readonly states: StateValue[],
  ) {}

  run(frame: Frame): void {
    const { device, surface } = frame;
    const { from, to, filter, target } = this.options;
    const texture = this.store.current(frame);
    const { format, width, height } = texture.shape;
    texture.view().readFrom(0);
    frame.useSurface(format.depth ? 0 : 1 << target, this.states);
    const { view } = frame.scene;
    fitArea(this.from, from, width, height, this.store.followsCanvas ? view : undefined);
    fitArea(this.to, to, surface.width, surface.height, cssViewOf(surface, view), true);
    blit(
      device,
      this.from,
      this.to,
      bufferBitsOf(format),
      filter === 'linear' ? GL.LINEAR : GL.NEAREST,
    );
  }

  gather(dependencies: Dependencies): void {
    this.store.gatherRead(dependencies);
    for (const { cause } of this.states) dependencies.readNode(cause as SceneNode);
  }
}

/** Copies a texture onto the present surface. GL will not blit into multisampled storage, so that is drawn. */
export function blitOp(
  node: SceneNode,
  env: Env,
  compiler: Compiler,
  store: TextureStore,
  options: BlitOptions,
): Op {
  const surface = env.get(SURFACE)!;
  const { format } = store.contents;
  const { target, filter } = options;
  if (format.depth) {
    if (surface.multisampled || surface.depthFormat !== format) {
      throw new Mistake(
        'type-mismatch',
        `depth goes only into a <depth-target format="${format.name}"> of a pass without samples.`,
      );
    }
  } else if (surface.colors[target]?.base !== format.base) {
    throw new Mistake(
      'type-mismatch',
      `${format.name} cannot be copied into ${surface.colors[target]?.name ?? `target ${target}, which is not there`}.`,
    );
  }
  const scissored = env.without('state', (key) => key !== SCISSOR.key);
  if (surface.multisampled) {
    return pictureDraw(node, scissored, compiler, store, {
      ...options,
      exact: true,
      location: target,
    });
  }
  requireRenderable(compiler.device, format, 'blitting from');
  if (filter === 'linear') requireFilterable(compiler.device, format, 'linear filtering of');
  return new Blit(node, store, options, statesIn(scissored));
}
