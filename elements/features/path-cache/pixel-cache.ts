import {
  type Compiler,
  DataTexture,
  type Draw,
  type Env,
  formatNamed,
  type Frame,
  type Framebuffer,
  GL,
  type GpuTexture,
  pictureDraw,
  type SceneNode,
  type Surface,
  tick,
  withOver,
} from '../../../src/index.js';
import type { LayerCache } from '../paths/index.js';

/** The pixels that are drawn round the canvas while a layer is panned by whole pixels. */
const MARGIN = 96;

const isWhole = (pixels: number): boolean => Math.abs(pixels - Math.round(pixels)) < 1 / 256;

/**
 * The pixels of a heavy layer. They are shown again for as long as drawing anew would give the same:
 * while the layer is unchanged, and has moved by whole pixels if at all.
 */
export class PixelCache implements LayerCache, Surface {
  readonly isCanvas = false;
  readonly colors = [formatNamed('rgba8')];
  readonly depth = false;
  readonly stencil = false;
  readonly multisampled = false;
  width = 0;
  height = 0;
  framebuffer!: Framebuffer;
  private readonly store: DataTexture;
  /** The part of the texture that lies over the canvas now. */
  private readonly shown = { x: 0, y: 0, width: 0, height: 0 };
  /** A margin only pays if the next move is by whole pixels too, and the last is the best guess. */
  wantedMargin = 0;

  private texture: GpuTexture | undefined = undefined;
  private margin = 0;
  private drawnAt = 0;
  private readonly drawnWith = new Float64Array(16);

  constructor(private readonly layer: SceneNode) {
    let size = { width: 0, height: 0 };
    this.store = new DataTexture(layer, 'rgba8', (frame, self) => {
      const width = frame.scene.view.width + 2 * MARGIN;
      const height = frame.scene.view.height + 2 * MARGIN;
      if (width < size.width || height < size.height) self.release();
      size = self.reserve(frame, width, height).shape;
    });
  }

  /** Moves `shown` to suit `toClip`. Says whether the pixels serve; if not, `draw` must follow. */
  serves(frame: Frame, toClip: Float64Array, changedAt: number): boolean {
    const { drawnWith, shown, margin } = this;
    const { width, height } = frame.surface;
    const x = ((drawnWith[12] - toClip[12]) * width) / 2;
    const y = ((drawnWith[13] - toClip[13]) * height) / 2;
    let isShifted = this.texture === this.store.current(frame) && this.drawnAt > changedAt;
    for (let i = 0; i < 12; i++) isShifted &&= drawnWith[i] === toClip[i];
    isShifted &&= isWhole(x) && isWhole(y);
    shown.x = margin + Math.round(x);
    shown.y = margin + Math.round(y);
    if (isShifted && Math.max(Math.abs(x), Math.abs(y)) < margin + 0.5) return true;
    this.wantedMargin = isShifted ? MARGIN : 0;
    return false;
  }

  draw(frame: Frame, toClip: Float64Array, draw: Draw): void {
    const { surface, run } = frame;
    const { shown } = this;
    const margin = (shown.x = shown.y = this.margin = this.wantedMargin);
    this.width = (shown.width = surface.width) + 2 * margin;
    this.height = (shown.height = surface.height) + 2 * margin;
    this.framebuffer = (this.texture = this.store.current(frame)).view();
    frame.moveTo(this, run);
    try {
      frame.clear(0, false);
      draw.run(frame);
    } finally {
      frame.moveTo(surface, run);
    }
    this.drawnWith.set(toClip);
    this.drawnAt = tick();
  }

  fit(toClip: Float64Array, frame: Frame): void {
    if (frame.surface !== this) return;
    for (let i = 0; i < 16; i += 4) {
      toClip[i] *= this.shown.width / this.width;
      toClip[i + 1] *= this.shown.height / this.height;
    }
  }

  showIn(env: Env, compiler: Compiler): Draw {
    const options = { from: this.shown, filter: 'nearest', exact: true };
    return pictureDraw(this.layer, withOver(env, GL.ONE), compiler, this.store, options);
  }

  release(): void {
    this.store.release();
    this.texture = undefined;
  }
}
