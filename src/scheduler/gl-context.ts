import { Mistake } from '../diagnostics/mistake.js';
import type { ContextAttributes } from '../gl/context-attributes.js';
import { Device } from '../gl/device.js';
import { GL } from '../values/gl-constants.js';

/** How long the browser gets to restore a lost context before a new one takes its place. */
const RESTORE_MILLISECONDS = 500;

/** Whether this page has had a context, and whether the browser has taken one away. */
let hasWorked = false;
let wasLost = false;

/** Why there is no context, as far as can be known. */
function refusal(reason: string): Mistake {
  const cause = wasLost
    ? 'the WebGL2 context was lost, as when the GPU resets or runs out of memory, and the browser has not given another yet. It keeps trying; if that does not help, reload the page.'
    : hasWorked
      ? 'the browser gives this page no more WebGL2 contexts just now. It keeps trying.'
      : 'this browser gave no WebGL2 context. It keeps trying; if that does not help, turn on hardware acceleration, or try another browser.';
  return new Mistake('no-webgl2', reason ? `${cause} The browser says: ${reason}` : cause);
}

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
  /** The most pixels that a side of the canvas, or of a target, may have. */
  readonly longestSide: number;
  private readonly gl: WebGL2RenderingContext;
  private giveUp?: ReturnType<typeof setTimeout>;

  constructor(
    readonly key: string,
    attributes: ContextAttributes,
  ) {
    const { canvas } = this;
    canvas.width = canvas.height = 1;
    let reason = '';
    canvas.addEventListener('webglcontextcreationerror', (event) => {
      reason ||= (event as WebGLContextEvent).statusMessage;
    });
    const gl = canvas.getContext('webgl2', { ...attributes });
    if (!gl) throw refusal(reason);
    this.longestSide = Math.min(
      gl.getParameter(GL.MAX_TEXTURE_SIZE) as number,
      gl.getParameter(GL.MAX_RENDERBUFFER_SIZE) as number,
      ...((gl.getParameter(GL.MAX_VIEWPORT_DIMS) as Int32Array | null) ?? []),
    );
    // A lost context gives no limits.
    if (gl.isContextLost()) throw refusal(reason);
    hasWorked = true;
    this.gl = gl;
    this.device = new Device(gl);
    canvas.addEventListener('webglcontextlost', (event) => {
      if (this.retired) return;
      event.preventDefault();
      wasLost = true;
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

  /** Sizes the drawing buffer, which also clears it. Returns the share of each side that it got. */
  resize(width: number, height: number): number {
    const { canvas, gl } = this;
    if (canvas.width === width && canvas.height === height) return 1;
    // The side that shrinks goes first, so that the size in between is never the largest.
    if (height < canvas.height) canvas.height = height;
    if (width !== canvas.width) canvas.width = width;
    if (height !== canvas.height) canvas.height = height;
    const share = Math.min(gl.drawingBufferWidth / width, gl.drawingBufferHeight / height, 1);
    if (share < 1) canvas.width = canvas.height = 1;
    if (!share)
      throw new Mistake('limit', `this device has no room for ${width} × ${height} pixels.`);
    return share;
  }

  /** Gives the context's place on the page back to the browser. */
  retire(): void {
    this.retired = true;
    this.device = undefined;
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
    for (const user of [...this.users]) user.onUsable();
  }
}
