import { Env, ROUNDS } from '../../compile/env.js';
import { registry } from '../../extensions/registry.js';
import type { Texture } from '../../resources/texture.js';
import type { Scene } from '../../scene/scene.js';
import type { SceneNode } from '../../scene/scene-node.js';
import type { Changeable } from '../../scene/ticks.js';
import type { UniformShape } from '../../values/glsl-types.js';
import { Computed, type Fill } from './computed.js';
import type { TextureSetting } from './texture-units.js';

/** Gives the value of a uniform that no tag sets, or nothing if it has none to give. */
export type BuiltIn = (shape: UniformShape, env: Env, scene: Scene) => Computed | undefined;

/** The clock and the sizes of things, by uniform name. */
export const builtInUniforms: Record<string, BuiltIn> = {};

/** One computed value for all draws that ask by the same key and type. */
export const sharedValue = (
  scene: Scene,
  key: string,
  shape: UniformShape,
  fill: Fill,
  reads?: Changeable[],
): Computed =>
  scene.renderer!.share(
    `${key} ${shape.type.name} ${shape.count}`,
    () => new Computed(shape, fill, reads),
  );

function define(names: string, reads: (scene: Scene) => Changeable[], fill: Fill): void {
  for (const name of names.split(' '))
    builtInUniforms[name] = (shape, _, scene) =>
      sharedValue(scene, names, shape, fill, reads(scene));
}

const ofClock = ({ clock }: Scene) => [clock];
const ofNothing = () => [];

define('u_time iTime', ofClock, (out, { scene }) => void (out[0] = scene.clock.time));

define('u_delta iTimeDelta', ofClock, (out, { run }) => void (out[0] = run.delta));

define('u_frame', ofClock, (out, { scene }) => void (out[0] = scene.clock.frame));
define('u_iteration', ofNothing, (out, { run }) => void (out[0] = run.iteration));

define(
  'u_pixelRatio',
  ({ view }) => [view],
  (out, { scene }) => void (out[0] = scene.view.pixelRatio),
);

builtInUniforms.u_run = (shape, env, scene) => {
  // Outside any pass, each frame of the canvas counts as a run.
  const onCanvas = env.get(ROUNDS) === undefined;
  return sharedValue(
    scene,
    `u_run ${onCanvas}`,
    shape,
    (out, { run }) => void (out[0] = run.count),
    onCanvas ? [scene.clock] : [],
  );
};

define('u_resolution iResolution', ofNothing, (out, { surface }) => {
  out[0] = surface.width;
  out[1] = surface.height;
  out[2] = 1;
});

define('iDate u_date', ofClock, (out) => {
  const now = new Date();
  out[0] = now.getFullYear();
  out[1] = now.getMonth();
  out[2] = now.getDate();
  out[3] = (+now - now.setHours(0, 0, 0, 0)) / 1000;
});

/** With no transform or camera in scope, these are the identity until something registers them. */
const MATRICES = /^u_(model|view|projection|modelViewProjection|normalMatrix)$/;

const identity: BuiltIn = (shape, _, scene) =>
  sharedValue(scene, 'identity', shape, (out) => {
    for (let i = 0; i < shape.type.columns; i++) out[i * shape.type.rows + i] = 1;
  });

export function builtInValue(
  name: string,
  shape: UniformShape,
  env: Env,
  user: SceneNode,
): Computed | undefined {
  const scene = user.scene!;
  const { uniforms } = registry;
  let builtIn = uniforms.get(name);
  if (!MATRICES.test(name)) builtIn ??= uniforms.find(name, user);
  else builtIn ??= env.samePlace(new Env()) ? identity : uniforms.need(name, user, `${name} needs`);
  if (builtIn) return builtIn(shape, env, scene);
  const [, sampler, fact] = /^(.+)(Resolution|Rects)$/.exec(name) ?? [];
  return sampler
    ? env.find<TextureSetting>('texture', sampler)?.uniformFor(fact, shape, scene)
    : undefined;
}

/** The sizes of some textures, as a uniform. */
export function resolutions(
  stores: (Texture | undefined)[],
  shape: UniformShape,
  scene: Scene,
): Computed {
  const fill: Fill = (out, frame) => {
    for (let i = 0; i < stores.length && i < shape.count; i++) {
      const size = stores[i]?.current(frame).shape;
      if (!size) continue;
      out[i * shape.type.size] = size.width;
      out[i * shape.type.size + 1] = size.height;
      if (shape.type.size > 2) out[i * shape.type.size + 2] = size.depth;
    }
  };
  const reads = stores.flatMap((store) => (store ? [store.owner, scene.view] : []));
  return sharedValue(
    scene,
    `resolution ${stores.map((store) => store?.id).join()}`,
    shape,
    fill,
    reads,
  );
}
