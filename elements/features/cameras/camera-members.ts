import { ownerOf, type SceneNode } from '../../../src/index.js';
import { Lens, type Viewpoint } from '../space/index.js';
import { type CameraNode, places } from './camera-tag.js';

/** Where the tag stands, unless nothing is drawn there and the camera is shown elsewhere. */
function viewpointOf(tag: CameraNode): Viewpoint | undefined {
  if (!tag.scene?.renderer || tag.isDisabled) return undefined;
  const place = places.get(tag);
  return place?.isUsed ? place : (ownerOf(tag).resource.shownIn ?? place);
}

/** What the camera works out from its present values. Throws if those are bad. */
export function lensOf(tag: CameraNode): Lens {
  const owner = ownerOf(tag);
  owner.check();
  const lens = new Lens();
  lens.width = tag.scene?.view.cssWidth || 1;
  lens.height = tag.scene?.view.cssHeight || 1;
  viewpointOf(tag)?.fit(lens);
  owner.resource.aim(lens);
  return lens;
}

/** The members that both camera tags have. */
export const cameraMembers = {
  reset: {
    doc: 'Undoes all gestures: goes back to where the markup or a script last put it.',
    call: (node: CameraNode) => ownerOf(node).resource.reset(),
  },
  view: {
    doc: 'The matrix from the world to the camera, column by column, as in `u_view`.',
    get: (node: CameraNode): Float64Array => lensOf(node).view,
  },
  projection: {
    doc: 'The matrix from the camera to clip space, for its viewport, as in `u_projection`.',
    get(node: CameraNode): Float64Array {
      const { scene } = node;
      // Only compiling tells which viewport it is in, and a canvas out of sight would put that off.
      if (scene && !scene.renderer)
        void (scene.root.element as HTMLElementTagNameMap['shader-canvas']).updateComplete;
      return lensOf(node).projection;
    },
    follows(node: CameraNode): SceneNode[] {
      const viewport = viewpointOf(node)?.viewport?.cause as SceneNode | undefined;
      return viewport ? [viewport] : [];
    },
  },
};
