import { Env } from '../../../src/compile/env.js';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { pictureMapping } from '../../../src/page/picture-mapping.js';
import { REWRITE } from '../../../src/render/draws/draw-setup.js';
import { SURFACE } from '../../../src/render/frame.js';
import type { ClientPoint } from '../../../src/resources/store.js';
import { valueCalls } from '../../../src/resources/uniform-value.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { patchable, use } from '../../../src/scene/shared-attributes.js';
import type { Binding } from '../../../src/scene/tag.js';
import { lookUp, ownerNamed, ownerOf } from '../../../src/scene/use.js';
import { unexpected } from '../../../src/values/number-lists.js';
import {
  boolean,
  idReference,
  number,
  positive,
  type ValueType,
  vector,
} from '../../../src/values/value-types.js';
import { type Camera, CAMERA, Viewpoint, viewProjectionValue } from '../transforms/index.js';
import { Camera2d } from './camera-2d.js';
import { Camera3d } from './camera-3d.js';
import { CameraControls, type ControlledCamera } from './camera-controls.js';
import { placeOf } from './viewport-place.js';

const CAMERA_TAGS = ['camera-2d', 'camera-3d'];

/** True, false, or whatever else `read` makes of it. */
const booleanOr = <T>(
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

type CameraNode = SceneNode<unknown, Camera>;

/** Where each camera tag stands, which gives `camera(id)` its aspect ratio. */
const places = new WeakMap<SceneNode, Viewpoint>();

const attributes = {
  controls: {
    type: booleanOr('true, false or greedy', (raw) =>
      /^\s*greedy\s*$/i.test(String(raw)) ? ('greedy' as const) : undefined,
    ),
    default: false,
    doc: 'Lets the reader steer by mouse, wheel, trackpad, touch and keys. The page scrolls over the canvas until that is clicked, unless this is `greedy`.',
  },
  use,
};

const common = {
  kind: 'setting' as const,
  events: { change: { doc: 'A gesture has ended. The properties hold the new view.' } },
  // The resource must exist to check the values as they come.
  changed: (node: CameraNode) => void node.resource,
  bindings: (node: CameraNode, _: unknown, env: Env): Binding[] => [
    {
      ...CAMERA,
      optional: true,
      value() {
        const camera = ownerOf(node).resource;
        // A rewritten scene is a second look at the same one, as for picking.
        if (!env.get(REWRITE) || !places.has(node))
          places.set(node, Viewpoint.in(env, node.scene!, camera));
        CameraControls.note(node, camera as ControlledCamera);
        return camera;
      },
    },
  ],
};

const reset = {
  doc: 'Undoes all gestures: goes back to where the markup or a script last put it.',
  call: (node: CameraNode) => ownerOf(node).resource.reset(),
};

export const camera2d = defineTag({
  name: 'camera-2d',
  summary: 'Pans, zooms and turns the view of what follows it. As in SVG, y runs down.',
  ...common,
  attributes: {
    ...patchable({
      center: { type: vector(2), default: [0, 0], doc: 'The world point in the middle.' },
      zoom: { type: positive, default: 1, doc: 'CSS pixels to a world unit.' },
      rotation: {
        type: number,
        default: 0,
        doc: 'How far the camera is turned clockwise, in degrees.',
      },
      fit: {
        type: vector(1, 2),
        doc: 'A width and height in world units. With it, a `zoom` of 1 just shows that much, at any size of canvas.',
      },
      minZoom: { type: positive, default: 1e-9, doc: 'How far the controls zoom out.' },
      maxZoom: { type: positive, default: 1e9, doc: 'How far they zoom in.' },
    }),
    ...attributes,
  },
  resource: (node) => new Camera2d(node),
  members: {
    reset,
    toWorld: {
      doc: '`toWorld(event)` gives the world point `[x, y]` under anything that has `clientX` and `clientY`.',
      call(node: CameraNode, pointer: ClientPoint): number[] {
        const { scene } = node;
        if (!scene) throw new Mistake('misplaced-tag', 'the camera is not in a <shader-canvas>.');
        const camera = ownerOf(node).resource as Camera2d;
        const place = placeOf(camera, scene, pictureMapping(scene.root.element)(pointer));
        return camera.pointAt(place.x, place.y, place);
      },
    },
  },
});

export const camera3d = defineTag({
  name: 'camera-3d',
  summary: 'Looks at what follows it from a point in space. The axes are right-handed, with y up.',
  ...common,
  attributes: {
    ...patchable({
      position: { type: vector(3), default: [0, 0, 5], doc: 'Where it is.' },
      target: {
        type: vector(3),
        default: [0, 0, 0],
        doc: 'What it looks at, and the controls orbit.',
      },
      up: { type: vector(3), default: [0, 1, 0], doc: 'The direction that is up in the picture.' },
      fov: {
        type: positive,
        default: 45,
        doc: 'The angle that it sees from top to bottom, in degrees.',
      },
      orthographic: {
        type: booleanOr('a height above 0, true or false', (raw) =>
          typeof raw !== 'boolean' && Number(raw) ? positive.parse(raw) : undefined,
        ),
        default: false,
        doc: 'No perspective. A number is the height of the view in world units; with none, it shows what `fov` would at the target.',
      },
      near: {
        type: number,
        doc: "The nearest distance that is drawn; a hundredth of the target's if left out.",
      },
      far: { type: number, doc: "The farthest; a thousand times the target's if left out." },
      minDistance: {
        type: positive,
        default: 1e-6,
        doc: 'How near to the target the controls go, or the least `orthographic` height.',
      },
      maxDistance: {
        type: positive,
        default: 1e12,
        doc: 'How far from it, or the greatest height.',
      },
    }),
    ...attributes,
  },
  resource: (node) => new Camera3d(node),
  members: { reset },
});

valueCalls.set('camera', (user, argument, shape) => {
  if (shape.type.name !== 'mat4')
    throw new Mistake(
      'bad-value',
      `camera() gives a mat4, and the shader declares a ${shape.type.name}.`,
    );
  const scene = user.scene!;
  const id = idReference.parse(argument);
  const tag = lookUp(user, id, CAMERA_TAGS);
  const camera = (ownerNamed(user, id, CAMERA_TAGS) as CameraNode).resource;
  const onCanvas = Viewpoint.in(new Env().set(SURFACE, scene.renderer!.canvas), scene, camera);
  // The camera may stand after its reader, so its place is only known once all is compiled.
  return viewProjectionValue(() => (!tag.isDisabled && places.get(tag)) || onCanvas, shape, scene);
});
