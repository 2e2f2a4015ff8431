import type { Dependencies } from '../../../src/compile/dependencies.js';
import { pictureBoxOf } from '../../../src/page/picture-box.js';
import type { Run } from '../../../src/render/frame.js';
import type { SceneInput } from '../../../src/scene/inputs.js';
import type { Scene } from '../../../src/scene/scene.js';
import { type Changeable, tick } from '../../../src/scene/ticks.js';
import { followersAmong, type PointerFollower } from './followers.js';
import { type Drag, PointerMemory } from './pointer-memory.js';

const pointers = new WeakMap<Scene, Pointer>();

/** The pointer over one canvas. Positions run from 0 to 1, from the bottom left. */
export class Pointer implements SceneInput {
  changedAt = 0;
  x = 0;
  y = 0;
  down = false;
  readonly drag: Drag = { changedAt: 0, x: 0, y: 0, startX: 0, startY: 0, startedAt: 0 };
  readonly signals: Changeable[] = [this, this.drag];
  /** Whether anything follows a pressed pointer. */
  usesDrag = false;
  followers: PointerFollower[] = [];
  private readonly memories = new WeakMap<Run, PointerMemory>();

  private constructor(private readonly scene: Scene) {
    scene.inputs.push(this);
    this.memoryOf(scene.run);
  }

  static of(scene: Scene): Pointer {
    if (!pointers.has(scene)) pointers.set(scene, new Pointer(scene));
    return pointers.get(scene)!;
  }

  move(x: number, y: number, down: boolean): void {
    if (x === this.x && y === this.y && down === this.down) return;
    const { drag } = this;
    this.changedAt = tick();
    if (down || this.down) drag.changedAt = this.changedAt;
    if (down)
      Object.assign(
        drag,
        { x, y },
        this.down || { startX: x, startY: y, startedAt: this.changedAt },
      );
    Object.assign(this, { x, y, down });
  }

  memoryOf(run: Run): PointerMemory {
    let memory = this.memories.get(run);
    if (!memory) this.memories.set(run, (memory = new PointerMemory(run, this)));
    return memory;
  }

  assembled(dependencySets: readonly Dependencies[]): void {
    this.followers = followersAmong(dependencySets);
    this.usesDrag =
      this.followers.length > 0 || dependencySets.some(({ reads }) => reads.has(this.drag));
    // A finger that paints must not scroll the page.
    pictureBoxOf(this.scene.root.element).style.touchAction = this.usesDrag ? 'pinch-zoom' : '';
  }

  noteRun(run: Run): void {
    this.memoryOf(run).note(this);
  }

  afterFrame(): void {
    for (let i = 0; i < this.followers.length; i++) this.followers[i].afterFrame?.();
  }

  reset(): void {
    if (this.scene.renderer) for (const follower of this.followers) follower.reset();
  }
}
