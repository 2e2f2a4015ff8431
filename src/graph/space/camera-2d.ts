import { mat4 } from 'gl-matrix';
import type { SceneNode } from '../scene-node.js';
import { RADIANS } from './transform.js';
import { type Camera, FLAT_DEPTH, type Lens } from './viewpoint.js';

interface Values {
  center: readonly number[];
  zoom: number;
  rotation: number;
}

const back = new Float64Array(3);

export class Camera2d implements Camera {
  readonly isFlat = true;
  inGesture = false;

  constructor(readonly node: SceneNode<Values>) {}

  changed(): void {}

  aim(lens: Lens): void {
    const { center, zoom, rotation } = this.node.values;
    const { view, eye } = lens;
    const x = lens.width / zoom / 2;
    const y = lens.height / zoom / 2;
    for (let i = 0; i < 2; i++) back[i] = -(eye[i] = center[i]);
    mat4.translate(view, mat4.fromZRotation(view, -rotation * RADIANS), back);
    mat4.ortho(lens.projection, -x, x, y, -y, -FLAT_DEPTH, FLAT_DEPTH);
    lens.reach = 2 * Math.max(x, y);
  }
}
