import { mat4, quat, vec3 } from 'gl-matrix';
import { Camera, limited } from '../cameras/index.js';
import { type Lens, RADIANS, type Size } from '../space/index.js';

interface Values {
  position: readonly number[];
  target: readonly number[];
  up: readonly number[];
  fov: number;
  orthographic: number | boolean;
  near?: number;
  far?: number;
  minDistance: number;
  maxDistance: number;
}

/** An orbit stops this many radians short of a pole, where left and right would swap. */
const POLE_GAP = 0.01;

const newVector = () => new Float64Array(3);
/** The camera's own axes in the world, as of the last `orient`. */
const [right, above, back] = [newVector(), newVector(), newVector()];
const scratch = newVector();
const turn = new Float64Array(4);
const [MINUS_Z, X] = [vec3.set(newVector(), 0, 0, -1), vec3.set(newVector(), 1, 0, 0)];

export class Camera3d extends Camera<Values> {
  readonly isFlat = false;

  /** Works out the axes, and returns the distance to the target. */
  private orient(): number {
    const { position, target, up } = this.node.values;
    const distance = vec3.length(vec3.subtract(back, position, target));
    vec3.normalize(back, back);
    // Looking straight down is common, and `up` then says nothing about which way is up.
    if (vec3.length(vec3.cross(right, up, back)) < 1e-9)
      vec3.cross(right, Math.abs(back[2]) < 0.9 ? MINUS_Z : X, back);
    vec3.cross(above, back, vec3.normalize(right, right));
    return distance;
  }

  /** The world units that it sees from top to bottom, at the target. */
  private heightAt(distance: number): number {
    const { orthographic, fov } = this.node.values;
    return typeof orthographic === 'number'
      ? orthographic
      : 2 * distance * Math.tan((fov * RADIANS) / 2);
  }

  aim(lens: Lens): void {
    const { values } = this.node;
    const { view, projection } = lens;
    const distance = this.orient();
    const near = values.near ?? Math.min(distance, values.far ?? Infinity) / 100;
    const far = values.far ?? Math.max(distance, near) * 1000;
    const aspect = lens.width / lens.height;
    const y = (lens.reach = this.heightAt(distance)) / 2;
    for (let i = 0; i < 3; i++) {
      view[4 * i] = right[i];
      view[4 * i + 1] = above[i];
      view[4 * i + 2] = back[i];
      view[12 + i] = 0;
      scratch[i] = -(lens.eye[i] = values.position[i]);
    }
    mat4.translate(view, view, scratch);
    if (values.orthographic) mat4.ortho(projection, -y * aspect, y * aspect, -y, y, near, far);
    else mat4.perspective(projection, values.fov * RADIANS, aspect, near, far);
  }

  /** Moves the target to what is now at `x`, `y`, and looks at it from `factor` times as far. */
  private moved(x: number, y: number, factor: number, size: Size): Partial<Values> {
    const distance = this.orient();
    const unit = this.heightAt(distance) / size.height;
    const target = this.node.values.target.map(
      (at, i) => at + (right[i] * x - above[i] * y) * unit,
    );
    return { target, position: target.map((at, i) => at + back[i] * distance * factor) };
  }

  pan(x: number, y: number, size: Size): void {
    this.steer(this.moved(-x, -y, 1, size));
  }

  zoom(factor: number, x: number, y: number, size: Size): void {
    const { orthographic, minDistance, maxDistance } = this.node.values;
    const hasHeight = typeof orthographic === 'number';
    const shrink = limited(
      1 / factor,
      hasHeight ? orthographic : this.orient(),
      minDistance,
      maxDistance,
    );
    this.steer({
      ...this.moved(x * (1 - shrink), y * (1 - shrink), hasHeight ? 1 : shrink, size),
      ...(hasHeight && { orthographic: orthographic * shrink }),
    });
  }

  /** Orbits the target: half a turn for the height of the viewport. */
  override drag(x: number, y: number, { height }: Size): void {
    const { target, up } = this.node.values;
    const distance = this.orient();
    const polar = vec3.angle(back, up);
    const wanted = Math.min(Math.max(polar - (y / height) * Math.PI, POLE_GAP), Math.PI - POLE_GAP);
    vec3.transformQuat(back, back, quat.setAxisAngle(turn, right, wanted - polar));
    quat.setAxisAngle(turn, vec3.normalize(scratch, up), (-x / height) * Math.PI);
    vec3.transformQuat(back, back, turn);
    this.steer({ position: target.map((at, i) => at + back[i] * distance) });
  }

  protected conflict(): string | false {
    const { position, target, up, fov, orthographic, near, far } = this.node.values;
    if (vec3.exactEquals(position, target))
      return `position and target are both ${target.join(' ')}, so it looks nowhere. Move one of them.`;
    if (!vec3.length(up)) return 'up: expected a direction, found 0 0 0.';
    if (fov >= 180) return `fov: expected degrees below 180, found ${fov}.`;
    if (!orthographic && near! <= 0)
      return `near: expected a distance above 0 for a perspective, found ${near}. Try 0.1.`;
    return far! <= (near ?? 0) && `far: expected more than near, ${near ?? 0}, found ${far}.`;
  }
}
