import { type CanvasHost, chainOrSelf, type SceneNode, warning } from '../../../src/index.js';
import { pickableOf } from './id-compiler.js';
import { type Hit, nodesOfHits } from './id-pass.js';
import { KeyboardPicking } from './keyboard-picking.js';
import type { Picker } from './picker.js';

/** Whether a hit is on a node, or on something inside it. */
function isOn(hit: Hit, node: SceneNode): boolean {
  let drawn = nodesOfHits.get(hit);
  // A replay stands for what it draws. The copies of a template share one element, so only nodes tell them apart.
  if (drawn?.element !== hit.element) return node.element.contains(hit.element);
  while (drawn && drawn !== node) drawn = drawn.parent;
  return !!drawn;
}

const saysPickable = (node: SceneNode): boolean => pickableOf(node) !== undefined;
const inheritsPickable = ({ parent }: SceneNode): boolean =>
  !!parent && (saysPickable(parent) || inheritsPickable(parent));
const holdsPickable = (node: SceneNode): boolean =>
  saysPickable(node) || [...node.children, ...node.internals].some(holdsPickable);

/** What `id.hovered` gives in one canvas: the thing that the reader last pointed at, tapped or stepped to. */
export class Hover {
  private hit: Hit | null = null;
  /** The tags that expressions have asked about, each with its last answer. */
  private readonly answers = new Map<SceneNode, number>();
  private readonly keyboard: KeyboardPicking;
  private checkedAt = 0;

  constructor(
    private readonly canvas: CanvasHost,
    picker: Picker,
  ) {
    const isAsked = (hit: Hit) => {
      for (let node = nodesOfHits.get(hit); node; node = node.parent)
        if (this.answers.has(node)) return true;
      return nodesOfHits.get(hit)?.element !== hit.element;
    };
    const stops = async () => (await picker.all()).filter(isAsked);
    this.keyboard = new KeyboardPicking(canvas, stops, (hit) => this.moveTo(hit));
    canvas.element.addEventListener('frame', () => queueMicrotask(() => this.checkPickable()));
  }

  read(node: SceneNode): number {
    const answer = this.answerFor(node);
    if (!this.answers.has(node)) this.checkedAt = 0;
    this.answers.set(node, answer);
    this.keyboard.offer(true);
    return answer;
  }

  forget(node: SceneNode): void {
    if (this.answers.delete(node)) this.keyboard.offer(this.answers.size > 0);
    if (this.hit && nodesOfHits.get(this.hit) === node) this.moveTo(null);
  }

  moveTo(hit: Hit | null): void {
    this.hit = hit;
    for (const [node, answer] of this.answers) {
      const next = this.answerFor(node);
      if (next === answer) continue;
      this.answers.set(node, next);
      node.observer?.changed('hovered');
    }
  }

  private answerFor(node: SceneNode): number {
    return this.hit && isOn(this.hit, node) ? this.hit.instance : -1;
  }

  /** After the frame, since a tag may ask about itself before its own attributes are all read. */
  private checkPickable(): void {
    const { compiledAt } = this.canvas.driver.scene;
    if (this.checkedAt === (this.checkedAt = compiledAt)) return;
    const message = 'its hovered is read, and is always -1. Add pickable.';
    for (const node of this.answers.keys()) {
      const isPickable = inheritsPickable(node) || chainOrSelf(node).some(holdsPickable);
      node.setMistake('hovered', isPickable ? undefined : warning('missing-value', message));
    }
  }
}
