import { Mistake } from '../diagnostics/mistake.js';
import { Device } from '../gl/device.js';
import type { ContextAttributes } from '../graph/compilation.js';

/** How long the browser gets to restore a lost context before a new one takes its place. */
const RESTORE_MILLISECONDS = 500;

export interface ContextUser {
  /** Every GL object is gone. */
  onLost(): void;
  /** Drawing can go on: on this context if it was restored, otherwise on another. */
  onUsable(): void;
}

/** A WebGL2 context with its canvas, through losses and restorations. */
export class GlContext {
  readonly canvas = document.createElement('canvas');
  readonly users = new Set<ContextUser>();
  /** None while the context is lost. */
  device?: Device;
  /** It will not be used again. */
  retired = false;
  private readonly gl: WebGL2RenderingContext;
  private giveUp?: ReturnType<typeof setTimeout>;

  constructor(
    readonly key: string,
    attributes: ContextAttributes,
  ) {
    const { canvas } = this;
    canvas.width = canvas.height = 1;
    const gl = canvas.getContext('webgl2', { ...attributes });
    if (!gl) {
      throw new Mistake(
        'no-webgl2',
        'this browser gave no WebGL2 context. Turn on hardware acceleration, or try another browser.',
      );
    }
    this.gl = gl;
    this.device = new Device(gl);
    canvas.addEventListener('webglcontextlost', (event) => {
      if (this.retired) return;
      event.preventDefault();
      this.device = undefined;
      for (const user of [...this.users]) user.onLost();
      this.giveUp = setTimeout(() => this.retire(), RESTORE_MILLISECONDS);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      if (this.retired) return this.retire();
      clearTimeout(this.giveUp);
      this.device = new Device(gl);
      for (const user of [...this.users]) user.onUsable();
    });
  }

  /** Sizes the drawing buffer, which also clears it. */
  resize(width: number, height: number): void {
    const { canvas, gl } = this;
    if (canvas.width === width && canvas.height === height) return;
    // The side that shrinks goes first, so that the size in between is never the largest.
    if (height < canvas.height) canvas.height = height;
    if (width !== canvas.width) canvas.width = width;
    if (height !== canvas.height) canvas.height = height;
    if (gl.drawingBufferWidth >= width && gl.drawingBufferHeight >= height) return;
    const message = `this device gave ${gl.drawingBufferWidth} × ${gl.drawingBufferHeight} of the ${width} × ${height} pixels asked for. Lower the size or pixel-ratio.`;
    canvas.width = canvas.height = 1;
    throw new Mistake('limit', message);
  }

  /** Gives the context's place on the page back to the browser. */
  retire(): void {
    this.retired = true;
    this.device = undefined;
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
    for (const user of [...this.users]) user.onUsable();
  }
}
