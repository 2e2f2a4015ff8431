import { mat4 } from 'gl-matrix';
import { Camera, limited } from '../cameras/index.js';
import { FLAT_DEPTH, type Lens, RADIANS, type Size } from '../space/index.js';

interface Values {
  center: readonly number[];
  zoom: number;
  rotation: number;
  fit?: readonly number[];
  minZoom: number;
  maxZoom: number;
}

const back = new Float64Array(3);

export class Camera2d extends Camera<Values> {
  readonly isFlat = true;

  /** CSS pixels to a world unit. */
  private scaleIn({ width, height }: Size): number {
    const { zoom, fit } = this.node.values;
    return fit ? zoom * Math.min(width / fit[0], height / fit[fit.length - 1]) : zoom;
  }

  aim(lens: Lens): void {
    const { center, rotation } = this.node.values;
    const { view, eye } = lens;
    const scale = this.scaleIn(lens);
    const x = lens.width / scale / 2;
    const y = lens.height / scale / 2;
    for (let i = 0; i < 2; i++) back[i] = -(eye[i] = center[i]);
    mat4.translate(view, mat4.fromZRotation(view, -rotation * RADIANS), back);
    mat4.ortho(lens.projection, -x, x, y, -y, -FLAT_DEPTH, FLAT_DEPTH);
    lens.reach = 2 * Math.max(x, y);
  }

  /** The world point at a place in the viewport. */
  pointAt(x: number, y: number, size: Size): number[] {
    const { center, rotation } = this.node.values;
    const scale = this.scaleIn(size);
    const cos = Math.cos(rotation * RADIANS) / scale;
    const sin = Math.sin(rotation * RADIANS) / scale;
    return [center[0] + (x * cos - y * sin), center[1] + (x * sin + y * cos)];
  }

  pan(right: number, down: number, size: Size): void {
    this.steer({ center: this.pointAt(-right, -down, size) });
  }

  zoom(factor: number, x: number, y: number, size: Size): void {
    const { zoom, minZoom, maxZoom } = this.node.values;
    factor = limited(factor, zoom, minZoom, maxZoom);
    const share = 1 - 1 / factor;
    this.steer({ center: this.pointAt(x * share, y * share, size), zoom: zoom * factor });
  }

  protected conflict(): string | false {
    const { fit, minZoom, maxZoom } = this.node.values;
    return fit?.some((side) => side <= 0)
      ? `fit: expected sizes above 0, found ${fit.join(' ')}.`
      : minZoom > maxZoom && `min-zoom ${minZoom} is above max-zoom ${maxZoom}. Swap them.`;
  }
}
