import {
  type Binding,
  boolean,
  type Compiler,
  type Env,
  ownerOf,
  REWRITE,
  type SceneNode,
  Service,
  unexpected,
  use,
  type ValueType,
} from '../../../src/index.js';
import { CAMERA, Viewpoint } from '../space/index.js';
import type { Camera } from './camera.js';

/** True, false, or whatever else `read` makes of it. */
export const booleanOr = <T>(
  label: string,
  read: (raw: unknown) => T | undefined,
): ValueType<T | boolean> => ({
  label,
  parse(raw) {
    try {
      return read(raw) ?? boolean.parse(raw);
    } catch {
      throw unexpected(label, raw);
    }
  },
});

export type CameraNode = SceneNode<unknown, Camera>;
export type ControlledCamera = Camera<{ controls: boolean | 'greedy' }>;

/** Hears of each camera that a tag puts in scope, and steers those that have `controls`. */
export const CAMERA_CONTROLS = new Service<(tag: SceneNode, camera: ControlledCamera) => void>(
  'camera-controls',
  'controls need',
);

/** A camera whose controls are missing still draws. */
function noteControls(tag: SceneNode, camera: ControlledCamera, compiler: Compiler): void {
  try {
    const note = camera.node.values.controls ? CAMERA_CONTROLS.need(tag) : CAMERA_CONTROLS.present;
    note?.(tag, camera);
  } catch (thrown) {
    compiler.failure(thrown, tag);
  }
}

/** Where each camera tag stands, which gives `camera(id)` its aspect ratio. */
export const places = new WeakMap<SceneNode, Viewpoint>();

function setPlace(tag: SceneNode, camera: Camera, place: Viewpoint): void {
  const previous = places.get(tag);
  if (previous === place) return;
  if (camera.shownIn === previous) camera.shownIn = undefined;
  places.set(tag, place);
  tag.observer?.changed();
}

export const cameraAttributes = {
  controls: {
    type: booleanOr('true, false or greedy', (raw) =>
      /^\s*greedy\s*$/i.test(String(raw)) ? ('greedy' as const) : undefined,
    ),
    default: false,
    doc: 'Lets the reader steer by mouse, wheel, trackpad, touch and keys. The page scrolls over the canvas until that is clicked, unless this is `greedy`.',
  },
  use,
};

/** What the declarations of both camera tags share. */
export const cameraTag = {
  kind: 'setting' as const,
  steerable: true,
  events: { change: { doc: 'A gesture has ended. The properties hold the new view.' } },
  // The resource must exist to check the values as they come.
  changed: (node: CameraNode) => void node.resource,
  bindings: (node: CameraNode, compiler: Compiler, env: Env): Binding[] => [
    {
      ...CAMERA,
      optional: true,
      value() {
        const camera = ownerOf(node).resource;
        // A rewritten scene is a second look at the same one, as for picking.
        if (!env.get(REWRITE) || !places.has(node))
          setPlace(node, camera, Viewpoint.in(env, node.scene!, camera));
        noteControls(node, camera as ControlledCamera, compiler);
        return camera;
      },
    },
  ],
};
