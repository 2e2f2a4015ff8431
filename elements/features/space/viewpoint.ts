import { mat4 } from 'gl-matrix';
import {
  type Changeable,
  type Env,
  type Frame,
  key,
  type Scene,
  type SceneNode,
  type StateValue,
  SURFACE,
  type Surface,
  tick,
  VIEWPORT,
} from '../../../src/index.js';
import { newMatrix } from './matrix.js';

/** What a camera works out for a viewport of some size. */
export class Lens {
  readonly view = newMatrix();
  readonly projection = newMatrix();
  /** Where the camera is, and roughly how many units it sees across. */
  readonly eye = new Float64Array(3);
  reach = 1;
  /** The viewport, in CSS pixels. */
  width = 0;
  height = 0;
}

/** What draws need of a camera. */
export interface CameraInScope {
  readonly node: SceneNode;
  readonly isFlat: boolean;
  readonly inGesture: boolean;
  /** The last viewpoint that drew with it, for the controls to measure by. */
  shownIn: Viewpoint | undefined;
  aim(lens: Lens): void;
}

export const CAMERA = key<CameraInScope>('uniform', 'camera');

/** In 2D, z runs toward the viewer, and this far each way. */
export const FLAT_DEPTH = 10_000;

const recent = new WeakMap<object, Viewpoint>();

/** A camera, or the lack of one, on one viewport. All the draws there share it. */
export class Viewpoint extends Lens {
  readonly id = tick();
  readonly reads: Changeable[];
  /** World to clip space. Without a camera, the world is CSS pixels from the top left. */
  readonly toClip = newMatrix();
  /** A whole-numbered point near the camera. It moves seldom, and so do values relative to it. */
  readonly origin = new Float64Array(3);
  /** The viewport in device pixels. */
  readonly pixelSize: [number, number] = [0, 0];
  pixelRatio = 1;
  private changedAt = 0;
  private epoch = 0;

  static in(env: Env, scene: Scene, camera = env.get(CAMERA)): Viewpoint {
    const surface = env.get(SURFACE)!;
    const viewport = env.find<StateValue>('state', VIEWPORT.key);
    let found = recent.get(camera ?? surface);
    if (found?.surface !== surface || found.viewport !== viewport)
      recent.set(camera ?? surface, (found = new Viewpoint(scene, camera, surface, viewport)));
    return found;
  }

  private constructor(
    private readonly scene: Scene,
    readonly camera: CameraInScope | undefined,
    readonly surface: Surface,
    readonly viewport: StateValue | undefined,
  ) {
    super();
    this.reads = [scene.view];
    if (camera) this.reads.push(camera.node);
    if (viewport?.cause) this.reads.push(viewport.cause as SceneNode);
  }

  /** Brings the matrices up to date, and returns when they last changed. */
  update(frame: Frame): number {
    if (this.epoch !== frame.epoch) {
      this.epoch = frame.epoch;
      this.measure();
    }
    return this.changedAt;
  }

  /** Whether anything has drawn with it. */
  get isUsed(): boolean {
    return this.changedAt > 0;
  }

  /** Gives a lens the size that the viewport has now. */
  fit(lens: Lens): void {
    const { surface, viewport } = this;
    const { view } = this.scene;
    viewport?.fit!(surface.width, surface.height);
    const across = viewport ? viewport.args[2] : surface.width;
    const down = viewport ? viewport.args[3] : surface.height;
    lens.width = (surface.hasOwnSize ? across : (across * view.cssWidth) / surface.width) || 1;
    lens.height = (surface.hasOwnSize ? down : (down * view.cssHeight) / surface.height) || 1;
  }

  private measure(): void {
    const { surface, viewport, camera, pixelSize, origin, width, height } = this;
    const { view } = this.scene;
    this.fit(this);
    const across = viewport ? viewport.args[2] : surface.width;
    const down = viewport ? viewport.args[3] : surface.height;
    if (camera && (surface.isCanvas || !camera.shownIn?.surface.isCanvas)) camera.shownIn = this;
    const moved = Math.max(view.changedAt, camera?.node.changedAt ?? 0) >= this.changedAt;
    if (!moved && across === pixelSize[0] && down === pixelSize[1]) return;

    pixelSize[0] = across;
    pixelSize[1] = down;
    this.pixelRatio = surface.hasOwnSize ? 1 : (view.pixelRatio * surface.width) / view.width;
    if (width !== this.width || height !== this.height) camera?.node.observer?.changed();
    if (camera) camera.aim(this);
    else mat4.ortho(this.projection, 0, this.width, this.height, 0, -FLAT_DEPTH, FLAT_DEPTH);
    mat4.multiply(this.toClip, this.projection, this.view);
    const step = 2 ** Math.max(0, Math.ceil(Math.log2(this.reach)));
    for (let i = 0; i < 3; i++) origin[i] = Math.round(this.eye[i] / step) * step;
    this.changedAt = tick();
  }
}
