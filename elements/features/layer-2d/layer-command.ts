import {
  type Changeable,
  type Compiler,
  Draw,
  type DrawOptions,
  type Env,
  type Fill,
  type SceneNode,
} from '../../../src/index.js';
import { Space } from '../space/index.js';
import { fragmentTail, vertexHead } from './layer-command.glsl.js';
import { LocalView } from './local-view.js';
import { blendSwitch, withProgram, withShapeState, withUniforms } from './shape-program.js';

/** What `drawInLayer` draws. The shaders also read the buffers, textures and uniforms in scope. */
export interface LayerDrawing extends DrawOptions {
  /**
   * GLSL with a `main`. `project(point)` takes a `vec2` or `vec3` through the transforms and the camera
   * to clip space, and `offsetByPixels(clip, vec2)` moves the result by CSS pixels, y down.
   */
  vertex: string;
  /** GLSL with a function `vec4 shade()`, which returns the pixel's colour with straight alpha. */
  fragment: string;
  /** By name, what writes each of the tag's own uniforms. They are called in each frame that draws. */
  uniforms?: Record<string, Fill>;
  /** What those read, apart from the tag itself. A pass runs again when one of them changes. */
  reads?: Changeable[];
}

/** A tag's command that draws as the built-in 2D tags do: under the camera, over what is there, and pickable. */
export function drawInLayer(
  node: SceneNode,
  outer: Env,
  compiler: Compiler,
  { vertex, fragment, uniforms, reads = [], ...options }: LayerDrawing,
): Draw {
  const view = new LocalView(new Space(outer, compiler.scene));
  let env = withUniforms(withShapeState(outer), node, [node, ...reads, ...view.space.reads], {
    ...view.uniforms(),
    se_pixelRatio: (out, frame) => (out[0] = view.update(frame).pixelRatio),
    ...uniforms,
  });
  env = withProgram(env, node, vertexHead + vertex, fragment + fragmentTail, blendSwitch(env));
  return new Draw(node, env, compiler, options);
}
