import { pictureBoxOf, type SceneNode } from '../../../src/index.js';

/** The size in CSS pixels that the layout gives a canvas now. None while it is hidden or has no area. */
export function laidOutSize(canvas: Element): [number, number] | undefined {
  const box = pictureBoxOf(canvas);
  if (!box.offsetWidth || !box.offsetHeight) return undefined;
  const { width, height } = getComputedStyle(box);
  return [parseFloat(width), parseFloat(height)];
}

/** Calls back once, when a node's canvas has a size, or with none if the node leaves it first. */
export function whenLaidOut(node: SceneNode, callback: (size?: [number, number]) => void): void {
  const scene = node.scene!;
  const canvas = scene.root.element;
  const ticker = {
    tick() {
      const size = node.scene === scene ? laidOutSize(canvas) : undefined;
      if (!size && node.scene === scene) return false;
      scene.tickers.delete(ticker);
      observer.disconnect();
      callback(size);
      return false;
    },
  };
  // A frame may come before the observer is told, and a canvas that is shown may need no frame.
  const observer = new ResizeObserver(ticker.tick);
  observer.observe(pictureBoxOf(canvas));
  scene.tickers.add(ticker);
}
