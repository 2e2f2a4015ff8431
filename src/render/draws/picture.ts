import type { Compiler } from '../../compile/compiler.js';
import { Env } from '../../compile/env.js';
import { Mistake } from '../../diagnostics/mistake.js';
import { VIEWPORT } from '../../gl/fixed-state.js';
import type { Texture } from '../../resources/texture.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { type Area, cssViewOf, fitArea, rectangleState } from '../area.js';
import { SURFACE } from '../frame.js';
import { blendIn, expectsPremultiplied } from './blending.js';
import { computedSource } from './computed-source.js';
import { FullscreenDraw } from './fullscreen-draw.js';
import { libraryProgram } from './library-program.js';
import { pictureFragment } from './picture.glsl.js';
import { sampleUniforms } from './sample-uniforms.js';
import { withTexture } from './texture-units.js';

export interface PictureOptions {
  /** Parts of the surface and of the texture, as authors write them. Both are read in each frame. */
  to?: Area;
  from?: Area;
  filter?: string;
  /** The texels are written as they are, whatever their alpha means. */
  exact?: boolean;
  location?: number;
}

/** A draw of a 2D texture as a rectangle. */
export function pictureDraw(
  node: SceneNode,
  outer: Env,
  compiler: Compiler,
  original: Texture,
  options: PictureOptions,
): FullscreenDraw {
  const { to, from = {}, filter, exact, location = 0 } = options;
  const { format } = original.contents;
  if (original.kind !== '2d' || format.base !== 'float') {
    throw new Mistake(
      'type-mismatch',
      `it draws 2D textures of colour or depth, not a ${original.kind} texture of ${format.name}. Use a <shader-pass>.`,
    );
  }

  // Targets hold premultiplied colour and pictures straight, and each blend expects one of the two.
  const blend = blendIn(outer);
  const { isCanvas } = outer.get(SURFACE)!;
  const wantsPremultiplied = blend
    ? expectsPremultiplied(blend)
    : original.isPremultiplied || isCanvas;
  // Drawn into a target with no blending, a picture is copied and may be data.
  const store = exact || !(blend || isCanvas) ? original : (original.shown?.(false) ?? original);
  const isPart = Object.values(from).some((value) => value !== undefined);
  // A target has no straight alpha, and one that a tag keeps for itself has no neighbours.
  const isPlain =
    exact || (!!store.isTarget && (store.owner === node || !(isPart || store.sampling?.wrap)));
  const overrides = [{ filter }];

  const { view } = compiler.scene;
  const texels = { x: 0, y: 0, width: 0, height: 0 };
  const part = computedSource(node, (out, frame) => {
    const { width, height } = store.current(frame).shape;
    // A tag that shows a texture of its own has worked out the texels itself.
    const countsCss = store.owner !== node && store.followsCanvas;
    fitArea(texels, from, width, height, countsCss ? view : undefined);
    out[0] = texels.x / width;
    out[1] = texels.y / height;
    out[2] = texels.width / width;
    out[3] = texels.height / height;
  });
  const conversion = computedSource(node, (out) => {
    out[0] = exact ? 0 : +wantsPremultiplied - +!!store.isPremultiplied;
  });
  let env = new Env(outer);
  env.uniform = env.texture = env.buffer = env.sampler = env.block = undefined;
  env = withTexture(env, 'picture', store, node, overrides)
    .with('uniform', 'part', part)
    .with('uniform', 'conversion', conversion);
  for (const [name, fill] of Object.entries(sampleUniforms(store, overrides, () => isPart)))
    env = env.with('uniform', name, computedSource(node, fill));
  if (to) {
    const viewport = rectangleState(VIEWPORT, to, cssViewOf(outer.get(SURFACE)!, view));
    env = env.with('state', VIEWPORT.key, { ...viewport, cause: node });
  }
  const program = libraryProgram(node, pictureFragment(location, isPlain));
  return new FullscreenDraw(node, env, compiler, program, false);
}
