import { type AttributeWatch, TREE_EDITS } from '../../../src/page/large-scenes.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';

/** This many edits that the tags hear of by themselves, in this many deliveries running, are a flood. */
const FLOOD = 1000;
const STREAK = 3;
const CALM_MILLISECONDS = 500;

/**
 * Tags hear of their own attributes, so the observer needs only the rest, such as misspelt ones. It
 * cannot leave names out, and a record costs more than the edit itself. So during a flood it watches
 * just the attributes that change the tree, and everything is looked over once the scene is calm.
 */
export class FloodWatch implements AttributeWatch {
  private streak = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly observer: MutationObserver,
    private readonly root: SceneNode,
    private readonly rescan: () => void,
  ) {}

  count(needless: number): void {
    this.streak = needless < FLOOD ? 0 : this.streak + 1;
    if (this.streak < STREAK || this.timer) return;
    this.observer.observe(this.root.element, { ...TREE_EDITS, attributeFilter: ['id', 'hidden'] });
    let last: unknown;
    this.timer = setInterval(() => {
      if (last === (last = this.root.scene?.changedAt)) this.widen();
    }, CALM_MILLISECONDS);
  }

  widen(): void {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = undefined;
    this.streak = 0;
    this.observer.observe(this.root.element, { ...TREE_EDITS, attributes: true });
    this.rescan();
  }
}
