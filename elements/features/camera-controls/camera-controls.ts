import { isDormant, type Scene, type SceneNode, type Ticker } from '../../../src/index.js';
import type { ControlledCamera } from '../cameras/index.js';
import { Gestures } from './gestures.js';

const byScene = new WeakMap<Scene, CameraControls>();

/** Keeps a canvas listening for gestures for just as long as it has a camera with `controls`. */
export class CameraControls implements Ticker {
  /** By the tag that put it in scope, which may be one that uses it. */
  private readonly cameras = new Map<SceneNode, ControlledCamera>();
  private gestures: Gestures | undefined = undefined;

  static note(this: void, tag: SceneNode, camera: ControlledCamera): void {
    const scene = tag.scene!;
    if (!byScene.has(scene)) {
      if (!camera.node.values.controls) return;
      byScene.set(scene, new CameraControls(scene));
    }
    const controls = byScene.get(scene)!;
    controls.cameras.set(tag, camera);
    scene.tickers.add(controls);
    controls.tick();
  }

  private constructor(private readonly scene: Scene) {}

  private readonly dropIfIdle = ({ node }: ControlledCamera, tag: SceneNode): void => {
    const cancels = (tag.values as { off?: boolean }).off;
    const isGone = tag.scene !== this.scene || node.scene !== this.scene || node.mistakes;
    // Whatever turns it on again also compiles it, which notes it anew.
    if (isGone || tag.isDisabled || cancels || !node.values.controls || isDormant(tag))
      this.cameras.delete(tag);
  };

  tick(): boolean {
    const { cameras, scene } = this;
    cameras.forEach(this.dropIfIdle);
    if (cameras.size) this.gestures ??= new Gestures(scene, cameras);
    else {
      this.gestures?.stop();
      this.gestures = undefined;
      scene.tickers.delete(this);
    }
    this.gestures?.restyle();
    return false;
  }
}
