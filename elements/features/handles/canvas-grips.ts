import {
  css,
  type Dependencies,
  type Draw,
  hostOf,
  pictureBoxOf,
  pictureMapping,
  type Scene,
  type SceneInput,
  type SceneNode,
  setStyles,
} from '../../../src/index.js';
import { Grip } from './grip.js';
import { Handle } from './handle.js';
import type { Projection } from './projection.js';

const STYLES = css`
  .handles {
    position: absolute;
    inset: 0;
    padding: inherit;
    overflow: clip;
    pointer-events: none;
  }
  .handles > div {
    position: relative;
    height: 100%;
  }
  .handles [role] {
    position: absolute;
    margin: calc(-1 * var(--reach));
    padding: var(--reach);
    border-radius: 50%;
    outline: none;
    cursor: grab;
    pointer-events: auto;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .handles [role]::after {
    content: '';
    position: absolute;
    inset: calc(var(--reach) - var(--radius) - 4px);
    border-radius: 50%;
    pointer-events: none;
  }
  .handles .held {
    cursor: grabbing;
  }
  .handles .held::after {
    box-shadow: 0 0 0 3px #8886;
  }
  .handles :focus-visible:not(.pointed)::after {
    outline: 2px solid #000;
    box-shadow: 0 0 0 4px #fff;
  }
`;

const byScene = new WeakMap<Scene, CanvasGrips>();

/** Keeps a grip over each handle that a canvas draws. A replayed handle has one at each place. */
export class CanvasGrips implements SceneInput {
  readonly signals = [];
  readonly changedAt = 0;
  private readonly canvas: HTMLElement;
  private readonly layer: HTMLElement;
  private readonly box: HTMLElement;
  private readonly offers = new WeakMap<Draw, [Handle, Projection]>();
  private grips: Grip[] = [];

  static of(scene: Scene): CanvasGrips {
    return byScene.get(scene) ?? byScene.set(scene, new CanvasGrips(scene)).get(scene)!;
  }

  private constructor(private readonly scene: Scene) {
    const { ownerDocument } = (this.canvas = scene.root.element as HTMLElement);
    const layer = (this.layer = ownerDocument.createElement('div'));
    layer.className = 'handles';
    this.box = layer.appendChild(ownerDocument.createElement('div'));
    layer.onpointerdown = (event) => this.onPress(event);
    // The focus is for the nearest grip, which may not be the one on top.
    layer.onmousedown = (event) => event.preventDefault();
    // eslint-disable-next-line local/browser-support -- Where there is no wheel, it never fires.
    layer.addEventListener('wheel', (event) => this.passOn(event), { passive: false });
    scene.inputs.push(this);
  }

  /** A draw gets its grip once it is among the canvas's commands, which those of picking never are. */
  offer(draw: Draw, handle: Handle, view: Projection): void {
    this.offers.set(draw, [handle, view]);
  }

  /** Grips outlast the commands, so that focus and a drag survive compiling and a lost context. */
  assembled(dependencySets: readonly Dependencies[]): void {
    const spare = new Map<Handle, Grip[]>();
    for (const grip of this.grips)
      spare.set(grip.handle, [...(spare.get(grip.handle) ?? []), grip]);
    this.grips = [];
    for (const { draws } of dependencySets) {
      for (const draw of draws) {
        const offer = this.offers.get(draw);
        if (!offer) continue;
        const grip = spare.get(offer[0])?.shift() ?? new Grip(this.canvas, ...offer);
        grip.view = offer[1];
        this.grips.push(grip);
      }
    }
    for (const grip of [...spare.values()].flat()) {
      grip.element.remove();
      // The page's listeners must not run in the middle of a frame.
      queueMicrotask(() => grip.letGo());
    }
    this.arrange();
  }

  /** Puts the grips in the order of the handles, which is that of the Tab key. */
  private arrange(): void {
    const { box, layer, grips, canvas } = this;
    let next = box.firstChild;
    for (const { element } of grips) {
      if (element === next) next = next.nextSibling;
      else box.insertBefore(element, next);
    }
    if (!grips.length === !layer.parentNode) return;
    setStyles(canvas.shadowRoot!, 'handles', STYLES);
    // Being outside the picture, grips are ignored by the camera and by picking.
    if (grips.length) pictureBoxOf(canvas).parentElement!.after(layer);
    else layer.remove();
    hostOf(this.scene).controlsChanged();
  }

  afterFrame(): void {
    for (const grip of this.grips) grip.update();
  }

  reset(node: SceneNode = this.scene.root): void {
    if (node.tag.standsFor && node.resource instanceof Handle) node.resource.moveTo();
    node.forEachChild((child) => this.reset(child));
  }

  focus(handle: Handle, options?: FocusOptions): void {
    this.grips.find((grip) => grip.handle === handle)?.element.focus(options);
  }

  /** Grips are larger than handles and overlap, so the nearest is taken; of equals, the last drawn. */
  private onPress(event: PointerEvent): void {
    // It is not for `u_mouse` or a brush either.
    event.stopPropagation();
    if (event.button) return;
    const shares = pictureMapping(this.canvas)(event);
    let nearest: Grip | undefined;
    let least = Number.MAX_VALUE;
    for (const grip of this.grips) {
      const distance = grip.distanceTo(shares);
      const isCandidate = grip.element === event.target || grip.isWithinReach(shares);
      if (isCandidate && distance <= least) [nearest, least] = [grip, distance];
    }
    nearest?.take(event, shares);
  }

  /** A zoom must not turn into a scroll as a handle passes under the pointer. */
  private passOn(event: WheelEvent): void {
    event.stopPropagation();
    if (!this.canvas.dispatchEvent(new WheelEvent(event.type, event))) event.preventDefault();
  }
}
