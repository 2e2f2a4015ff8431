import type { CanvasController, CanvasHost } from '../../src/extensions/controller.js';
import { registry } from '../../src/extensions/registry.js';
import type { Driver } from '../../src/scheduler/driver.js';
import type { TreeMirror } from './tree-mirror.js';

const POINTER_EVENTS = ['over', 'move', 'down', 'up', 'cancel', 'leave'] as const;

/** The controllers of one canvas, and that canvas as they see it. */
export class Controllers implements CanvasHost {
  lastPointerEvent: PointerEvent | undefined;
  private readonly byName = new Map<string, CanvasController>();
  private isConnected = false;
  private isVisible = false;

  constructor(
    readonly element: CanvasHost['element'],
    readonly driver: Driver,
    private readonly mirror: TreeMirror,
    /** Shared with the parts of the canvas that call them. */
    private readonly all: CanvasController[],
    readonly controlsChanged: () => void,
  ) {
    for (const type of POINTER_EVENTS) element.addEventListener(`pointer${type}`, this.onPointer);
  }

  private readonly onPointer = (event: PointerEvent): void => {
    // An event that a script fires on a tag bubbles to here.
    if (event.target !== this.element) return;
    for (let i = 0; i < this.all.length; i++) this.all[i].onPointer?.(event);
    this.lastPointerEvent = event;
  };

  /** Makes one for each that has been registered since the last call. */
  update(): void {
    if (this.byName.size === registry.controllers.size) return;
    for (const [name, create] of registry.controllers) {
      if (this.byName.has(name)) continue;
      const controller = create(this);
      this.byName.set(name, controller);
      this.all.push(controller);
      if (this.isConnected) controller.connected?.();
      if (this.isVisible) controller.visibilityChanged?.(true);
    }
  }

  setConnected(isConnected: boolean): void {
    this.update();
    if (this.isConnected === isConnected) return;
    this.isConnected = isConnected;
    this.lastPointerEvent = undefined;
    for (const controller of this.all) controller[isConnected ? 'connected' : 'disconnected']?.();
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    for (const controller of this.all) controller.visibilityChanged?.(isVisible);
  }

  controller<T extends CanvasController>(name: string): T {
    this.update();
    return this.byName.get(name) as T;
  }

  rescan(): void {
    this.mirror.rescan();
  }

  catchUp(): void {
    this.mirror.catchUp();
  }
}
