import type { ContextAttributes } from '../graph/compilation.js';
import { type ContextUser, GlContext } from './gl-context.js';

/**
 * A page holds 16 contexts, and other content needs its share. So only this many canvases get one
 * of their own, and the rest draw on a shared one and copy their picture from it.
 */
const MOST_DEDICATED = 2;
/** A shared drawing buffer may stay this large for any canvas; each copy pays for all of it. */
const SMALL_AREA = 512 * 512;

let dedicated: GlContext[] = [];
let shared: GlContext[] = [];

const isLive = ({ retired }: GlContext): boolean => !retired;
const isBusy = (context: GlContext): boolean => isLive(context) && context.users.size > 0;

export const hasDedicatedPlace = (): boolean =>
  dedicated.length < MOST_DEDICATED || !dedicated.every(isBusy);

/** One canvas's use of a context. */
export class Lease {
  readonly context: GlContext;
  readonly isShared = !hasDedicatedPlace();
  /** The element that shows the picture. */
  readonly picture: HTMLCanvasElement;
  private readonly copy?: CanvasRenderingContext2D;

  constructor(
    readonly attributes: ContextAttributes,
    private readonly user: ContextUser,
  ) {
    const key = JSON.stringify(attributes);
    dedicated = dedicated.filter(isLive);
    shared = shared.filter(isLive);
    const pool = this.isShared ? shared : dedicated;
    let context = pool.find((each) => each.key === key && (this.isShared || !isBusy(each)));
    if (!context) {
      const idle = pool.findIndex((each) => !isBusy(each));
      if (idle >= 0 && (this.isShared || pool.length >= MOST_DEDICATED))
        pool.splice(idle, 1)[0].retire();
      pool.push((context = new GlContext(key, attributes)));
    }
    context.users.add(user);
    this.context = context;
    this.picture = this.isShared ? document.createElement('canvas') : context.canvas;
    if (this.isShared) this.copy = this.picture.getContext('2d')!;
  }

  /** Makes room for a picture at the bottom left of the drawing buffer. */
  begin(width: number, height: number): void {
    const { context } = this;
    if (this.isShared) {
      const widest = Math.max(width, context.canvas.width);
      const tallest = Math.max(height, context.canvas.height);
      if (widest * tallest <= Math.max(SMALL_AREA, 2 * width * height))
        return context.resize(widest, tallest);
    }
    context.resize(width, height);
  }

  present(width: number, height: number): void {
    const { copy, picture, context } = this;
    if (!copy) return;
    if (picture.width !== width || picture.height !== height)
      Object.assign(picture, { width, height });
    copy.globalCompositeOperation = 'copy';
    copy.drawImage(
      context.canvas,
      0,
      context.canvas.height - height,
      width,
      height,
      0,
      0,
      width,
      height,
    );
  }

  /** The context stays for the next canvas, without the memory of its drawing buffer. */
  end(): void {
    const { context } = this;
    context.users.delete(this.user);
    this.picture.remove();
    if (!context.users.size) context.canvas.width = context.canvas.height = 1;
  }
}
