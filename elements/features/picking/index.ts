import { hostOf, register } from '../../../src/index.js';
import { CanvasPicking } from './canvas-picking.js';
import type { Hit } from './id-pass.js';

export type { Hit };

declare global {
  interface ShaderCanvasMembers {
    /** The pickable command at a place, in CSS pixels from the top left. */
    pick(x: number, y: number): Promise<Hit | null>;
  }

  interface MouseEvent {
    /** On a pickable command, which of the things that it draws is under the pointer. */
    readonly instance?: number;
    /** On a `for-each`, the place in the list of the item that is under the pointer. */
    readonly item?: number;
  }
}

register({
  controllers: { picking: (canvas) => new CanvasPicking(canvas) },
  readables: {
    hovered: (node) =>
      node.scene ? hostOf(node.scene).controller<CanvasPicking>('picking').hovered(node) : -1,
  },
  canvasMembers: {
    pick: {
      doc: '`await pick(x, y)` gives the pickable command at a place, in CSS pixels from the top left.',
      call: (canvas, x: number, y: number) =>
        canvas.controller<CanvasPicking>('picking').pick(x, y),
    },
  },
});
