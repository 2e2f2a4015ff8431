import { createContext } from './raw.js';

/** A PixiJS renderer that clears to black, on a context like everyone else's. */
export async function createPixiRenderer(PIXI, context = createContext()) {
  const { canvas } = context;
  const { width, height } = canvas;
  const renderer = new PIXI.WebGLRenderer();
  await renderer.init({ canvas, context, width, height, resolution: 1, background: 0x000000 });
  // Its housekeeping would otherwise run in the other contestants' turns.
  PIXI.Ticker.system.stop();
  return renderer;
}
